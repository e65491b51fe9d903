//! The changes that only the organiser may make. Each is harmless to repeat.

use axum::Json;
use axum::extract::State;
use serde::Serialize;

use crate::contest::{Contest, now};
use crate::error::ApiError;
use crate::extract::ItemId;
use crate::identity::Bearer;
use crate::state::AppState;

#[derive(Serialize)]
pub struct EntryState {
    removed: bool,
}

#[derive(Serialize)]
pub struct ContestState {
    closed: bool,
}

pub async fn set_removed<const REMOVED: bool>(
    State(app): State<AppState>,
    contest: Contest,
    ItemId(id): ItemId,
    bearer: Bearer,
) -> Result<Json<EntryState>, ApiError> {
    bearer.require_organiser(&contest)?;
    app.database.set_removed(&contest.id, &id, REMOVED).await?;
    Ok(Json(EntryState { removed: REMOVED }))
}

pub async fn close(
    State(app): State<AppState>,
    contest: Contest,
    bearer: Bearer,
) -> Result<Json<ContestState>, ApiError> {
    bearer.require_organiser(&contest)?;
    app.database.close_contest(&contest.id, now()).await?;
    Ok(Json(ContestState { closed: true }))
}

//! The changes that only the organiser may make. Each is harmless to repeat.

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::contest::now;
use crate::error::ApiError;
use crate::extract::{ItemId, ItemNumber};
use crate::identity::Organised;
use crate::names;
use crate::state::AppState;

type Answer = Result<Json<Value>, ApiError>;

#[derive(Deserialize)]
pub struct NewName {
    name: String,
}

pub async fn set_entry_removed<const REMOVED: bool>(
    State(app): State<AppState>,
    Organised(contest): Organised,
    ItemId(id): ItemId,
) -> Answer {
    app.database.set_entry_removed(&contest.id, &id, REMOVED).await?;
    Ok(Json(json!({ "removed": REMOVED })))
}

pub async fn set_player_removed<const REMOVED: bool>(
    State(app): State<AppState>,
    Organised(contest): Organised,
    ItemNumber(player): ItemNumber,
) -> Answer {
    app.database.set_player_removed(&contest.id, player, REMOVED).await?;
    Ok(Json(json!({ "removed": REMOVED })))
}

pub async fn rename(
    State(app): State<AppState>,
    Organised(contest): Organised,
    ItemNumber(player): ItemNumber,
    body: Result<Json<NewName>, JsonRejection>,
) -> Answer {
    let name = names::player(&body?.name).map_err(ApiError::Name)?;
    app.database.rename_player(&contest.id, player, &name).await?;
    Ok(Json(json!({ "name": name })))
}

pub async fn start_round(
    State(app): State<AppState>,
    Organised(contest): Organised,
    ItemNumber(round): ItemNumber,
) -> Answer {
    app.database.start_round(&contest.id, round).await?;
    Ok(Json(json!({ "round": round })))
}

pub async fn end_round(
    State(app): State<AppState>,
    Organised(contest): Organised,
    ItemNumber(round): ItemNumber,
) -> Answer {
    app.database.end_round(&contest.id, round).await?;
    Ok(Json(json!({ "round": round })))
}

pub async fn close(State(app): State<AppState>, Organised(contest): Organised) -> Answer {
    app.database.close_contest(&contest.id, now()).await?;
    Ok(Json(json!({ "closed": true })))
}

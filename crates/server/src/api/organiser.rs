//! The changes that only the organiser may make. Each is harmless to repeat.

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use game_2048_contest::Transfer;
use serde::Deserialize;
use serde_json::{Value, json};

use super::players::new_transfer;
use crate::access::Organised;
use crate::contest::now;
use crate::error::ApiError;
use crate::extract::{ItemId, ItemNumber};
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

/// Gives a player their place back on any device, even if their own is lost.
pub async fn offer_transfer(
    State(app): State<AppState>,
    Organised(contest): Organised,
    ItemNumber(number): ItemNumber,
) -> Result<Json<Transfer>, ApiError> {
    let found = app.database.players(&contest.id, "", number - 1, 1).await?;
    let player = found
        .first()
        .filter(|player| player.number == number)
        .ok_or(ApiError::Missing("player"))?;
    new_transfer(&app, &contest, &player.id).await
}

pub async fn set_locked<const LOCKED: bool>(
    State(app): State<AppState>,
    Organised(contest): Organised,
) -> Answer {
    app.database.set_locked(&contest.id, LOCKED).await?;
    Ok(Json(json!({ "locked": LOCKED })))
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

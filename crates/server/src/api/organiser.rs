//! The changes that only the organiser may make. Each is harmless to repeat.

use axum::Json;
use axum::extract::State;
use serde_json::{Value, json};

use super::Item;
use crate::contest::{Contest, now};
use crate::identity::Bearer;
use crate::refusal::Refusal;
use crate::serve::Server;

pub async fn set_removed<const REMOVED: bool>(
    State(server): State<Server>,
    contest: Contest,
    Item(id): Item,
    bearer: Bearer,
) -> Result<Json<Value>, Refusal> {
    bearer.must_organise(&contest)?;
    server.database.set_removed(&contest.id, &id, REMOVED).await?;
    Ok(Json(json!({ "removed": REMOVED })))
}

pub async fn close(
    State(server): State<Server>,
    contest: Contest,
    bearer: Bearer,
) -> Result<Json<Value>, Refusal> {
    bearer.must_organise(&contest)?;
    server.database.close_contest(&contest.id, now()).await?;
    Ok(Json(json!({ "closed": true })))
}

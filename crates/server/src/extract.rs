//! Extractors for the ids in a route's path.

use std::collections::HashMap;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;

use crate::contest::{Contest, EXAMPLE_ID};
use crate::error::ApiError;
use crate::state::AppState;

/// A handler with a `Contest` argument gets the contest that `{contest}` in its path names.
impl FromRequestParts<AppState> for Contest {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &AppState) -> Result<Self, ApiError> {
        let id = id_in_path(parts, "contest").await?;
        let contest = app.database.contest(&id).await?;
        contest
            .filter(|_| id != EXAMPLE_ID || app.has_example())
            .ok_or(ApiError::Missing("contest"))
    }
}

/// The entry's id or the code that `{item}` in the path names.
pub struct ItemId(pub String);

impl FromRequestParts<AppState> for ItemId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &AppState) -> Result<Self, ApiError> {
        id_in_path(parts, "item").await.map(Self)
    }
}

/// The number of the player or the round that `{item}` in the path names.
pub struct ItemNumber(pub i64);

impl FromRequestParts<AppState> for ItemNumber {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &AppState) -> Result<Self, ApiError> {
        id_in_path(parts, "item").await?.parse().map(Self).map_err(|_| ApiError::Missing("number"))
    }
}

/// Ids are alphanumeric. Any other text becomes the empty id, which matches no row, because
/// PostgreSQL fails on some characters, such as NUL.
async fn id_in_path(parts: &mut Parts, name: &str) -> Result<String, ApiError> {
    let Path(mut ids) = Path::<HashMap<String, String>>::from_request_parts(parts, &()).await?;
    let id = ids.remove(name).filter(|id| id.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    Ok(id.unwrap_or_default())
}

//! The JSON routes.

mod attempts;
mod export;
mod organiser;
mod standings;

use std::collections::HashMap;

use axum::Router;
use axum::extract::{FromRequestParts, Path};
use axum::http::{StatusCode, request::Parts};
use axum::routing::{any, get, post, put};

use crate::contest::Contest;
use crate::refusal::Refusal;
use crate::serve::{EXAMPLE, Server};

pub fn routes() -> Router<Server> {
    let of_contest = Router::new()
        .route("/", get(standings::rules))
        .route("/leaderboard", get(standings::leaderboard))
        .route("/standing", get(standings::standing))
        .route("/attempts", post(attempts::start))
        .route("/attempts/{item}", put(attempts::finish))
        .route("/entries/{item}", get(standings::replay).delete(organiser::set_removed::<true>))
        .route("/entries/{item}/restore", post(organiser::set_removed::<false>))
        .route("/entries.csv", get(export::spreadsheet))
        .route("/close", post(organiser::close));
    let wrong_method = || async {
        Refusal::Malformed(StatusCode::METHOD_NOT_ALLOWED, "the route has no such method".into())
    };
    Router::new()
        .nest("/api/contests/{contest}", of_contest)
        .route("/api/{*unknown}", any(async || Refusal::Missing("route")))
        .method_not_allowed_fallback(wrong_method)
}

/// The id under `name` in the path. PostgreSQL would fail on some text that no id holds.
async fn id_in_path(parts: &mut Parts, name: &str) -> Result<Option<String>, Refusal> {
    let Path(mut ids) = Path::<HashMap<String, String>>::from_request_parts(parts, &()).await?;
    Ok(ids.remove(name).filter(|id| id.bytes().all(|it| it.is_ascii_alphanumeric())))
}

/// A handler that takes a contest gets the one that the path names.
impl FromRequestParts<Server> for Contest {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, server: &Server) -> Result<Self, Refusal> {
        let id = id_in_path(parts, "contest").await?;
        let id = id.filter(|id| id != EXAMPLE || server.has_example).unwrap_or_default();
        server.database.contest(&id).await?.ok_or(Refusal::Missing("contest"))
    }
}

/// The id of the attempt or entry that the path names.
struct Item(String);

impl FromRequestParts<Server> for Item {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &Server) -> Result<Self, Refusal> {
        Ok(Self(id_in_path(parts, "item").await?.unwrap_or_default()))
    }
}

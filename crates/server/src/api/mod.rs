//! The JSON routes.

mod attempts;
mod export;
mod organiser;
mod standings;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::{any, get, post, put};

use crate::error::ApiError;
use crate::state::AppState;

pub fn routes() -> Router<AppState> {
    let of_contest = Router::new()
        .route("/", get(standings::info))
        .route("/leaderboard", get(standings::leaderboard))
        .route("/standing", get(standings::standing))
        .route("/attempts", post(attempts::start))
        .route("/attempts/{item}", put(attempts::hand_in))
        .route(
            "/entries/{item}",
            get(standings::entry_record).delete(organiser::set_removed::<true>),
        )
        .route("/entries/{item}/restore", post(organiser::set_removed::<false>))
        .route("/entries.csv", get(export::entries_csv))
        .route("/close", post(organiser::close));
    let wrong_method = || async {
        ApiError::Malformed(StatusCode::METHOD_NOT_ALLOWED, "the route has no such method".into())
    };
    Router::new()
        .nest("/api/contests/{contest}", of_contest)
        .route("/api/{*unknown}", any(async || ApiError::Missing("route")))
        .method_not_allowed_fallback(wrong_method)
}

//! The JSON routes, and the one that opens a WebSocket.

mod export;
mod host;
mod organiser;
mod play;
mod players;
mod standings;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::{any, get, patch, post};

use crate::error::ApiError;
use crate::state::AppState;

pub fn routes() -> Router<AppState> {
    let of_contest = Router::new()
        .route("/", get(standings::info))
        .route("/leaderboard", get(standings::leaderboard))
        .route("/join.svg", get(standings::qr_code))
        .route("/attempts", post(players::start_attempt))
        .route("/play", get(play::open_socket))
        .route("/transfers", post(players::offer_transfer))
        .route("/transfers/{item}", post(players::take_transfer))
        .route(
            "/entries/{item}",
            get(standings::entry_record).delete(organiser::set_entry_removed::<true>),
        )
        .route("/entries/{item}/restore", post(organiser::set_entry_removed::<false>))
        .route("/entries.csv", get(export::entries_csv))
        .route(
            "/players/{item}",
            patch(organiser::rename).delete(organiser::set_player_removed::<true>),
        )
        .route("/players/{item}/restore", post(organiser::set_player_removed::<false>))
        .route("/players/{item}/transfer", post(organiser::offer_transfer))
        .route("/lock", post(organiser::set_locked::<true>))
        .route("/unlock", post(organiser::set_locked::<false>))
        .route("/rounds/{item}/start", post(organiser::start_round))
        .route("/rounds/{item}/end", post(organiser::end_round))
        .route("/close", post(organiser::close));
    let wrong_method = || async {
        ApiError::Malformed(StatusCode::METHOD_NOT_ALLOWED, "the route has no such method".into())
    };
    Router::new()
        .route("/api/contests", post(host::create))
        .route("/api/network", post(host::open_network))
        .nest("/api/contests/{contest}", of_contest)
        .route("/api/{*unknown}", any(async || ApiError::Missing("route")))
        .method_not_allowed_fallback(wrong_method)
}

//! The two pages that are not the game: the table for a big screen, and the organiser's page.
//!
//! The server renders both. `assets/live.js` fetches their contents again every few seconds.

mod big_screen;
mod markup;
mod organiser;

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::routing::get;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::state::AppState;

const POLICY: HeaderValue =
    HeaderValue::from_static("default-src 'self'; base-uri 'none'; form-action 'none'");

pub fn routes() -> Router<AppState> {
    let asset = |kind, text: &'static str| get(([(header::CONTENT_TYPE, kind)], text));
    Router::new()
        .route("/contests/{contest}/table", get(big_screen::page))
        .route("/contests/{contest}/table/contents", get(big_screen::contents))
        .route("/contests/{contest}/organiser", get(organiser::page))
        .route("/contests/{contest}/organiser/contents", get(organiser::contents))
        .route("/contests/live.js", asset("text/javascript", include_str!("../../assets/live.js")))
        .route("/contests/pages.css", asset("text/css", include_str!("../../assets/pages.css")))
        .layer(SetResponseHeaderLayer::overriding(header::CONTENT_SECURITY_POLICY, POLICY))
}

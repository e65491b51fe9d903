//! The top of the table, and a QR code for joining, for a projector or a wall.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{Html, Response};
use maud::{Markup, PreEscaped, html};
use qrcode::QrCode;
use qrcode::render::svg;

use super::markup::{counted, local_warning, number, public_url, rules, shell, tile};
use crate::contest::{Contest, now};
use crate::error::ApiError;
use crate::state::AppState;

const ROWS: i64 = 10;

pub async fn page(contest: Result<Contest, ApiError>) -> Response {
    shell("table", "the table", contest)
}

pub async fn contents(
    State(app): State<AppState>,
    contest: Contest,
    headers: HeaderMap,
) -> Result<Html<String>, ApiError> {
    let page = app.database.leaderboard(&contest.id, 0, ROWS).await?;
    let (is_open, url) = (!contest.is_closed(now()), public_url(&app, &contest, &headers));
    let markup = html! {
        header { h1 { bdi { (contest.title) } } (rules(&contest)) }
        ol.rows aria-label="The best players" {
            @for row in &page.entries {
                li id={ "entry-" (row.entry) } data-rank=(row.rank) {
                    span.rank { (row.rank) }
                    span.name { bdi { (row.name) } }
                    (tile(row.top.value()))
                    span.score { (number(row.score)) }
                }
            }
            @if page.entries.is_empty() {
                li.empty { @if is_open { "No results yet. Be the first!" } @else { "Nobody played." } }
            }
        }
        aside {
            // A signed contest is entered through the host's own site.
            @if is_open && !contest.is_signed { (invitation(&url.players_link(&contest.id))) (local_warning(&url)) }
            p.count { (counted(page.players.cast_signed(), "player")) }
        }
    };
    Ok(Html(markup.into_string()))
}

fn invitation(link: &str) -> Markup {
    let code = QrCode::new(link).map(|code| code.render::<svg::Color>().build());
    html! {
        @if let Ok(code) = code {
            div.code role="img" aria-label="A QR code of the players' link" { (PreEscaped(code)) }
        }
        p { "Scan to play, or go to" br; a href=(link) { (link.trim_start_matches("https://")) } }
    }
}

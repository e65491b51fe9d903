//! The top of the table, and the way to join, for a projector or a wall.

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::{Html, Response};
use maud::{Markup, PreEscaped, html};
use qrcode::QrCode;
use qrcode::render::svg;

use super::{counted, frame, links, local_warning, number, rules, tile};
use crate::contest::{Contest, now};
use crate::refusal::Refusal;
use crate::serve::Server;

const ROWS: i64 = 10;

pub async fn page(contest: Result<Contest, Refusal>) -> Response {
    frame("table", "the table", contest)
}

pub async fn contents(
    State(server): State<Server>,
    contest: Contest,
    headers: HeaderMap,
) -> Result<Html<String>, Refusal> {
    let page = server.database.page(&contest.id, 0, ROWS).await?;
    let (is_open, links) = (!contest.is_closed(now()), links(&server, &contest, &headers));
    let markup = html! {
        header { h1 { bdi { (contest.title) } } (rules(&contest)) }
        ol.rows aria-label="The best players" {
            @for row in &page.rows {
                li id={ "entry-" (row.entry) } data-rank=(row.rank) {
                    span.rank { (row.rank) }
                    span.name { bdi { (row.name) } }
                    (tile(row.top))
                    span.score { (number(row.score)) }
                }
            }
            @if page.rows.is_empty() {
                li.empty { @if is_open { "No results yet. Be the first!" } @else { "Nobody played." } }
            }
        }
        aside {
            // A signed contest is entered through the host's own site.
            @if is_open && !contest.is_signed { (invitation(&links.players(&contest.id))) (local_warning(&links)) }
            p.count { (counted(page.players, "player")) }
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

//! Every entry, with its replay, and the buttons that run the contest.

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::response::{Html, Response};
use futures_util::TryStreamExt;
use maud::{Markup, html};
use serde::Deserialize;

use super::markup::{counted, local_time, local_warning, number, public_url, rules, shell, tile};
use crate::contest::{Contest, now};
use crate::database::{Entry, Ranking, Status};
use crate::error::ApiError;
use crate::identity::{Bearer, Player};
use crate::state::AppState;

const ROWS: i64 = 100;
const COLUMNS: [&str; 8] =
    ["Rank", "Name", "Score", "Tile", "Moves", "Player", "Received", "Actions"];

pub async fn page(contest: Result<Contest, ApiError>) -> Response {
    shell("organiser", "the organiser's page", contest)
}

#[derive(Deserialize)]
pub struct Paging {
    #[serde(default)]
    offset: u32,
}

pub async fn contents(
    State(app): State<AppState>,
    contest: Contest,
    bearer: Bearer,
    headers: HeaderMap,
    paging: Result<Query<Paging>, QueryRejection>,
) -> Result<Html<String>, ApiError> {
    bearer.require_organiser(&contest).map_err(|_| ApiError::NotOrganiser)?;
    let (database, offset) = (&app.database, i64::from(paging?.offset));
    let mut entries: Vec<_> = database.entries(&contest.id, offset, ROWS + 1).try_collect().await?;
    let has_more = entries.len() as i64 > ROWS;
    entries.truncate(ROWS as usize);
    let score = entries.first().map_or(0, |entry| entry.score);
    let rank = database.rank_of_score(&contest.id, score).await?;
    let mut ranking = Ranking { score, rank, rows: offset };
    let players = database.players(&contest.id).await?;

    let api = format!("../../api/contests/{}", contest.id);
    let url = public_url(&app, &contest, &headers);
    let (link, is_open) = (url.players_link(&contest.id), !contest.is_closed(now()));
    let (playing, expired) = match database.unfinished(&contest.id, now()).await? {
        counts if is_open => counts,
        (cut_off, expired) => (0, cut_off + expired),
    };
    let confirmation =
        format!("Close the contest for good? Attempts in play will not count: {playing} now.");
    let markup = html! {
        header { h1 { bdi { (contest.title) } } (rules(&contest)) }
        @if !contest.is_signed {
            div {
                p { "Send players this link: " a #players href=(link) target="_blank" { (link) } }
                (local_warning(&url))
            }
        }
        div.actions {
            a #screen .button href="table" target="_blank" { "Show on a big screen" }
            button #export data-download={ (api) "/entries.csv" }
                data-name={ "contest-" (contest.id) ".csv" } { "Export CSV" }
            @if is_open {
                button #close .danger data-post={ (api) "/close" } data-confirm=(confirmation) {
                    "Close the contest"
                }
            }
        }
        h2 { (counted(players, "player")) " in the table" }
        @if playing > 0 { p { (counted(playing, "attempt")) " in play." } }
        @if expired > 0 { p { (counted(expired, "attempt")) " had no result in time." } }
        @if entries.is_empty() { p { "Results appear here as they come." } } @else {
            table {
                thead { tr { @for name in COLUMNS { th scope="col" { (name) } } } }
                tbody { @for entry in &entries { (row(entry, &mut ranking, &api)) } }
            }
        }
        div.actions {
            @if offset > 0 {
                button #previous data-query={ "?offset=" ((offset - ROWS).max(0)) } { "Previous page" }
            }
            @if has_more { button #next data-query={ "?offset=" (offset + ROWS) } { "Next page" } }
        }
    };
    Ok(Html(markup.into_string()))
}

fn row(entry: &Entry, ranking: &mut Ranking, api: &str) -> Markup {
    let (address, id) = (format!("{api}/entries/{}", entry.id), &entry.id);
    let label = |action| format!("{action}: {}, {}", entry.name, entry.score);
    html! {
        tr.unranked[entry.status != Status::Ranked] {
            td {
                @match entry.status {
                    Status::Ranked => (ranking.next(entry.score)),
                    Status::Bettered => small { "Not their best" },
                    Status::Removed => small { "Removed" },
                }
            }
            th.name scope="row" { bdi { (entry.name) } }
            td { (number(entry.score)) }
            td { (tile(entry.top)) }
            td { (number(entry.moves)) }
            td.name { small { bdi { (Player::label(&entry.player)) } } }
            td { (local_time(entry.received)) }
            td.actions {
                a.button id={ "watch-" (id) } href={ "../../#record=" (entry.record) }
                    target="_blank" aria-label=(label("Watch")) { "Watch" }
                @if entry.status == Status::Removed {
                    button id={ "change-" (id) } data-post={ (address) "/restore" }
                        aria-label=(label("Restore")) { "Restore" }
                } @else {
                    button id={ "change-" (id) } data-delete=(address)
                        aria-label=(label("Remove")) { "Remove" }
                }
            }
        }
    }
}

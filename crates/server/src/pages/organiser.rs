//! The page that runs one contest: its invitation, its buttons and its players.

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use game_2048_contest::Phase;
use maud::{Markup, html};

use super::markup::{self, ROOT, address, clock, leaders};
use super::player_list::{self, Selection};
use super::shell::{self, Contents};
use super::texts::Texts;
use crate::access::{Bearer, Organised};
use crate::contest::{Contest, now};
use crate::error::ApiError;
use crate::public_url::PublicUrl;
use crate::state::AppState;
use crate::table::Table;

const LEADERS: usize = 5;
/// The CSV has everybody's.
const TOTALS: usize = 100;

pub async fn contents(
    State(app): State<AppState>,
    organised: Result<Organised, ApiError>,
    texts: Texts,
    bearer: Bearer,
    headers: HeaderMap,
    selection: Result<Query<Selection>, QueryRejection>,
) -> Contents {
    let table = match organised {
        // This does not use the cached table, which could still be from before the last button press.
        Ok(Organised(contest)) => app.database.table(&contest.id).await?,
        Err(error) => return shell::explain(texts, error),
    };
    let table = table.ok_or(ApiError::Missing("contest"))?;
    let (contest, now, is_host) = (&table.contest, now(), bearer.is_host(&app).await?);
    let url = app.public_url(Some(contest), &headers);
    let players = player_list::view(&app.database, texts, &table, &url, &selection?.0).await?;
    let markup = html! {
        header {
            @if is_host { a href={ (ROOT) "host" } { (texts.word("all-contests")) } }
            h1 { bdi { (contest.title) } }
            (markup::rules(texts, contest, now))
        }
        div #parts .columns {
            div #running .stack {
                @if contest.takes_strangers(now) {
                    section #invitation .card {
                        (invitation(texts, contest, &url, now))
                        (markup::local_warning(texts, &app, &url, is_host))
                    }
                }
                @if contest.is_locked && !contest.is_closed(now) { p #locked .warning { (texts.word("is-locked")) } }
                (controls(texts, &table, now))
            }
            (players)
            @if !table.lines.is_empty() {
                section #top .card {
                    h2 { (texts.word("leaders")) }
                    (leaders(texts, &table, LEADERS, now))
                    @if contest.round_number() > 1 {
                        h2 { (texts.word("totals")) }
                        (markup::totals(texts, &table, TOTALS))
                    }
                }
            }
        }
    };
    Ok(shell::framed(texts, &contest.title, markup))
}

fn invitation(texts: Texts, contest: &Contest, url: &PublicUrl, now: i64) -> Markup {
    let link = url.players_link(&contest.id);
    html! {
        div .invitation {
            (markup::qr_code(texts, contest, url))
            div {
                @if let Some(code) = contest.join_code(now) {
                    p { (texts.say("go-to", &[("address", &address(&url.join_page()))])) " " (texts.word("and-type")) }
                    (markup::join_code(code))
                }
                p { (texts.word("players-link")) " " a #players href=(link) target="_blank" dir="ltr" { (link) } }
                button #copy data-copy=(link) data-done=(texts.word("copied")) { (texts.word("copy-link")) }
            }
        }
    }
}

fn controls(texts: Texts, table: &Table, now: i64) -> Markup {
    let (contest, phase) = (&table.contest, table.contest.phase(now));
    let api = markup::api(contest);
    let is_in_round = contest.race.is_some() && !phase.is_between_rounds();
    html! {
        section #controls .card {
            div .status {
                h2 { (markup::state(texts, table, now)) }
                @if let Some(left) = contest.ms_left(now).filter(|_| is_in_round) { (clock(texts, left)) }
            }
            div .actions {
                (markup::start_button(texts, table, now))
                @if is_in_round {
                    button #end disabled[phase == Phase::Countdown] data-method="POST"
                        data-address={ (api) "/rounds/" (contest.round_number()) "/end" }
                        data-confirm=(texts.word("end-round-question")) { (texts.word("end-round")) }
                }
                // As its opener, this tab passes on its token, so the big screen gets the Start button too.
                a #screen .button href="table" target="_blank" rel="opener" { (texts.word("big-screen")) }
                button #export data-address={ (api) "/entries.csv" } data-download={ (contest.title) ".csv" } {
                    (texts.word("export"))
                }
                @if !contest.is_closed(now) {
                    @let (route, label) = if contest.is_locked { ("/unlock", "unlock") } else { ("/lock", "lock") };
                    button #lock data-method="POST" data-address={ (api) (route) } { (texts.word(label)) }
                    button #close data-method="POST" data-address={ (api) "/close" }
                        data-confirm=(texts.plain("close-question", "title", &contest.title)) { (texts.word("close")) }
                }
            }
        }
    }
}

//! The page for a projector or a wall: how to join, the clock, the leaders and the podium.

use anyhow::Context;
use axum::extract::State;
use axum::http::HeaderMap;
use game_2048_contest::Phase;
use game_2048_rules::board::{Board, Tile};
use maud::{Markup, html};

use super::markup::{self, address, clock, leaders, number, player_count, qr_code};
use super::shell::{self, Contents};
use super::texts::Texts;
use crate::access::Bearer;
use crate::contest::{Contest, now};
use crate::error::ApiError;
use crate::public_url::PublicUrl;
use crate::state::AppState;
use crate::table::{Line, Table};

const ROWS: usize = 10;
const BOARDS: usize = 4;
const NAMES_IN_LOBBY: usize = 47;
/// Each time the number of names in the lobby passes one of these, their type gets a size smaller.
const CROWDS: [usize; 3] = [12, 24, 30];
/// A name with more characters than this is long.
const SHORT_NAME: usize = 8;
/// The lobby has room to show this many long names in full. With more, it cuts them short.
const FEW_LONG_NAMES: usize = 4;
/// An open contest shows its clock only for this long before it closes.
const LONGEST_CLOCK_MS: u64 = 7_200_000;
/// A title with more characters than this is set smaller.
const SHORT_TITLE: usize = 32;

/// Anybody may see it. The organiser also gets the button that starts a round.
pub async fn contents(
    State(app): State<AppState>,
    contest: Result<Contest, ApiError>,
    texts: Texts,
    bearer: Bearer,
    headers: HeaderMap,
) -> Contents {
    let table = match contest {
        Ok(contest) => {
            app.live.tables.watch(&contest.id).next().await.context("cannot read a table")?
        }
        Err(error) => return shell::explain(texts, error),
    };
    let (contest, now) = (&table.contest, now());
    let (phase, url) = (contest.phase(now), app.public_url(Some(contest), &headers));
    let is_host = bearer.is_host(&app).await?;
    let is_organiser = is_host || bearer.is_organiser(&app, contest).await?;
    let takes_strangers = contest.takes_strangers(now);
    let ms_left = contest.ms_left(now).filter(|&left| left <= LONGEST_CLOCK_MS);
    let markup = html! {
        header {
            div {
                h1 .long[contest.title.chars().count() > SHORT_TITLE] { bdi { (contest.title) } }
                (markup::rules(texts, contest, now))
            }
            p .state { (markup::state(texts, &table, now)) }
            @if let Some(left) = ms_left.filter(|_| phase == Phase::Running) { (clock(texts, left)) }
        }
        @match phase {
            Phase::Lobby => div #lobby .stage {
                @if takes_strangers { (invitation(texts, contest, &url, now)) }
                (names(texts, &table))
            },
            Phase::Countdown => div #countdown .stage {
                p { (texts.word("get-ready")) }
                p .count data-ms-left=[ms_left] data-seconds {}
            },
            _ if table.lines.is_empty() => div #empty .stage {
                @if takes_strangers { (invitation(texts, contest, &url, now)) }
                p { (texts.word(if phase == Phase::Over { "nobody-played" } else { "be-first" })) }
            },
            Phase::Running => div #running .stage { (boards(texts, &table)) (leaders(texts, &table, ROWS, now)) },
            Phase::Over => div #over .stage { (results(texts, &table, now)) },
        }
        footer {
            @if takes_strangers && (table.lines.is_empty() || markup::is_out_of_reach(&app, &url)) {
                (markup::local_warning(texts, &app, &url, is_host))
                @if let Some(code) = contest.join_code(now).filter(|_| !table.lines.is_empty()) {
                    (markup::join_code(code))
                }
            } @else if takes_strangers {
                (invitation(texts, contest, &url, now))
            }
            p #count .players { (player_count(texts, table.joined())) }
            @if is_organiser { (markup::start_button(texts, &table, now)) }
        }
    };
    Ok(shell::bare(texts, &contest.title, markup))
}

fn invitation(texts: Texts, contest: &Contest, url: &PublicUrl, now: i64) -> Markup {
    html! {
        div .invitation {
            (qr_code(texts, contest, url))
            @if let Some(code) = contest.join_code(now) {
                p {
                    span { (texts.say("go-to", &[("address", &address(&url.join_page()))])) }
                    " " span { (texts.word("and-type")) }
                }
                (markup::join_code(code))
            } @else {
                p { (texts.say("scan", &[("address", &address(&url.players_link(&contest.id)))])) }
            }
        }
    }
}

/// The latest to have joined, so that everybody sees their own name arrive.
fn names(texts: Texts, table: &Table) -> Markup {
    let (earlier, shown) =
        table.waiting.split_at(table.waiting.len().saturating_sub(NAMES_IN_LOBBY));
    let crowd = CROWDS.iter().filter(|&&most| shown.len() > most).count();
    let long_names = shown.iter().filter(|(_, name)| name.chars().count() > SHORT_NAME).count();
    html! {
        ul #names .names .roomy[long_names <= FEW_LONG_NAMES] data-crowd=(crowd) {
            @if !earlier.is_empty() { li #more { (texts.say("and-more", &[("count", &number(earlier.len()))])) } }
            @for (player, name) in shown { li id={ "name-" (player) } { bdi { (name) } } }
        }
    }
}

fn boards(texts: Texts, table: &Table) -> Markup {
    let with_board = |line| Some((line, Line::board(line)?));
    let mut shown: Vec<_> =
        table.lines.iter().take(ROWS).filter_map(with_board).take(BOARDS).collect();
    // A board is hard to follow if it jumps whenever two leaders swap, so only its rank changes.
    shown.sort_by_key(|(line, _)| line.player);
    html! {
        div #boards .boards data-count=(shown.len()) {
            @for (line, tiles) in &shown {
                figure id={ "board-" (line.player) } data-rank=(line.rank) {
                    figcaption { b { (line.rank) } bdi { (line.name) } }
                    div .holder { (board(tiles, &texts.plain("board-of", "name", &line.name))) }
                }
            }
        }
    }
}

fn board(board: &Board, label: &str) -> Markup {
    let size = board.size();
    html! {
        div .board role="img" aria-label=(label) data-rows=(size.rows()) data-columns=(size.columns()) {
            @for cell in board.cells() {
                i data-val=(cell.map_or(0, Tile::value)) { @if let Some(tile) = cell { (tile.value()) } }
            }
        }
    }
}

/// Between rounds, the podium is the round's. Once a race of several rounds has closed, it is that of the
/// points over all of them.
fn results(texts: Texts, table: &Table, now: i64) -> Markup {
    let has_totals = table.contest.round_number() > 1;
    if has_totals && table.contest.is_closed(now) {
        let steps = table.totals().map(|(rank, line)| (rank, line, line.total_points()));
        return html! {
            div .results { h2 { (texts.word("totals")) } (podium(steps)) }
            (markup::totals(texts, table, ROWS))
        };
    }
    html! {
        div .results {
            (podium(table.lines.iter().map(|line| (line.rank, line, line.score))))
            @if has_totals { h2 { (texts.word("totals")) } (markup::totals(texts, table, 5)) }
        }
        (leaders(texts, table, ROWS, now))
    }
}

/// Each step is a rank, a player, and the number that they are ranked by.
fn podium<'table>(steps: impl Iterator<Item = (i64, &'table Line, i64)>) -> Markup {
    html! {
        ol .podium {
            @for (rank, line, merit) in steps.take(3) {
                li data-rank=(rank) {
                    bdi .name { (line.name) }
                    span .score { (number(merit)) }
                    span .step { (rank) }
                }
            }
        }
    }
}

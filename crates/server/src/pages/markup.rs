//! The pieces that several pages show.

use game_2048_contest::Phase;
use maud::{Markup, Render, html};

use super::texts::Texts;
use crate::codes;
use crate::contest::{Contest, timestamp};
use crate::public_url::PublicUrl;
use crate::state::AppState;
use crate::table::{Line, Table};

/// The server's root, as seen from a contest's big screen or organiser's page.
pub const ROOT: &str = "../../";

/// The address of the contest's HTTP routes, as seen from its pages.
pub fn api(contest: &Contest) -> String {
    format!("{ROOT}api/contests/{}", contest.id)
}

/// The page's script adds the thousands separators of the reader's language.
pub fn number(value: impl Render) -> Markup {
    html! { data value=(value) { (value) } }
}

pub fn player_count(texts: Texts, count: i64) -> Markup {
    texts.say("players", &[("count", &number(count))])
}

/// The page's script counts it down.
pub fn clock(texts: Texts, ms_left: u64) -> Markup {
    html! { span .clock role="timer" aria-label=(texts.word("time-left")) data-ms-left=(ms_left) {} }
}

pub fn address(url: &str) -> Markup {
    let short = url.trim_start_matches("https://").trim_start_matches("http://");
    html! { b .address dir="ltr" { (short) } }
}

pub fn join_code(code: &str) -> Markup {
    html! { p .code dir="ltr" { (codes::grouped(code)) } }
}

pub fn qr_code(texts: Texts, contest: &Contest, url: &PublicUrl) -> Markup {
    // The query is there only to make the picture load again when the address changes.
    let version = &crate::secrets::hash(&url.to_string())[..8];
    html! { img .qr src={ (api(contest)) "/join.svg?" (version) } alt=(texts.word("qr-code")); }
}

pub fn rules(texts: Texts, contest: &Contest, now: i64) -> Markup {
    let size = html! { span dir="ltr" { (contest.size.rows()) "×" (contest.size.columns()) } };
    let rules = texts.word(contest.rules.name());
    html! {
        ul .rules {
            li { (texts.say("variant", &[("size", &size), ("rules", &rules)])) }
            @if let Some(allowed) = contest.attempt_ms {
                @let time = format!("{}:{:02}", allowed / 60_000, allowed / 1000 % 60);
                li { (texts.say("time-limit", &[("time", &time)])) }
            }
            @if let Some(goal) = contest.race.as_ref().and_then(|race| race.goal) {
                li { (texts.say("first-to", &[("tile", &goal.value())])) }
            }
            @if let Some(attempts) = contest.attempts {
                li { (texts.say("attempt-limit", &[("count", &attempts)])) }
            }
            @if let Some(ends) = contest.ends.filter(|_| !contest.is_closed(now)) {
                li { (texts.say("closes", &[("moment", &html! { time datetime=(timestamp(ends)) {} })])) }
            }
        }
    }
}

/// What is happening, in a few words.
pub fn state(texts: Texts, table: &Table, now: i64) -> Markup {
    let (contest, round) = (&table.contest, table.contest.round_number());
    let goal = contest.race.as_ref().and_then(|race| race.goal);
    if let (Some(winner), Some(goal), false) = (table.winner(), goal, contest.is_closed(now)) {
        let name = html! { bdi { (winner.name) } };
        return texts.say("made-first", &[("name", &name), ("tile", &goal.value())]);
    }
    match contest.phase(now) {
        _ if contest.is_closed(now) => texts.say("final-results", &[]),
        _ if contest.race.is_none() => texts.say("open-contest", &[]),
        Phase::Lobby => texts.say("lobby", &[]),
        Phase::Countdown | Phase::Running => texts.say("round", &[("round", &round)]),
        Phase::Over => texts.say("round-over", &[("round", &round)]),
    }
}

/// The button that starts the next round of a race, when that is possible.
pub fn start_button(texts: Texts, table: &Table, now: i64) -> Markup {
    let (contest, next) = (&table.contest, table.contest.round_number() + 1);
    html! {
        @if contest.race.is_some() && contest.phase(now).is_between_rounds() && !contest.is_closed(now) {
            button #start .primary disabled[table.joined() == 0] data-method="POST"
                data-address={ (api(contest)) "/rounds/" (next) "/start" } {
                (texts.word(if next == 1 { "start" } else { "next-round" }))
            }
        }
    }
}

/// Whether `url` works on this computer only.
pub fn is_out_of_reach(app: &AppState, url: &PublicUrl) -> bool {
    url.is_local() && app.network.as_ref().is_none_or(|network| network.url().is_none())
}

/// Warns that players cannot reach `url`, and offers the host to change that.
pub fn local_warning(texts: Texts, app: &AppState, url: &PublicUrl, is_host: bool) -> Markup {
    html! {
        @if is_out_of_reach(app, url) {
            div #local .warning {
                p { (texts.word("network-closed")) }
                @if is_host && app.network.is_some() { (network_button(texts, ROOT)) }
            }
        }
    }
}

/// `root` is the server's root, as seen from the page.
pub fn network_button(texts: Texts, root: &str) -> Markup {
    html! {
        button #network .primary data-method="POST" data-address={ (root) "api/network" } {
            (texts.word("network-button"))
        }
    }
}

/// The first rows of the table. Each has its player's id, so the script can slide it to a new place.
pub fn leaders(texts: Texts, table: &Table, count: usize, now: i64) -> Markup {
    let contest = &table.contest;
    let has_points = contest.race.is_some() && contest.phase(now) == Phase::Over;
    let row = |line: &Line| {
        html! {
            li id={ "row-" (line.player) } data-slides data-rank=(line.rank) {
                span .rank { (line.rank) }
                span .name { bdi { (line.name) } }
                @if contest.race.is_none() && line.limits.allow_move(contest, now) {
                    span .playing role="img" aria-label=(texts.word("playing")) {}
                }
                span .tile data-val=(line.top.value()) { (line.top.value()) }
                span .score { (number(line.score)) }
                @if has_points { span .points dir="ltr" { "+" (line.round_points) } }
            }
        }
    };
    html! {
        ol #leaders .rows aria-label=(texts.word("leaders")) {
            @for line in table.lines.iter().take(count) { (row(line)) }
        }
    }
}

/// The first rows of a race's table by the points over all rounds.
pub fn totals(texts: Texts, table: &Table, count: usize) -> Markup {
    html! {
        ol .rows .totals aria-label=(texts.word("totals")) {
            @for (rank, line) in table.totals().take(count) {
                li data-rank=(rank) {
                    span .rank { (rank) }
                    span .name { bdi { (line.name) } }
                    span .score { (number(line.total_points())) }
                }
            }
        }
    }
}

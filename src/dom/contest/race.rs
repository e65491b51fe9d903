//! The parts of the contest's page that only a race has: the lobby, the countdown, the podium and the points.

use game_2048_contest::{Phase, Total};

use super::table::player;
use crate::app::contest::Contest;
use crate::app::phrase::{Phrase, Text};
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{number, text_to_send, words};

pub fn countdown(contest: &Contest, host: &Host) -> Vec<Node> {
    let round =
        Phrase::new(Text::RACE_ROUND).number("round", contest.race().map_or(0, |race| race.round));
    let seconds = contest.seconds_left().unwrap_or_default().max(1);
    let parts = [
        node("p").text(host.say(&round)),
        node("strong").attr("role", "timer").text(seconds.to_string()),
        words("p", host, Text::RACE_GET_READY),
    ];
    vec![node("div.get-ready").children(parts)]
}

/// Who is waiting for the first round.
pub fn lobby(contest: &Contest, host: &Host) -> Vec<Node> {
    let Some(race) = contest.race().filter(|race| race.phase == Phase::Lobby) else {
        return Vec::new();
    };
    let names = race.waiting.iter().map(|name| node("li").child(node("bdi").text(name)));
    let count = Phrase::new(Text::RACE_PLAYERS).number("count", race.joined);
    vec![node("h3").text(host.say(&count)), node("ul.names").children(names)]
}

/// How to bring somebody into a room of friends, which has no big screen to say so.
pub fn invitation(contest: &Contest, host: &Host) -> Vec<Node> {
    let race = contest.race().filter(|race| race.is_friendly && contest.has_joined());
    let digits = race.and_then(|race| race.code.as_ref());
    let (Some(standing), Some(digits), Some(address)) =
        (&contest.standing, digits, contest.address())
    else {
        return Vec::new();
    };
    let picture = node("img")
        .attr("src", format!("{address}/join.svg"))
        .attr("alt", host.word(Text::RACE_QR_CODE));
    let link = format!("{}/{digits}", standing.join);
    vec![
        node("div.invitation").child(picture).child(code(
            Text::RACE_INVITE,
            &standing.join,
            digits,
            host,
        )),
        text_to_send(host, Text::RACE_LINK, Text::RACE_SEND_LINK, link),
    ]
}

/// A code, under words that say where to type it.
pub fn code(how: Text, join_page: &str, digits: &str, host: &Host) -> Node {
    // The two marks keep the address from being reordered inside a right-to-left sentence.
    let address =
        format!("\u{2066}{}\u{2069}", join_page.splitn(3, '/').last().unwrap_or_default());
    let groups =
        digits.as_bytes().chunks(3).map(|group| node("span").text(String::from_utf8_lossy(group)));
    node("div.code")
        .child(node("p").text(host.say(&Phrase::new(how).text("value", address))))
        .child(node("strong").attr("dir", "ltr").children(groups))
}

pub fn podium(contest: &Contest, host: &Host) -> Option<Node> {
    let race = contest.race().filter(|race| race.phase == Phase::Over)?;
    let step = |rank: u64, name: &str| {
        node("li")
            .attr("data-rank", rank.to_string())
            .child(node("bdi").text(name))
            .child(node("b").text(number(host, rank)))
    };
    let steps: Vec<_> = match contest.is_decided_by_totals() {
        true => race.totals.iter().take(3).map(|total| step(total.rank, &total.name)).collect(),
        false => contest
            .standing
            .as_ref()?
            .top
            .iter()
            .take(3)
            .map(|row| step(row.rank, &row.name))
            .collect(),
    };
    // The table below says the same.
    (steps.len() > 1).then(|| node("ol.podium").attr("aria-hidden", "true").children(steps))
}

/// After one round, the points say no more than the table does.
pub fn totals(contest: &Contest, host: &Host) -> Vec<Node> {
    let Some(race) = contest.race().filter(|race| race.round > 1 && !race.totals.is_empty()) else {
        return Vec::new();
    };
    let row = |total: &Total| {
        player(total.rank, &total.name, total.is_you, host)
            .child(node("b").text(number(host, total.points)))
    };
    vec![
        words("h3", host, Text::RACE_TOTALS),
        node("ul.ranks").children(race.totals.iter().map(row)),
    ]
}

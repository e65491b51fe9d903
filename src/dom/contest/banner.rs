//! What shows beside the board.

use game_2048_contest::{Phase, Place, Row};

use crate::app::contest::{Contest, Line};
use crate::app::input::buttons::Button;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::board::Board;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{as_tile, duration, frame_button, number, small_board, words};

const URGENT_SECONDS: u64 = 10;
/// With more time left than this, a countdown beside the board would only distract.
const LONGEST_COUNTDOWN_SECONDS: u64 = 7200;

/// The time left, after the tile that wins the round if there is one.
pub fn limits(contest: &Contest, host: &Host) -> Option<Node> {
    if contest.phase().is_some_and(|phase| phase != Phase::Running) {
        return None;
    }
    let goal = contest.race().and_then(|race| race.goal).map(|goal| {
        let label = Phrase::new(Text::RACE_FIRST_TO).text("tile", goal.value().to_string());
        as_tile(node("span.goal"), Some(goal))
            .attr("role", "img")
            .attr("aria-label", host.say(&label))
    });
    let left = contest.seconds_left().filter(|&left| left <= LONGEST_COUNTDOWN_SECONDS);
    let clock = left.map(|left| countdown(left, host));
    (goal.is_some() || clock.is_some()).then(|| node("div.limits").children(goal).children(clock))
}

/// The line that takes the tip's place.
pub fn line(contest: &Contest, play: &Play, host: &Host) -> Node {
    match contest.line(play) {
        Line::Tip(text) => words("p.contest-tip", host, text),
        Line::Place(place, players) => among_neighbours(place, players, host),
        Line::Pointer(text) => node("div.contest-line")
            .child(words("p", host, text))
            .child(frame_button(host, Button::Contest)),
    }
}

/// The player's place, between the player just ahead and the one just behind.
fn among_neighbours(place: &Place, players: u64, host: &Host) -> Node {
    let own = place.near.iter().position(|row| row.entry == place.entry).unwrap_or_default();
    let [ahead, behind] = [own.checked_sub(1), Some(own + 1)].map(|index| place.near.get(index?));
    let of_all = Phrase::new(Text::CONTEST_OF).number("count", players);
    let rank = node("p.place")
        .child(node("b").text(number(host, place.rank)))
        .child(node("small").text(host.say(&of_all)));
    node("section.neighbours").attr("aria-label", host.word(Text::CONTEST_TABLE)).children([
        neighbour(ahead, host),
        rank,
        neighbour(behind, host),
    ])
}

/// Without a neighbour, an empty element takes their column, so that the player's rank stays in the middle.
fn neighbour(row: Option<&Row>, host: &Host) -> Node {
    let Some(row) = row else { return node("span") };
    let board = row.board.as_ref().and_then(|board| board.parse::<Board>().ok());
    let words =
        node("p").child(node("bdi").text(&row.name)).child(node("b").text(number(host, row.score)));
    node("div.neighbour").children(board.as_ref().map(small_board)).child(words)
}

pub fn countdown(seconds: u64, host: &Host) -> Node {
    node("p.countdown")
        .attr("role", "timer")
        .attr("aria-label", host.word(Text::CONTEST_TIME_LEFT))
        .attr_if(seconds <= URGENT_SECONDS, "data-urgent")
        .text(duration(seconds))
}

//! The top of the table, and the player's neighbours.

use game_2048_contest::{Phase, Row, Standing};

use crate::app::contest::{Action, Message, table};
use crate::app::page::{Page, Subject};
use crate::app::phrase::{Phrase, Text};
use crate::dom::browser::host::Host;
use crate::dom::markup::icons;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{as_tile, number, words};

pub fn view(standing: &Standing, host: &Host) -> Vec<Node> {
    if standing.race.as_ref().is_some_and(|race| race.phase == Phase::Lobby) {
        return Vec::new();
    }
    let rows = table::rows(standing).into_iter().map(|it| match it {
        Some(it) => row(it, standing, host),
        None => node("li.skipped").attr("aria-hidden", "true").text("⋮"),
    });
    let list = match standing.top.is_empty() {
        true => words("p.note", host, Text::CONTEST_EMPTY),
        false => node("ul.ranks").children(rows),
    };
    let heading = match &standing.race {
        Some(race) => Phrase::new(Text::RACE_ROUND).number("round", race.round),
        None => Phrase::new(Text::CONTEST_TABLE),
    };
    vec![node("h3").text(host.say(&heading)), list]
}

fn row(row: &Row, standing: &Standing, host: &Host) -> Node {
    let place = standing.you.as_ref().and_then(|you| you.place.as_ref());
    let is_own = place.is_some_and(|place| place.entry == row.entry);
    let watch = standing.contest.is_closed.then(|| {
        let label = Phrase::new(Text::CONTEST_WATCH).text("name", row.name.clone());
        node("button")
            .attr("aria-label", host.say(&label))
            .child(icons::of_page(Page::Analysis(Subject::Unsaved)))
            .on_click(Message::Act(Action::Watch(row.entry.clone())))
    });
    let is_playing = row.is_playing && standing.race.is_none();
    let playing = node("span.playing")
        .attr("role", "img")
        .attr("aria-label", host.word(Text::CONTEST_PLAYING));
    player(row.rank, &row.name, is_own, host)
        .children(is_playing.then_some(playing))
        .child(as_tile(node("span.badge"), Some(row.top)).attr("aria-hidden", "true"))
        .child(node("b").text(number(host, row.score)))
        .children(watch)
}

/// The start of a row: a rank and a name.
pub fn player(rank: u64, name: &str, is_own: bool, host: &Host) -> Node {
    let name = node("span.player")
        .child(node("bdi").text(name))
        .children(is_own.then(|| words("small", host, Text::YOU)));
    node("li")
        .attr_if(is_own, "aria-current")
        .child(node("span.rank").text(number(host, rank)))
        .child(name)
}

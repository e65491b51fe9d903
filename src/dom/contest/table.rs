//! The top of the table, and the player's neighbours.

use crate::app::contest::Message as Action;
use crate::app::contest::standing::{Row, Standing};
use crate::app::menu::Message;
use crate::app::menu::{Page, Subject};
use crate::app::phrase::{Phrase, Text};
use crate::dom::host::Host;
use crate::dom::menu::icons;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::{as_tile, number, words};

pub fn view(standing: &Standing, host: &Host) -> Vec<Node> {
    let rows = standing.rows().into_iter().map(|it| match it {
        Some(it) => row(it, standing, host),
        None => node("li.skipped").with("aria-hidden", "true").text("⋮"),
    });
    let list = match standing.top.is_empty() {
        true => words("p.note", host, Text::CONTEST_EMPTY),
        false => node("ul.ranks").children(rows),
    };
    vec![words("h3", host, Text::CONTEST_TABLE), list]
}

fn row(row: &Row, standing: &Standing, host: &Host) -> Node {
    let is_own = standing.place().is_some_and(|place| place.entry == row.entry);
    let name = node("span.player")
        .child(node("bdi").text(&row.name))
        .children(is_own.then(|| words("small", host, Text::YOU)));
    let watch = standing.is_closed.then(|| {
        let label = Phrase::new(Text::CONTEST_WATCH).text("name", row.name.clone());
        node("button")
            .with("aria-label", host.say(&label))
            .child(icons::of_page(Page::Replay(Subject::Entry)))
            .on_click(Message::Contest(Action::Watch(row.entry.clone())))
    });
    node("li")
        .when(is_own, "aria-current")
        .child(node("span.rank").text(number(host, row.rank)))
        .child(name)
        .child(as_tile(node("span.badge"), row.top).with("aria-hidden", "true"))
        .child(node("b").text(number(host, row.score)))
        .children(watch)
}

use super::icons;
use crate::app::Model;
use crate::app::menu::history::{self, History};
use crate::app::menu::{Message, Page, Subject};
use crate::app::phrase::{Phrase, Text};
use crate::dom::host::Host;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::{as_tile, button, help_note, main_button, points, variant_name, words};
use crate::game::Origin;
use crate::store::Head;

pub fn view(history: &History, model: &Model, host: &Host) -> Vec<Node> {
    let games = model.store.history();
    if games.is_empty() {
        return vec![words("p", host, Text::NO_GAMES)];
    }
    let rows = games.iter().take(history.rows).map(|(id, head)| {
        let is_current = *id == model.current.id;
        let is_doomed = history.doomed == Some(*id) && !is_current;
        node("li")
            .key(*id)
            .child(as_tile(node("div.badge"), Some(head.top)))
            .child(summary(head, is_current, host))
            .children((!is_current).then(|| bin(*id, is_doomed, host)))
            .child(if is_doomed { last_chance(*id, host) } else { actions(*id, head, model, host) })
    });
    let more = button(host, Text::SHOW_MORE, Message::History(history::Message::ShowMore));
    let mut nodes = vec![node("ol.games").children(rows)];
    nodes.extend((games.len() > history.rows).then_some(more));
    nodes
}

fn summary(head: &Head, is_current: bool, host: &Host) -> Node {
    let state = match head.over {
        _ if is_current => Text::PLAYING_NOW,
        true => Text::FINISHED,
        false => Text::UNFINISHED,
    };
    let mut facts = vec![
        host.say(&Phrase::new(Text::DATE).number("date", head.played)),
        variant_name(host, head.tail.variant()),
        host.say(&Phrase::new(Text::MOVES).number("count", head.cursor)),
    ];
    facts.extend(match head.tail.origin {
        _ if head.guest => Some(host.word(Text::SHARED_GAME)),
        Origin::Daily => Some(host.word(Text::DAILY)),
        Origin::SetUp => Some(host.word(Text::SET_UP_GAME)),
        _ => None,
    });
    facts.extend(head.tail.marks.help().next().map(|_| help_note(host, head.tail.marks)));
    node("p")
        .child(node("strong").text(points(host, head.score)))
        .child(words("span.tag", host, state))
        .child(node("small").text(facts.join(" · ")))
}

/// A second press spares the game, so that a double click cannot delete it.
fn bin(id: u64, is_doomed: bool, host: &Host) -> Node {
    let message = if is_doomed { history::Message::Spare } else { history::Message::Delete(id) };
    node("button.bin")
        .with("aria-label", host.word(Text::DELETE))
        .with("aria-expanded", is_doomed.to_string())
        .child(icons::bin())
        .on_click(Message::History(message))
}

fn last_chance(id: u64, host: &Host) -> Node {
    let delete = Message::History(history::Message::Delete(id));
    node("div.actions").children([
        button(host, Text::DELETE_FOR_GOOD, delete).with("class", "danger"),
        button(host, Text::KEEP, Message::History(history::Message::Spare)),
    ])
}

fn actions(id: u64, head: &Head, model: &Model, host: &Host) -> Node {
    let resume = if head.over {
        button(host, Text::OPEN, Message::Resume(id))
    } else {
        main_button(host, Text::RESUME, Message::Resume(id))
    };
    let game = Subject::Saved(id);
    let pages = [
        (Text::WATCH, Page::Replay(game)),
        (Text::REVIEW, Page::Review(game)),
        (Text::SHARE, Page::Share(game)),
    ];
    let offered = pages.into_iter().filter(|&(_, page)| model.offers(page));
    let links = offered.map(|(label, page)| button(host, label, Message::Open(page)));
    node("div.actions").child(resume).children(links)
}

use std::cmp::Ordering;
use std::rc::Rc;

use super::icons;
use crate::app::menu::history::{self, History};
use crate::app::menu::{Message, Page, Subject};
use crate::app::phrase::{Phrase, Text};
use crate::app::{Date, Model};
use crate::dom::host::Host;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::{
    as_tile, button, duration, main_button, moves, points, variant_name, words,
};
use crate::game::Origin;
use crate::store::{Head, Kind};

pub fn view(history: &History, model: &Model, host: &Host) -> Vec<Node> {
    let games = model.store.history();
    if games.is_empty() {
        return vec![words("p", host, Text::NO_GAMES)];
    }
    let rows = games.iter().take(history.rows).map(|head| {
        let id = head.id;
        let is_current = id == model.current.id;
        let is_doomed = history.doomed == Some(id) && !is_current;
        node("li")
            .key(id)
            .child(as_tile(node("div.badge"), Some(head.top)))
            .child(summary(head, model, host))
            .children((!is_current).then(|| bin(id, is_doomed, host)))
            .child(if is_doomed { last_chance(head, host) } else { actions(head, model, host) })
    });
    let more = button(host, Text::SHOW_MORE, Message::History(history::Message::ShowMore));
    let mut nodes = vec![node("ol.games").children(rows)];
    nodes.extend((games.len() > history.rows).then_some(more));
    nodes
}

pub fn summary(head: &Head, model: &Model, host: &Host) -> Node {
    let state = match head.over {
        _ if head.id == model.current.id => Text::PLAYING_NOW,
        true => Text::FINISHED,
        false => Text::UNFINISHED,
    };
    let mut facts = vec![
        host.say(&Phrase::new(Text::DATE).number("date", head.played)),
        variant_name(host, head.tail.variant()),
        moves(host, head.cursor),
    ];
    facts.extend(purpose(head, model.store.kind_of(head), host));
    let is_second = |first: Rc<Head>| first.id != head.id;
    if head.kind == Kind::Daily && model.daily_attempt(&head.tail.seed).is_some_and(is_second) {
        facts.push(host.word(Text::DAILY_OTHER));
    }
    let (rivals, _) = model.store.rivals(head.id).unwrap_or_default();
    facts.extend(rivals.into_iter().map(|score| {
        let text = match head.score.cmp(&score) {
            _ if !head.over => Text::RACE_FRIEND,
            Ordering::Greater => Text::WON_AGAINST,
            Ordering::Equal => Text::RACE_TIED,
            Ordering::Less => Text::LOST_AGAINST,
        };
        host.say(&Phrase::new(text).number("count", score))
    }));
    facts.extend((!head.is_unaided()).then(|| host.word(Text::WITH_HELP)));
    let clock = head.clock.unwrap_or_default();
    facts.extend((clock.seconds > 0).then(|| duration(clock.seconds)));
    facts.extend(clock.win.map(|win| {
        let phrase = Phrase::new(Text::WON_AFTER).text("time", duration(win.seconds));
        host.say(&phrase.number("turn", win.turn))
    }));
    node("p")
        .child(node("strong").text(points(host, head.score)))
        .child(words("span.tag", host, state))
        .child(node("small").text(facts.join(" · ")))
}

fn purpose(head: &Head, kind: Kind, host: &Host) -> Option<String> {
    Some(host.say(&Phrase::new(match kind {
        Kind::Own | Kind::Watching => return None,
        Kind::Daily => {
            let day = Date::text_in(&head.tail.seed).to_owned();
            return Some(host.say(&Phrase::new(Text::NAME_DAILY).text("date", day)));
        }
        Kind::Challenge => Text::CHALLENGE,
        Kind::Loaded => Text::SHARED_GAME,
        Kind::Practice | Kind::Untried if head.tail.origin == Origin::SetUp => Text::SET_UP_GAME,
        Kind::Practice | Kind::Untried => Text::PRACTICE,
    })))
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

fn last_chance(head: &Head, host: &Host) -> Node {
    let delete = Message::History(history::Message::Delete(head.id));
    let note = head.counts().then(|| words("small", host, Text::DELETE_NOTE));
    node("div.actions").with("data-question", "").children(note).children([
        button(host, Text::DELETE_FOR_GOOD, delete).with("class", "danger"),
        button(host, Text::KEEP, Message::History(history::Message::Spare)),
    ])
}

pub fn actions(head: &Head, model: &Model, host: &Host) -> Node {
    let id = head.id;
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

use std::cmp::Ordering;
use std::rc::Rc;

use super::navigation::link;
use crate::app::date::Date;
use crate::app::page::{Page, Subject};
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::Message;
use crate::app::screens::history::{self, History};
use crate::dom::browser::host::Host;
use crate::dom::markup::icons;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{
    as_tile, button, duration, main_button, moves, points, small_board, variant_name, words,
};
use crate::game::Origin;
use crate::store::{Head, Kind};

pub fn view(history: &History, play: &Play, host: &Host) -> Vec<Node> {
    let games = play.store.history();
    let rows = games.iter().take(history.rows).map(|head| {
        let is_unfolded = history.unfolded == Some(head.id);
        let more = node("button.more")
            .attr("aria-label", host.word(Text::MORE))
            .attr("aria-expanded", is_unfolded.to_string())
            // An attempt in play can only be played on.
            .attr_if(play.store.is_in_play(head.id), "disabled")
            .child(icons::more())
            .on_click(Message::History(history::Message::Unfold(head.id)));
        let main = node("div.main").child(main_action(head, play, host)).child(more);
        let others = is_unfolded.then(|| other_actions(head, history, play, host));
        let row = [last_board(head, host), summary(head, play, host), main];
        node("li").key(head.id).children(row).children(others.into_iter().flatten())
    });
    let more = button(host, Text::SHOW_MORE, Message::History(history::Message::ShowMore));
    let mut nodes = vec![match games.len() {
        0 => words("p", host, Text::NO_GAMES),
        _ => node("ol.games").children(rows),
    }];
    nodes.extend((games.len() > history.rows).then_some(more));
    nodes.push(node("div.pages").child(link(Page::Backup, host)));
    nodes
}

/// Where the game stands, with its top tile in a corner. Only its last moves are replayed for it.
pub fn last_board(head: &Head, host: &Host) -> Node {
    let positions = head.tail.positions();
    let position = positions.iter().find(|it| it.turn() >= head.cursor);
    let top = host.say(&Phrase::new(Text::TOP_TILE).text("tile", head.top.value().to_string()));
    node("div.last-board")
        .attr("role", "img")
        .attr("aria-label", top)
        .children(position.map(|position| small_board(position.board())))
        .child(as_tile(node("b"), Some(head.top)))
}

pub fn summary(head: &Head, play: &Play, host: &Host) -> Node {
    let state = match has_ended(head, play) {
        _ if Some(head.id) == play.on_board.id() => Text::PLAYING_NOW,
        true => Text::FINISHED,
        false => Text::UNFINISHED,
    };
    let mut facts = vec![
        host.say(&Phrase::new(Text::DATE).number("date", head.played)),
        variant_name(host, head.tail.variant()),
        moves(host, head.cursor),
    ];
    facts.extend(purpose(head, host));
    let is_second = |first: Rc<Head>| first.id != head.id;
    if head.kind == Kind::Daily && play.daily_attempt(head.tail.seed()).is_some_and(is_second) {
        facts.push(host.word(Text::DAILY_OTHER));
    }
    let (rivals, _) = play.store.rivals(head.id).unwrap_or_default();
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

/// An attempt in a contest can end with moves left.
fn has_ended(head: &Head, play: &Play) -> bool {
    head.over || head.kind == Kind::Contest && !play.store.is_in_play(head.id)
}

fn purpose(head: &Head, host: &Host) -> Option<String> {
    Some(host.say(&Phrase::new(match head.kind {
        Kind::Own | Kind::Watching => return None,
        Kind::Daily => {
            let day = Date::text_in(head.tail.seed()).to_owned();
            return Some(host.say(&Phrase::new(Text::NAME_DAILY).text("date", day)));
        }
        Kind::Challenge => Text::CHALLENGE,
        Kind::Contest => Text::CONTEST,
        Kind::Loaded => Text::SHARED_GAME,
        Kind::Practice | Kind::Untried if head.tail.origin() == Origin::SetUp => Text::SET_UP_GAME,
        Kind::Practice | Kind::Untried => Text::PRACTICE,
    })))
}

/// A game that is over is watched, and any other is played on.
pub fn main_action(head: &Head, play: &Play, host: &Host) -> Node {
    if has_ended(head, play) || !play.may_open(head.id) {
        button(host, Text::WATCH, Message::Open(Page::Replay(Subject::Saved(head.id))))
    } else {
        main_button(host, Text::RESUME, Message::Resume(head.id))
    }
}

/// All but the main one and Delete.
pub fn actions(head: &Head, play: &Play, host: &Host) -> Node {
    let game = Subject::Saved(head.id);
    let first = if has_ended(head, play) {
        button(host, Text::OPEN, Message::Resume(head.id))
    } else {
        button(host, Text::WATCH, Message::Open(Page::Replay(game)))
    };
    let pages = [(Text::REVIEW, Page::Review(game)), (Text::SHARE, Page::Share(game))];
    let offered = pages.into_iter().filter(|&(_, page)| play.offers(page));
    let links = offered.map(|(label, page)| button(host, label, Message::Open(page)));
    node("div.actions").children(play.may_open(head.id).then_some(first)).children(links)
}

fn other_actions(head: &Head, history: &History, play: &Play, host: &Host) -> Vec<Node> {
    let can_delete = Some(head.id) != play.on_board.id();
    let is_confirming = history.confirming == Some(head.id) && can_delete;
    let message = if is_confirming {
        history::Message::CancelDelete
    } else {
        history::Message::Delete(head.id)
    };
    let delete = button(host, Text::DELETE, Message::History(message))
        .attr("aria-expanded", is_confirming.to_string());
    let mut nodes = vec![actions(head, play, host).children(can_delete.then_some(delete))];
    nodes.extend(is_confirming.then(|| confirmation(head, host)));
    nodes
}

fn confirmation(head: &Head, host: &Host) -> Node {
    let delete = Message::History(history::Message::Delete(head.id));
    let note = head.counts().then(|| words("small", host, Text::DELETE_NOTE));
    node("div.actions").attr("data-question", "").children(note).children([
        button(host, Text::DELETE_FOR_GOOD, delete).attr("class", "danger"),
        button(host, Text::KEEP, Message::History(history::Message::CancelDelete)),
    ])
}

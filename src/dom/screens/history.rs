use std::cmp::Ordering;

use super::history_filters;
use super::navigation::analyse;
use crate::app::date::Date;
use crate::app::page::{Page, Subject};
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::Message;
use crate::app::screens::history::{self, History};
use crate::dom::browser::host::Host;
use crate::dom::markup::icons;
use crate::dom::markup::splits::splits;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{
    as_tile, button, duration, main_button, moves, points, small_board, variant_name, words,
};
use crate::game::Origin;
use crate::library::{GameEntry, Kind, NAME_LIMIT, Query, Rival, player_name};

pub fn view(history: &History, play: &Play, host: &Host) -> Vec<Node> {
    let games = play.library.search(history.query, history.rows + 1);
    let rows = games.iter().take(history.rows).map(|entry| {
        let is_unfolded = history.unfolded == Some(entry.id);
        let more = node("button.more")
            .attr("aria-label", host.word(Text::MORE))
            .attr("aria-expanded", is_unfolded.to_string())
            // An attempt in play can only be played on.
            .attr_if(play.library.is_in_play(entry.id), "disabled")
            .child(icons::more())
            .on_click(Message::History(history::Message::Unfold(entry.id)));
        let action = entry.has_moves().then(|| main_action(entry, play, host));
        let main = node("div.main").children(action).children([star(entry, host), more]);
        let others = is_unfolded.then(|| other_actions(entry, history, play, host));
        let row = [last_board(entry, host), summary(entry, play, host), main];
        let row = node("li").key(entry.id).children(row).children(earlier_ending(entry, host));
        row.children(others.into_iter().flatten())
    });
    let more = button(host, Text::SHOW_MORE, Message::History(history::Message::ShowMore));
    let is_filtered = history.query != Query::default();
    let has_choice = is_filtered || games.len() > 1;
    let mut nodes = Vec::from_iter(
        has_choice.then(|| history_filters::view(history.query, &play.library, host)),
    );
    nodes.push(match games.len() {
        0 => words("p", host, if is_filtered { Text::NO_MATCHES } else { Text::NO_GAMES }),
        _ => node("ol.games").children(rows),
    });
    nodes.extend((games.len() > history.rows).then_some(more));
    nodes
}

/// Where the game stands, with its top tile in a corner.
pub fn last_board(entry: &GameEntry, host: &Host) -> Node {
    let top =
        host.say(&Phrase::new(Text::TOP_TILE).text("tile", entry.figures.top.value().to_string()));
    node("div.last-board")
        .attr("role", "img")
        .attr("aria-label", top)
        .children(entry.board().map(small_board))
        .child(as_tile(node("b"), Some(entry.figures.top)))
}

pub fn summary(entry: &GameEntry, play: &Play, host: &Host) -> Node {
    let result = entry.result();
    let state = match result.is_over || has_ended(entry, play) {
        _ if entry.kind == Kind::Elsewhere => Text::ELSEWHERE,
        _ if Some(entry.id) == play.on_board.id() => Text::PLAYING_NOW,
        true => Text::FINISHED,
        false => Text::UNFINISHED,
    };
    let mut facts = vec![
        host.say(&Phrase::new(Text::DATE).number("date", entry.played)),
        variant_name(host, entry.start.variant),
        moves(host, result.turn),
    ];
    facts.extend(purpose(entry, host));
    let days_result = || play.daily_attempt(entry.start.seed.as_ref()?);
    if entry.kind == Kind::Daily && days_result().is_some_and(|result| result.id != entry.id) {
        facts.push(host.word(Text::DAILY_OTHER));
    }
    facts.extend(entry.rivals.iter().map(|Rival { score, name }| {
        let text = match result.score.cmp(score) {
            _ if entry.ending.is_none() => Text::RACE_FRIEND,
            Ordering::Greater => Text::WON_AGAINST,
            Ordering::Equal => Text::RACE_TIED,
            Ordering::Less => Text::LOST_AGAINST,
        };
        let outcome = host.say(&Phrase::new(text).number("count", *score));
        let named = Phrase::new(Text::WITH_NAME).naming(&player_name(name));
        if name.is_empty() { outcome } else { host.say(&named.text("value", outcome)) }
    }));
    facts.extend((!entry.is_unaided()).then(|| host.word(Text::WITH_HELP)));
    let clock = entry.clock.as_ref().filter(|clock| clock.seconds > 0);
    facts.extend(clock.map(|clock| duration(clock.seconds)));
    let goal = entry.start.variant.goal();
    facts.extend(entry.time_to(goal).map(|win| {
        let phrase = Phrase::new(Text::WON_AFTER).text("time", duration(win.seconds));
        host.say(&phrase.number("turn", win.turn).text("goal", goal.value().to_string()))
    }));
    facts.extend(
        (entry.is_listed() && !entry.has_moves()).then(|| host.word(Text::MOVES_ON_OTHER_DEVICE)),
    );
    let name = Some(entry.name.value.trim()).filter(|name| !name.is_empty());
    node("p")
        .children(name.map(|name| node("bdi.game-name").text(name)))
        .child(node("strong").text(points(host, result.score)))
        .child(words("span.tag", host, state))
        // The no-break space keeps a dot from starting a line.
        .child(node("small").text(facts.join("\u{a0}· ")))
}

fn star(entry: &GameEntry, host: &Host) -> Node {
    node("button.star")
        .attr("aria-label", host.word(Text::STAR))
        .attr("aria-pressed", entry.star.value.to_string())
        .child(icons::star())
        .on_click(Message::History(history::Message::Star(entry.id, !entry.star.value)))
}

/// A game that was over and has been undone since has two scores. This is the one that is not its result.
fn earlier_ending(entry: &GameEntry, host: &Host) -> Option<Node> {
    let ending = entry.earlier_ending()?;
    let phrase = match ending == entry.result() {
        true => Phrase::new(Text::UNDONE_SINCE).number("count", entry.figures.score),
        false => Phrase::new(Text::EARLIER_ENDING).number("count", ending.score),
    };
    let replay = Message::Open(Page::Analysis(Subject::Ending(entry.id)));
    let watch = entry.has_moves().then(|| button(host, Text::WATCH_ENDING, replay));
    Some(node("div.earlier-ending").child(node("small").text(host.say(&phrase))).children(watch))
}

/// An attempt in a contest can end with moves left.
fn has_ended(entry: &GameEntry, play: &Play) -> bool {
    entry.figures.is_over || entry.kind == Kind::Contest && !play.library.is_in_play(entry.id)
}

fn purpose(entry: &GameEntry, host: &Host) -> Option<String> {
    Some(host.say(&Phrase::new(match entry.kind {
        Kind::Own | Kind::Elsewhere | Kind::Watching => return None,
        Kind::Daily => {
            let day = Date::text_in(entry.start.seed.as_ref()?).to_owned();
            return Some(host.say(&Phrase::new(Text::NAME_DAILY).text("date", day)));
        }
        Kind::Challenge => Text::CHALLENGE,
        Kind::Contest => Text::CONTEST,
        Kind::Loaded => Text::SHARED_GAME,
        Kind::Practice if entry.start.origin == Origin::SetUp => Text::SET_UP_GAME,
        Kind::Practice => Text::PRACTICE,
    })))
}

/// A game that is over or from elsewhere is watched, and any other is played on.
fn is_for_watching(entry: &GameEntry, play: &Play) -> bool {
    has_ended(entry, play) || entry.kind == Kind::Elsewhere
}

pub fn main_action(entry: &GameEntry, play: &Play, host: &Host) -> Node {
    if is_for_watching(entry, play) || !play.may_open(entry.id) {
        analyse(Subject::Saved(entry.id), play, host)
    } else {
        main_button(host, Text::RESUME, Message::Resume(entry.id))
    }
}

/// All but the main one and Delete.
pub fn actions(entry: &GameEntry, play: &Play, host: &Host) -> Node {
    let game = Subject::Saved(entry.id);
    let first = if is_for_watching(entry, play) {
        button(host, Text::OPEN, Message::Resume(entry.id))
    } else {
        analyse(game, play, host)
    };
    let share = Page::Share(game);
    let share = play.offers(share).then(|| button(host, Text::SHARE, Message::Open(share)));
    node("div.actions").children(play.may_open(entry.id).then_some(first)).children(share)
}

fn other_actions(entry: &GameEntry, history: &History, play: &Play, host: &Host) -> Vec<Node> {
    let can_delete = Some(entry.id) != play.on_board.id();
    let is_confirming = history.confirming == Some(entry.id) && can_delete;
    let message = if is_confirming {
        history::Message::CancelDelete
    } else {
        history::Message::Delete(entry.id)
    };
    let delete = button(host, Text::DELETE, Message::History(message))
        .attr("aria-expanded", is_confirming.to_string());
    let actions = if entry.has_moves() { actions(entry, play, host) } else { node("div.actions") };
    let mut nodes = vec![actions.children(can_delete.then_some(delete))];
    nodes.push(if is_confirming { confirmation(entry, host) } else { name_field(entry, host) });
    let times = play.splits_of(entry);
    nodes.extend((!times.is_empty()).then(|| splits(&times, host)));
    nodes
}

fn name_field(entry: &GameEntry, host: &Host) -> Node {
    let id = entry.id;
    let field = node("input")
        .attr("type", "text")
        .attr("dir", "auto")
        .attr("maxlength", NAME_LIMIT.to_string())
        .attr("value", &entry.name.value)
        .on_input(move |name| Some(Message::History(history::Message::Rename(id, name))));
    node("label").child(words("span", host, Text::GAME_NAME)).child(field)
}

fn confirmation(entry: &GameEntry, host: &Host) -> Node {
    let delete = Message::History(history::Message::Delete(entry.id));
    let note = entry.counts().then(|| words("small", host, Text::DELETE_NOTE));
    node("div.actions").attr("data-question", "").children(note).children([
        button(host, Text::DELETE_FOR_GOOD, delete).attr("class", "danger"),
        button(host, Text::KEEP, Message::History(history::Message::CancelDelete)),
    ])
}

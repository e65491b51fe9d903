//! The contest's page: how the last attempt went, the way into the next, the rules and the table.

use super::{banner, table};
use crate::app::Model;
use crate::app::contest::standing::Standing;
use crate::app::contest::telling::WayIn;
use crate::app::contest::{Contest, Message as Action};
use crate::app::menu::Message;
use crate::app::phrase::{Phrase, Text};
use crate::dom::host::Host;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::{button, duration, main_button, points, variant_name, words};
use crate::dom::world::now;
use crate::store::AttemptState;

/// The server's limit.
const NAME_LIMIT: &str = "40";

/// Each part keeps its place, so that an answer from the server never takes the field away.
pub fn view(model: &Model, host: &Host) -> Vec<Node> {
    let Some(contest) = &model.contest else { return Vec::new() };
    let standing = contest.standing.as_ref();
    let title = standing.map(|it| node("h3.contest-title").child(node("bdi").text(&it.title)));
    let is_loading = standing.is_none() && contest.trouble.is_none() && model.ticket().is_none();
    let parts = [
        Vec::from_iter(title.or(is_loading.then(|| words("p.waiting", host, Text::LOADING)))),
        vec![news(model, contest, host)],
        Vec::from_iter(standing.map(|it| rules(it, host))),
        way_in(model, contest, host),
        standing.map(|it| table::view(it, host)).unwrap_or_default(),
    ];
    parts.into_iter().map(|part| node("div.contest").children(part)).collect()
}

fn news(model: &Model, contest: &Contest, host: &Host) -> Node {
    let ticket = model.ticket().filter(|ticket| ticket.state != AttemptState::InPlay);
    let mut lines = Vec::new();
    if let Some(ticket) = &ticket {
        lines.push(node("strong").text(points(host, ticket.score)));
    }
    let mut phrases = model.attempt_news(now());
    phrases.extend(contest.trouble.clone());
    lines.extend(phrases.iter().map(|phrase| node("p").text(host.say(phrase))));
    if let Some(standing) = &contest.standing
        && let Some(place) = standing.place()
    {
        // The rank may be that of another attempt than the one above it.
        let is_its =
            ticket.is_some_and(|it| it.state == AttemptState::Accepted && it.score == place.score);
        let rank = Phrase::new(if is_its { Text::CONTEST_RANK } else { Text::CONTEST_BEST });
        let rank = rank.number("score", place.score).number("rank", place.rank);
        lines.push(node("b").text(host.say(&rank.number("count", standing.players))));
    }
    node("div.news").with("role", "status").children(lines)
}

fn rules(standing: &Standing, host: &Host) -> Node {
    let is_open = !standing.is_closed;
    // One who has played knows the rest, and wants the table in sight.
    let is_new = is_open && !standing.has_played();
    let attempts = match standing.attempts_left() {
        Some(left) => (left > 0).then(|| Phrase::new(Text::CONTEST_ATTEMPTS).number("count", left)),
        None => Some(Phrase::new(Text::CONTEST_UNLIMITED)),
    };
    let phrases = [
        standing.seconds.map(|it| Phrase::new(Text::CONTEST_TIME).text("time", duration(it))),
        attempts.filter(|_| is_open),
        is_new.then(|| Phrase::new(Text::CONTEST_UNAIDED)),
        (is_new && standing.attempts != Some(1)).then(|| Phrase::new(Text::CONTEST_BEST_COUNTS)),
        standing
            .ends
            .filter(|_| is_open)
            .map(|it| Phrase::new(Text::CONTEST_ENDS).number("moment", it)),
    ];
    let facts = phrases.iter().flatten().map(|phrase| host.say(phrase));
    let facts = [variant_name(host, standing.variant)].into_iter().chain(facts);
    node("ul.rules").children(facts.map(|fact| node("li").text(fact)))
}

fn way_in(model: &Model, contest: &Contest, host: &Host) -> Vec<Node> {
    let action = Message::Contest;
    match model.way_in() {
        Some(WayIn::Start) => start(contest, host),
        Some(WayIn::Resume) => {
            let left = model.seconds_left(now()).map(|left| banner::countdown(left, host));
            let can_end = model.ticket_in_play().is_some();
            let end = can_end.then(|| button(host, Text::CONTEST_HAND_IN, action(Action::HandIn)));
            let resume = main_button(host, Text::CONTEST_RESUME, action(Action::Play));
            vec![
                node("div.between").child(words("p", host, Text::CONTEST_IN_PLAY)).children(left),
                node("div.actions").child(resume).children(end),
            ]
        }
        Some(WayIn::Barred(why)) => vec![words("p.barred", host, why)],
        None if contest.failures > 0 => vec![button(host, Text::RETRY, action(Action::Retry))],
        None => Vec::new(),
    }
}

fn start(contest: &Contest, host: &Host) -> Vec<Node> {
    let standing = contest.standing.as_ref();
    let has_played = standing.is_some_and(Standing::has_played);
    let is_named = standing.and_then(|it| it.you.as_ref()).is_some_and(|you| you.is_named);
    // Attempts belong to the browser, so another name would not make another player.
    let name = if has_played || is_named {
        let name = Phrase::new(Text::CONTEST_PLAYING_AS).text("name", contest.name().to_owned());
        node("p.playing-as").text(host.say(&name))
    } else {
        node("label").child(words("span", host, Text::CONTEST_NAME)).child(name_field(contest))
    };
    let label = match has_played {
        _ if contest.is_starting() => Text::LOADING,
        true => Text::CONTEST_AGAIN,
        false => Text::CONTEST_START,
    };
    let mut nodes = vec![name, main_button(host, label, Message::Contest(Action::Play))];
    let is_timed = standing.is_some_and(|standing| standing.seconds.is_some());
    nodes
        .extend((is_timed && !has_played).then(|| words("p.note", host, Text::CONTEST_CLOCK_NOTE)));
    nodes
}

fn name_field(contest: &Contest) -> Node {
    node("input")
        .with("type", "text")
        .with("dir", "auto")
        .with("maxlength", NAME_LIMIT)
        .with("autocomplete", "nickname")
        .with("enterkeyhint", "go")
        .with("value", contest.name())
        .on_input(|name| Some(Message::Contest(Action::TypeName(name))))
}

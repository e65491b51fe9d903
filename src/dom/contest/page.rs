//! The contest's page: how the last attempt went, the way into the next, the rules and the table.

use game_2048_contest::ContestInfo;

use super::{banner, table};
use crate::app::contest::{Action, Contest, Message, WayIn};
use crate::app::phrase::{Phrase, Text};
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{button, duration, main_button, points, variant_name, words};
use crate::game::Variant;
use crate::library::{AttemptState, Library};

/// The server's limit.
const NAME_LIMIT: &str = "40";

/// Each part has a container even while it is empty. Otherwise an answer from the server would shift
/// the nodes, and the name field would be made again while the player types.
pub fn view(contest: &Contest, library: &Library, now: u64, host: &Host) -> Vec<Node> {
    let standing = contest.standing.as_ref();
    let title =
        standing.map(|it| node("h3.contest-title").child(node("bdi").text(&it.contest.title)));
    let is_loading =
        standing.is_none() && contest.trouble.is_none() && contest.ticket(library).is_none();
    let parts = [
        Vec::from_iter(title.or(is_loading.then(|| words("p.waiting", host, Text::LOADING)))),
        vec![news(contest, library, now, host)],
        Vec::from_iter(standing.map(|it| rules(&it.contest, contest, host))),
        way_in(contest, library, now, host),
        standing.map(|it| table::view(it, host)).unwrap_or_default(),
    ];
    parts.into_iter().map(|part| node("div.contest").children(part)).collect()
}

fn news(contest: &Contest, library: &Library, now: u64, host: &Host) -> Node {
    let ticket = contest.ticket(library).filter(|ticket| ticket.state != AttemptState::InPlay);
    let mut lines = Vec::new();
    if let Some(ticket) = &ticket {
        lines.push(node("strong").text(points(host, ticket.score)));
    }
    let mut phrases = contest.attempt_news(library, now);
    phrases.extend(contest.trouble.clone());
    lines.extend(phrases.iter().map(|phrase| node("p").text(host.say(phrase))));
    if let Some(standing) = &contest.standing
        && let Some(place) = contest.you().and_then(|you| you.place.as_ref())
    {
        // The rank is for the player's best attempt, which may not be the one whose score is above.
        let is_this_attempt =
            ticket.is_some_and(|it| it.state == AttemptState::Accepted && it.score == place.score);
        let rank =
            Phrase::new(if is_this_attempt { Text::CONTEST_RANK } else { Text::CONTEST_BEST });
        let rank = rank.number("score", place.score).number("rank", place.rank);
        lines.push(node("b").text(host.say(&rank.number("count", standing.players))));
    }
    node("div.news").attr("role", "status").children(lines)
}

fn rules(info: &ContestInfo, contest: &Contest, host: &Host) -> Node {
    let is_open = !info.is_closed;
    // A player who has had an attempt knows the basics, and would rather have the table in sight.
    let is_new = is_open && !contest.has_played();
    let attempts = match contest.attempts_left() {
        Some(left) => (left > 0).then(|| Phrase::new(Text::CONTEST_ATTEMPTS).number("count", left)),
        None => Some(Phrase::new(Text::CONTEST_UNLIMITED)),
    };
    let time = info.minutes.map(|minutes| duration((minutes * 60.0).round() as u64));
    let ends =
        info.ends.as_deref().filter(|_| is_open).map(|ends| js_sys::Date::parse(ends) as u64);
    let phrases = [
        time.map(|time| Phrase::new(Text::CONTEST_TIME).text("time", time)),
        attempts.filter(|_| is_open),
        is_new.then(|| Phrase::new(Text::CONTEST_UNAIDED)),
        (is_new && info.attempts != Some(1)).then(|| Phrase::new(Text::CONTEST_BEST_COUNTS)),
        ends.map(|ends| Phrase::new(Text::CONTEST_ENDS).number("moment", ends)),
    ];
    let variant = Variant { size: info.size, rules: info.rules };
    let facts = phrases.iter().flatten().map(|phrase| host.say(phrase));
    let facts = [variant_name(host, variant)].into_iter().chain(facts);
    node("ul.rules").children(facts.map(|fact| node("li").text(fact)))
}

fn way_in(contest: &Contest, library: &Library, now: u64, host: &Host) -> Vec<Node> {
    let action = Message::Act;
    match contest.way_in(library) {
        Some(WayIn::Start) => start(contest, host),
        Some(WayIn::Resume) => {
            let left = contest.seconds_left(library, now).map(|left| banner::countdown(left, host));
            let can_end = contest.ticket_in_play(library).is_some();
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
    let has_played = contest.has_played();
    let is_named = contest.you().is_some_and(|you| you.is_named);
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
    let mut nodes = vec![name, main_button(host, label, Message::Act(Action::Play))];
    let is_timed = contest.standing.as_ref().is_some_and(|it| it.contest.minutes.is_some());
    nodes
        .extend((is_timed && !has_played).then(|| words("p.note", host, Text::CONTEST_CLOCK_NOTE)));
    nodes
}

fn name_field(contest: &Contest) -> Node {
    node("input")
        .attr("type", "text")
        .attr("dir", "auto")
        .attr("maxlength", NAME_LIMIT)
        .attr("autocomplete", "nickname")
        .attr("enterkeyhint", "go")
        .attr("value", contest.name())
        .on_input(|name| Some(Message::Act(Action::TypeName(name))))
}

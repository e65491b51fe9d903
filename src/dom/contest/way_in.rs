//! The controls of the contest's page: starting, ending, and saying who plays.

use game_2048_contest::Phase;

use super::banner;
use super::race::code;
use crate::app::contest::{Action, Contest, Message, WayIn};
use crate::app::phrase::{Phrase, Text};
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{button, main_button, words};
use crate::library::Library;

/// The server's limit.
const NAME_LIMIT: &str = "40";

pub fn view(contest: &Contest, library: &Library, host: &Host) -> Vec<Node> {
    let with_clock = |text| {
        let left = contest.seconds_left().map(|left| banner::countdown(left, host));
        node("div.between").child(words("p", host, text)).children(left)
    };
    match contest.way_in(library) {
        Some(WayIn::Start) => start(contest, host),
        Some(WayIn::Resume) => {
            let resume = main_button(host, Text::CONTEST_RESUME, Message::Act(Action::Play));
            let end = button(host, Text::CONTEST_END, Message::Act(Action::End));
            vec![with_clock(Text::CONTEST_IN_PLAY), node("div.actions").child(resume).child(end)]
        }
        Some(WayIn::Wait) if contest.can_start_round() => {
            let is_first = contest.phase() == Some(Phase::Lobby);
            let label = if is_first { Text::RACE_START } else { Text::RACE_NEXT_ROUND };
            vec![main_button(host, label, Message::Act(Action::StartRound))]
        }
        Some(WayIn::Wait) if contest.phase() == Some(Phase::Running) => {
            vec![with_clock(Text::RACE_OTHERS_PLAY)]
        }
        Some(WayIn::Wait) if contest.attempt().is_some() => {
            vec![words("p.note", host, Text::RACE_WAIT_NEXT)]
        }
        Some(WayIn::Wait) => vec![words("p.barred", host, Text::RACE_WAIT)],
        Some(WayIn::Barred(why)) => vec![words("p.barred", host, why)],
        None => Vec::new(),
    }
}

fn start(contest: &Contest, host: &Host) -> Vec<Node> {
    let has_played = !contest.is_changing_player && contest.you().is_some_and(|you| you.used > 0);
    let label = match has_played {
        _ if contest.is_starting() => Text::LOADING,
        _ if contest.race().is_some() => Text::RACE_JOIN,
        true => Text::CONTEST_AGAIN,
        false => Text::CONTEST_START,
    };
    let is_timed = contest.standing.as_ref().is_some_and(|it| it.contest.minutes.is_some());
    let starts_clock = is_timed && !has_played && contest.race().is_none();
    let earlier =
        contest.you().and_then(|you| you.name.clone()).filter(|_| contest.is_changing_player);
    let handover = earlier.map(|name| Phrase::new(Text::CONTEST_HANDOVER).text("name", name));
    let nodes = [
        contest.known_name().is_none().then(|| name_field(contest, host)),
        Some(main_button(host, label, Message::Act(Action::Play))),
        contest
            .is_changing_player
            .then(|| button(host, Text::CANCEL, Message::Act(Action::ChangePlayer(false)))),
        handover.map(|warning| node("p.playing-as").text(host.say(&warning))),
        starts_clock.then(|| words("p.note", host, Text::CONTEST_CLOCK_NOTE)),
    ];
    nodes.into_iter().flatten().collect()
}

fn name_field(contest: &Contest, host: &Host) -> Node {
    let field = node("input")
        .attr("type", "text")
        .attr("dir", "auto")
        .attr("maxlength", NAME_LIMIT)
        .attr("autocomplete", "nickname")
        .attr("enterkeyhint", "go")
        .attr("value", &contest.typed_name)
        .on_input(|name| Some(Message::Act(Action::TypeName(name))));
    node("label").child(words("span", host, Text::CONTEST_NAME)).child(field)
}

/// Who is playing, with the ways to become somebody else and to go on elsewhere.
pub fn identity(contest: &Contest, library: &Library, host: &Host) -> Vec<Node> {
    let Some(name) = contest.known_name() else { return Vec::new() };
    let playing_as = Phrase::new(Text::CONTEST_PLAYING_AS).text("name", name.to_owned());
    let mut nodes = vec![node("p.playing-as").text(host.say(&playing_as))];
    if !contest.is_guest() {
        return nodes;
    }
    let not_you = contest
        .can_change_player(library)
        .then(|| button(host, Text::CONTEST_NOT_YOU, Message::Act(Action::ChangePlayer(true))));
    let transfer = button(host, Text::CONTEST_TRANSFER, Message::Act(Action::MoveToOtherDevice));
    nodes.push(node("div.actions").children(not_you).child(transfer));
    if let (Some(digits), Some(standing)) = (&contest.transfer_code, &contest.standing) {
        let how = code(Text::CONTEST_TRANSFER_HOW, &standing.join, digits, host);
        nodes.push(how.attr("role", "alert").attr_if(true, "data-outcome"));
    }
    nodes
}

//! A drill in play. It is laid out as an exercise is.

use super::naming::{name, with_target};
use crate::app::page::{Page, Subject};
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::Message;
use crate::app::screens::drills::Title;
use crate::app::screens::drills::practice::{
    Message as Control, Outcome, Practice, wants_verdicts,
};
use crate::app::screens::drills::tally::Tally;
use crate::dom::browser::host::Host;
use crate::dom::markup::advice::overlay;
use crate::dom::markup::live_board::{direction_buttons, live_region, playable_board};
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::verdict::{Explanation, graded_move, percent};
use crate::dom::markup::widgets::{button, figure, main_button, percentage, switch, words};

pub fn view(practice: &Practice, play: &Play, host: &Host) -> Vec<Node> {
    let drill = &practice.drill;
    let heading = node("div.task")
        .child(node("p.note").child(node("bdi").text(name(drill, host))))
        .child(node("p").attr("id", "task").text(with_target(Text::MAKE_TILE, drill, host)));
    let marks = overlay(practice.attempt.position().board(), 0, []);
    let has_coach = play.config.features.coach;
    let verdicts = wants_verdicts(play);
    let toggle =
        switch(host, Text::VERDICTS, verdicts, Message::Drill(Control::WantVerdicts(!verdicts)));
    let controls = node("div.sections")
        .child(answer(practice, verdicts, host))
        .child(actions(practice, play, host))
        .child(rates(practice, play, host))
        .children(has_coach.then_some(toggle))
        .child(words("p.note", host, Text::DRILL_NOTE))
        .child(words("p.note keys-note", host, Text::DRILL_KEYS))
        .child(direction_buttons(host, |way| Message::Drill(Control::Move(way))));
    let phase = match practice.outcome {
        None => "playing",
        Some(Outcome::Lost) => "wrong",
        Some(Outcome::Made) => "solved",
    };
    let parts = [
        heading,
        playable_board(Text::DRILL_KEYS, marks, host),
        controls,
        live_region(&practice.spoken, host),
    ];
    vec![node("div.beside exercise drill").attr("data-phase", phase).children(parts)]
}

/// How the attempt ended, and the verdict on its last move unless that made the tile.
fn answer(practice: &Practice, wants_verdicts: bool, host: &Host) -> Node {
    let news = match (practice.outcome, &practice.failure) {
        (Some(Outcome::Made), _) => with_target(Text::MADE_TILE, &practice.drill, host),
        (Some(Outcome::Lost), _) => with_target(Text::DRILL_LOST, &practice.drill, host) + " ",
        (None, Some(cause)) => host.say(&Phrase::new(Text::COACH_FAILED).because(cause)),
        (None, None) => String::new(),
    };
    let answer = node("p.answer").attr("role", "status").child(node("span").text(news));
    let is_judged = wants_verdicts && practice.outcome != Some(Outcome::Made);
    let Some((board, appraisal, verdict)) = practice.last_verdict().filter(|_| is_judged) else {
        return answer;
    };
    let why = Explanation::new(&board, practice.drill.rules, appraisal, &verdict, host);
    let why = node("span").text(format!(" {}", why.text));
    answer
        .child(graded_move(Text::SAY_GRADE, &verdict, host))
        .children((!verdict.is_perfect()).then_some(why))
}

/// The first button is always there, so that the focus can stay on it.
fn actions(practice: &Practice, play: &Play, host: &Host) -> Node {
    let again = if practice.outcome.is_some() { main_button } else { button };
    let can_analyse = play.config.features.coach && play.offers(Page::Analysis(Subject::Unsaved));
    let analyse = button(host, Text::ANALYSE, Message::Analyse)
        .attr_if(practice.outcome.is_none(), "disabled");
    let retry = practice
        .failure
        .as_ref()
        .map(|_| button(host, Text::RETRY, Message::Drill(Control::Retry)));
    node("div.actions")
        .child(again(host, Text::GO_AGAIN, Message::Drill(Control::Again)))
        .children(can_analyse.then_some(analyse))
        .children(retry)
}

fn rates(practice: &Practice, play: &Play, host: &Host) -> Node {
    let tally = Tally::of(practice.drill.id(), &play.library);
    let count = Phrase::new(Text::SHARE_OF_GAMES)
        .number("count", tally.successes)
        .number("games", tally.attempts);
    let own = (
        Text::YOU,
        tally.percent(),
        if tally.attempts > 0 { host.say(&count) } else { String::new() },
    );
    let coach = match (&practice.drill.title, practice.coach_chance()) {
        (Title::Shipped(shipped), _) => Some((
            Text::THE_COACH,
            Some(shipped.coach_percent.into()),
            host.word(Text::RATE_MEASURED),
        )),
        (Title::Own(_), _) if !play.config.features.coach => None,
        (Title::Own(_), chance) => {
            let is_exact = chance.is_some_and(|(_, is_exact)| is_exact);
            let basis = host.word(if is_exact { Text::RATE_EXACT } else { Text::RATE_ESTIMATED });
            Some((Text::THE_COACH, chance.map(|(chance, _)| percent(chance)), basis))
        }
    };
    let rate = |(name, percent, basis): (Text, Option<u64>, String)| {
        let value = node("span").text(percent.map_or("–".to_owned(), |it| percentage(host, it)));
        figure(host, name, node("dd").child(value).child(node("small").text(format!(" {basis}"))))
    };
    node("dl.figures").children([own].into_iter().chain(coach).map(rate))
}

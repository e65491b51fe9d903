//! The buttons that step through a game or a line, and the speed of playing it.

use crate::app::phrase::{Phrase, Text};
use crate::app::screens::Message as ScreenMessage;
use crate::app::screens::analysis::playback::{
    self, LONGEST_WAIT_MS, Playback, STEADY_SPEEDS, Speed,
};
use crate::app::screens::analysis::{Analysis, Message};
use crate::dom::browser::host::Host;
use crate::dom::markup::icons::icon;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{Choice, choices, main_button, number};

pub fn view(analysis: &Analysis, host: &Host) -> Node {
    let (game, is_in_line) = (analysis.shown(), analysis.line.is_some());
    // A button that is disabled for real would lose the focus at the end of the game.
    let step = |key, strokes, message: Message, is_possible: bool| {
        let button =
            node("button").attr("aria-label", host.word(key)).attr("title", host.word(key));
        button.attr_if(!is_possible, "aria-disabled").child(icon(strokes)).on_click(message)
    };
    let play = Message::Playback(playback::Message::PlayOrPause);
    let main = match (is_in_line, analysis.playback.is_playing()) {
        (true, _) => main_button(host, Text::BACK_TO_GAME, Message::BackToGame),
        (false, true) => main_button(host, Text::PAUSE, play),
        (false, false) => main_button(host, Text::PLAY, play)
            .attr_if(game.last_turn() == game.first_turn(), "aria-disabled"),
    };
    let (backward, forward) = (playback::Message::Backward, playback::Message::Forward);
    let has_mistakes = analysis.has_coach && !analysis.judging.steps.is_empty();
    let previous = step(
        Text::PREVIOUS_MISTAKE,
        "m11 5-7 7 7 7m8-14v9m0 5v.1",
        Message::PreviousMistake,
        analysis.previous_mistake().is_some(),
    );
    let next = step(
        Text::NEXT_MISTAKE,
        "m13 5 7 7-7 7M5 5v9m0 5v.1",
        Message::NextMistake,
        analysis.next_mistake().is_some(),
    );
    node("div.transport")
        .attr("dir", "ltr")
        .children(has_mistakes.then_some(previous))
        .child(step(
            Text::STEP_BACK,
            "m15 5-7 7 7 7",
            Message::Playback(backward),
            game.position().turn() > game.first_turn(),
        ))
        .child(main.attr("dir", "auto"))
        .child(step(
            Text::STEP_FORWARD,
            "m9 5 7 7-7 7",
            Message::Playback(forward),
            game.next_move().is_some(),
        ))
        .children(has_mistakes.then_some(next))
}

pub fn speeds(playback: &Playback, host: &Host) -> Node {
    let speeds = STEADY_SPEEDS.map(Speed::Steady).into_iter();
    let speeds = speeds.chain(playback.has_times.then_some(Speed::Real)).map(|speed| Choice {
        label: match speed {
            Speed::Steady(moves_a_second) => number(host, moves_a_second.into()),
            Speed::Real => host.word(Text::REAL_PACE),
        },
        about: None,
        is_chosen: speed == playback.speed,
        message: ScreenMessage::Analysis(Message::Playback(playback::Message::Speed(speed))),
    });
    let note = (playback.speed == Speed::Real).then(|| {
        let phrase =
            Phrase::new(Text::REAL_PACE_NOTE).number("limit", (LONGEST_WAIT_MS / 1000).into());
        node("p.note").text(host.say(&phrase))
    });
    node("div").child(choices(host, Text::MOVES_A_SECOND, speeds)).children(note)
}

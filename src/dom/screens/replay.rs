use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::Message;
use crate::app::screens::replay::{
    LONGEST_WAIT_MS, Message as Control, Replay, STEADY_SPEEDS, Speed,
};
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{Choice, button, choices, duration, main_button, number, points};
use crate::library::Start;

pub fn view(replay: &Replay, play: &Play, host: &Host) -> Vec<Node> {
    let game = &replay.copy.game;
    let progress = Phrase::new(Text::MOVE_OF).number("turn", replay.turn());
    let progress = host.say(&progress.number("turns", game.last_turn()));
    let score = points(host, game.position().score());
    // As on any media player, forwards is to the right in every language. The keys agree with that.
    let scrubber = node("input")
        .attr("type", "range")
        .attr("dir", "ltr")
        .attr("min", game.first_turn().to_string())
        .attr("max", game.last_turn().to_string())
        .attr("value", replay.turn().to_string())
        .attr("aria-label", host.word(Text::REPLAY))
        .attr("aria-valuetext", &progress)
        .on_input(|turn| Some(Message::Replay(Control::Seek(turn.parse().ok()?))));
    let step = |key, sign, control| {
        button(host, key, Message::Replay(control)).attr("aria-label", host.word(key)).text(sign)
    };
    let toggle = if replay.is_playing() { Text::PAUSE } else { Text::PLAY };
    let speeds = STEADY_SPEEDS.map(Speed::Steady).into_iter();
    let speeds = speeds.chain(replay.has_times.then_some(Speed::Real)).map(|speed| Choice {
        label: match speed {
            Speed::Steady(moves_a_second) => number(host, moves_a_second.into()),
            Speed::Real => host.word(Text::REAL_PACE),
        },
        about: None,
        is_chosen: speed == replay.speed,
        message: Message::Replay(Control::Speed(speed)),
    });
    let can_play_on = !game.position().is_over()
        && (play.config.features.undo || replay.is_at_end())
        && play.config.allows(&Start::of(game));
    let play_on = button(host, Text::PLAY_ON, Message::PlayOn);
    let time = replay.has_times.then(|| node("span").text(duration(replay.seconds())));
    let facts = node("p.between").child(node("span").text(progress)).children(time);
    let note = (replay.speed == Speed::Real).then(|| {
        let phrase =
            Phrase::new(Text::REAL_PACE_NOTE).number("limit", (LONGEST_WAIT_MS / 1000).into());
        node("p.note").text(host.say(&phrase))
    });
    let controls = node("div.sections")
        .child(facts.child(node("b").text(score)))
        .child(scrubber)
        .child(node("div.transport").attr("dir", "ltr").children([
            step(Text::STEP_BACK, "‹", Control::Backward),
            main_button(host, toggle, Message::Replay(Control::PlayOrPause)),
            step(Text::STEP_FORWARD, "›", Control::Forward),
        ]))
        .child(choices(host, Text::MOVES_A_SECOND, speeds))
        .child(play_on.attr_if(!can_play_on, "disabled"))
        .children(note);
    let board = node("div.board").attr("role", "grid").attr("aria-label", host.word(Text::BOARD));
    vec![node("div.beside").child(board).child(controls)]
}

//! A lesson or a puzzle in play. `DialogView` draws the tiles into its board.

use super::feedback;
use crate::app::links::{self, Sendable};
use crate::app::page::Page;
use crate::app::phrase::Text;
use crate::app::screens::learn::course::COURSE;
use crate::app::screens::learn::exercise::{Exercise, Phase, Source};
use crate::app::screens::learn::moments::Moment;
use crate::app::screens::learn::{Failure, Learning, Message as Control};
use crate::app::screens::{Message, share};
use crate::app::streak::KeptDays;
use crate::dom::browser::host::Host;
use crate::dom::markup::advice::{arrow, overlay};
use crate::dom::markup::live_board::{direction_buttons, live_region, playable_board};
use crate::dom::markup::streak::streak_badge;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{button, folded, main_button, selectable, words};
use crate::dom::play::frame::CLOSE_ACTION;
use crate::dom::screens::day_result;
use crate::dom::screens::navigation::link;
use crate::dom::screens::scene::Scene;

pub fn view(learning: &Learning, scene @ Scene { host, .. }: Scene) -> Vec<Node> {
    let Some(exercise) = learning.shown() else {
        return vec![placeholder(learning.failure.as_ref(), host)];
    };
    let task = feedback::task(&exercise.source, host);
    let heading = node("div.task")
        .attr("aria-live", "polite")
        .child(node("p.note").text(feedback::name(&exercise.source, host)))
        .child(node("p").attr("id", "task").text(&task));
    let answer = if learning.is_behind() {
        host.word(Text::LOADING)
    } else {
        feedback::answer(exercise, host)
    };
    let answer = node("p.answer").attr("role", "status").text(answer);
    let sendable = sendable(exercise, task, scene);
    let controls = node("div.sections")
        .child(node("div").child(pips(exercise)).child(answer).children(streak(exercise, scene)))
        .child(actions(exercise, sendable.as_ref(), scene))
        .child(direction_buttons(host, |way| Message::Learn(Control::Move(way))));
    let phase = match exercise.phase {
        Phase::Playing | Phase::Shown(_) => "playing",
        Phase::Wrong { .. } => "wrong",
        Phase::Solved | Phase::SolvedEarlier => "solved",
    };
    let parts = [heading, board(exercise, host), controls, live_region(&learning.spoken, host)];
    let mut nodes = vec![node("div.beside exercise").attr("data-phase", phase).children(parts)];
    nodes.extend(sendable.map(|(key, it)| folded(host, [selectable(host, key, it.text)])));
    nodes
}

/// "Loading…", or why there is no exercise. It is a `section` and not a `div`, so that the exercise
/// gets new elements when it comes.
fn placeholder(failure: Option<&Failure>, host: &Host) -> Node {
    let said =
        failure.map_or_else(|| host.word(Text::LOADING), |failure| host.say(&failure.phrase));
    let way_on = failure.map(|failure| match failure.can_retry {
        true => main_button(host, Text::RETRY, Message::Learn(Control::RetryLoading)),
        false => link(Page::Puzzles, host),
    });
    let said =
        node(if failure.is_some() { "p" } else { "p.waiting" }).attr("role", "status").text(said);
    node("section.sections").child(said).children(way_on)
}

fn board(exercise: &Exercise, host: &Host) -> Node {
    let shown = if let Phase::Shown(way) = exercise.phase { Some(way) } else { None };
    let arrows = shown.map(|way| {
        let arrow = arrow("button", host, way, Text::GRADE_BEST).attr("tabindex", "-1");
        arrow.on_click(Message::Learn(Control::Move(way)))
    });
    let marks = overlay(&exercise.board, feedback::ringed(exercise), arrows);
    playable_board(Text::EXERCISE_KEYS, marks, host)
}

/// The streak that solving the day's puzzle has kept.
fn streak(exercise: &Exercise, Scene { play, host, .. }: Scene) -> Option<Node> {
    let Source::Bank { day: Some(day), .. } = exercise.source else { return None };
    let days = || KeptDays::new(&play.library).streak(day);
    exercise.phase.is_solved().then(|| streak_badge(days(), host))
}

/// A dot for each move. The answer beside them has the same in words.
fn pips(exercise: &Exercise) -> Node {
    let pips = exercise.marks.iter().enumerate().map(|(index, &mark)| {
        node("i").attr("data-mark", (mark as u64).to_string()).attr_if(
            index < exercise.moves_made() || exercise.phase == Phase::SolvedEarlier,
            "data-made",
        )
    });
    node("div.pips").attr("aria-hidden", "true").children(pips)
}

/// The first button is always there, so that the focus can stay on it.
fn actions(exercise: &Exercise, sendable: Option<&(Text, Sendable)>, scene: Scene) -> Node {
    let Scene { play, host, .. } = scene;
    let show = || button(host, Text::SHOW_MOVE, Message::Learn(Control::ShowMove));
    let go_on = |key| main_button(host, key, Message::Learn(Control::GoOn));
    let send = sendable
        .map(|(key, it)| button(host, *key, Message::Share(share::Message::Send(it.clone()))));
    let buttons = match (exercise.phase, exercise.source) {
        (Phase::Playing | Phase::Shown(_), _) => [Some(show()), send],
        (Phase::Wrong { .. }, _) => [Some(go_on(Text::RETRY)), Some(show())],
        (_, Source::Lesson(index, _)) if index + 1 == COURSE.len() => [
            Some(words("button.primary", host, Text::TO_GAME).attr("data-action", CLOSE_ACTION)),
            None,
        ],
        (_, Source::Lesson(..)) => [Some(go_on(Text::NEXT_LESSON)), None],
        (_, Source::Moment(_)) if Moment::waiting(&play.library).is_empty() => {
            [Some(go_on(Text::DONE)), None]
        }
        (_, Source::Bank { day: Some(day), .. })
            if play.offers(Page::Today) && play.daily_attempt(&day.daily_seed()).is_none() =>
        {
            [Some(main_button(host, Text::PLAY_DAILY, Message::PlayDaily)), send]
        }
        _ => [Some(go_on(Text::NEXT_PUZZLE)), send],
    };
    let again = (exercise.phase == Phase::SolvedEarlier)
        .then(|| button(host, Text::SOLVE_AGAIN, Message::Learn(Control::SolveAgain)));
    node("div.actions").children(buttons.into_iter().flatten()).children(again)
}

/// The result of a day's puzzle once it is solved, and otherwise a link to the puzzle.
fn sendable(exercise: &Exercise, task: String, scene: Scene) -> Option<(Text, Sendable)> {
    let Source::Bank { number, day, .. } = exercise.source else { return None };
    let result =
        day.filter(|_| exercise.phase.is_solved()).and_then(|day| day_result::text(day, scene));
    let sendable = match result {
        Some(text) => (Text::SEND_RESULT, Sendable { text, caption: String::new() }),
        None => (
            Text::SEND_PUZZLE,
            Sendable { text: links::puzzle(scene.site, number as u64)?, caption: task },
        ),
    };
    scene.play.config.features.share.then_some(sendable)
}

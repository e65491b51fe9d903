//! What the coach shows: arrows on the board, and its words in the message area.

use std::rc::Rc;

use web_sys::EventTarget;

use crate::app::assist::{self, Advice};
use crate::app::input::buttons::Button;
use crate::app::model::Model;
use crate::app::phrase::{Phrase, Text};
use crate::board::Direction;
use crate::dom::browser::host::Host;
use crate::dom::browser::listeners::Listeners;
use crate::dom::browser::nodes::{find, window};
use crate::dom::markup::advice::{self, about, arrow, because};
use crate::dom::markup::tree::{Drawn, Node, node};
use crate::dom::markup::widgets::{frame_button, progress};
use crate::dom::runtime::Runtime;
use game_2048_coach::hint::Hint;
use game_2048_coach::verdict::Grade;

/// A move that has not been played yet is no mistake, so a hint calls it risky.
const GRADES: [(Grade, Text); 5] = [
    (Grade::Best, Text::GRADE_BEST),
    (Grade::Equal, Text::GRADE_EQUAL),
    (Grade::Weak, Text::GRADE_WEAK),
    (Grade::Mistake, Text::GRADE_RISKY),
    (Grade::Blunder, Text::GRADE_RISKY),
];

pub struct AssistView {
    /// On top of the board.
    layer: Drawn,
    /// In the message area.
    caption: Drawn,
}

impl AssistView {
    pub fn attach(runtime: &Rc<Runtime>, listeners: &mut Listeners) -> Self {
        // Any key or click stops autoplay, and a swipe does so by taking the game over. These
        // capture, so that they run before the listener that starts autoplay.
        let (window, frame) = (window(&runtime.element), &runtime.frame.outer);
        let ways: [(&EventTarget, _, _); 3] =
            [(&window, "keydown", true), (frame, "keydown", false), (frame, "click", false)];
        for (target, name, needs_page_keys) in ways {
            let runtime = runtime.clone();
            listeners.capture(target, name, move |_| {
                let is_for_us = !needs_page_keys || runtime.play().config.page_keys;
                if is_for_us && runtime.model().assist.is_autoplaying() {
                    runtime.send(assist::Message::StopAutoplay);
                }
            });
        }
        let [layer, caption] =
            [".assist", ".caption"].map(|it| Drawn::new(find(&runtime.frame.game, it)));
        Self { layer, caption }
    }

    pub fn draw(&mut self, runtime: &Runtime) {
        // Until the coach is first asked, the layer stays empty and costs a move nothing.
        if runtime.model().assist.is_at_board() || !self.layer.is_empty() {
            let (layer, caption) = view(&runtime.model(), &runtime.host);
            self.layer.draw(layer);
            self.caption.draw(caption);
        }
    }
}

/// The nodes for the layer, and those for the caption.
fn view(model: &Model, host: &Host) -> (Vec<Node>, Vec<Node>) {
    let hint = model.assist.shown().unwrap_or_default();
    let (status, control) = status(model, host).unzip();
    // A hint has a reason. Autoplay's arrow has none, because the game announces those moves itself.
    let sentences = explain(&hint, host).unwrap_or_else(|| status.into_iter().collect());

    // A tap on an arrow plays that move. Keys and screen readers have their own ways to do so.
    let arrows = graded(&hint).map(|(direction, grade)| {
        let action = Button::Move(direction).action();
        arrow("button", host, direction, grade).attr("tabindex", "-1").attr("data-action", action)
    });
    let ringed = hint.reason.map_or(0, |reason| reason.cells);
    let overlay = advice::overlay(model.play.game().position().board(), ringed, arrows);
    // The caption can be hidden behind a notice, so a screen reader gets the words from the layer.
    let live = node("p.advice").attr("aria-live", "polite").attr("aria-atomic", "true");
    let spans = sentences.iter().map(|sentence| node("span").text(sentence));
    let words =
        (!sentences.is_empty()).then(|| node("p").attr("aria-hidden", "true").children(spans));
    let caption = words.into_iter().chain(control.flatten()).collect();
    (vec![live.text(sentences.join(" ")), overlay], caption)
}

/// The hint's directions with the names of their grades, the best first.
fn graded(hint: &Hint) -> impl Iterator<Item = (Direction, Text)> {
    GRADES.into_iter().flat_map(move |(grade, name)| {
        let has_grade = move |way: &Direction| hint.grades[*way as usize] == Some(grade);
        Direction::ALL.into_iter().filter(has_grade).map(move |way| (way, name))
    })
}

/// The best move, the reason for it, and then the other moves.
fn explain(hint: &Hint, host: &Host) -> Option<Vec<String>> {
    let reason = because(host, &hint.reason?);
    let mut grades = graded(hint).map(|(direction, grade)| {
        host.say(&about(host, Text::SAY_GRADE, direction).text("grade", host.word(grade)))
    });
    let caveat = if hint.is_rough { host.word(Text::ROUGH_HINT) + " " } else { String::new() };
    Some([caveat + &grades.next()?, reason].into_iter().chain(grades).collect())
}

/// What the coach is doing, if that needs saying, and the button or the progress bar for it.
fn status(model: &Model, host: &Host) -> Option<(String, Option<Node>)> {
    match (&model.assist.advice, model.assist.download_percent) {
        (Advice::None, _) => None,
        (Advice::Failed(cause), _) => {
            let failure = host.say(&Phrase::new(Text::COACH_FAILED).because(cause));
            Some((failure, Some(frame_button(host, Button::Retry))))
        }
        (_, Some(percent)) => {
            let bar = progress(host, Text::COACH_LOADING, percent.into(), 100);
            Some((host.word(Text::COACH_LOADING), Some(bar)))
        }
        (Advice::Autoplay { .. }, None) => Some((host.word(Text::AUTOPLAY_RUNNING), None)),
        (Advice::AwaitingHint | Advice::Hint { .. }, None) => None,
    }
}

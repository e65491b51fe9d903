//! What the coach shows: arrows on the board, and its words in the place for messages.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::advice::{self, arrow, because};
use super::host::Host;
use super::listeners::{Listener, Phase};
use super::nodes::{find, window};
use super::runtime::Runtime;
use super::tree::{Drawn, Node, node};
use super::widgets::{frame_button, progress};
use crate::app::assist::{self, Stage};
use crate::app::phrase::{Phrase, Text};
use crate::app::play::buttons::Button;
use crate::app::{Message, Model};
use crate::board::Direction;
use game_2048_coach::question::{Grade, Hint};

const GRADES: [(Grade, Text); 4] = [
    (Grade::Best, Text::GRADE_BEST),
    (Grade::Equal, Text::GRADE_EQUAL),
    (Grade::Weak, Text::GRADE_WEAK),
    (Grade::Risky, Text::GRADE_RISKY),
];

/// A tap this soon after another, and this close to it, is the second half of a double tap.
const DOUBLE_TAP_MS: f64 = 500.0;
const DOUBLE_TAP_PIXELS: i32 = 30;

/// When and where a click was.
type Tap = (f64, i32, i32);

pub struct AssistView {
    layer: Drawn,
    caption: Drawn,
}

impl AssistView {
    pub fn attach(runtime: &Rc<Runtime>, listeners: &mut Vec<Listener>) -> Self {
        let (window, last_tap) = (window(&runtime.element), Rc::new(Cell::new(None)));
        for event in ["keydown", "pointerdown", "click"] {
            // On the way down, ahead of the game's own listeners, which may start autoplay.
            let mut listen = |target, needs_page_keys: bool| {
                let (heard, last_tap) = (runtime.clone(), last_tap.clone());
                let stop = move |event: &_| {
                    if !needs_page_keys || heard.model().config.page_keys {
                        hear_input(&heard, event, &last_tap);
                    }
                };
                listeners.push(Listener::add(&runtime.host, target, event, Phase::Capture, stop));
            };
            listen(&window, true);
            listen(&runtime.parts.frame, false);
        }
        let [layer, caption] =
            [".assist", ".caption"].map(|it| Drawn::new(find(&runtime.parts.game, it)));
        Self { layer, caption }
    }

    pub fn draw(&mut self, runtime: &Runtime) {
        // Until the coach is first asked, the layer stays empty and costs a move nothing.
        if runtime.model().assist.is_at_board() || !self.layer.is_empty() {
            let (layer, caption) = view(&runtime.model(), &runtime.host);
            self.layer.patch_children(layer, &mut Vec::new());
            self.caption.patch_children(caption, &mut Vec::new());
        }
    }
}

/// A double tap on a speed must neither stop autoplay nor press what lay under the dialog.
fn hear_input(runtime: &Runtime, event: &Event, last_tap: &Cell<Option<Tap>>) {
    let (kind, pointer) = (event.type_(), event.unchecked_ref::<PointerEvent>());
    if kind == "keydown" {
        return stop_autoplay(runtime);
    }
    let (time, x, y) = (event.time_stamp(), pointer.client_x(), pointer.client_y());
    let is_second = last_tap.get().is_some_and(|(then, from_x, from_y)| {
        time - then < DOUBLE_TAP_MS
            && (x - from_x).abs().max((y - from_y).abs()) < DOUBLE_TAP_PIXELS
    });
    if is_second && runtime.model().assist.autoplay.is_some() {
        return event.stop_propagation();
    }
    if kind == "click" && pointer.detail() > 0 && runtime.model().dialog.is_open() {
        last_tap.set(Some((time, x, y)));
    }
    stop_autoplay(runtime);
}

/// For any input at all. It sends no message unless one is needed, since every key comes here.
pub fn stop_autoplay(runtime: &Runtime) {
    if runtime.model().assist.autoplay.is_some() {
        runtime.send(Message::assist(assist::Message::StopAutoplay));
    }
}

fn view(model: &Model, host: &Host) -> (Vec<Node>, Vec<Node>) {
    let assist = &model.assist;
    let Hint { grades, reason, is_rough } = assist.shown().unwrap_or_default();
    let (mut arrows, mut spoken) = (Vec::new(), Vec::new());
    for (grade, name) in GRADES {
        for direction in Direction::ALL.into_iter().filter(|&it| grades[it as usize] == Some(grade))
        {
            // A tap plays the move. Keys and screen readers have their own ways to.
            let arrow = arrow("button", host, direction, name).with("tabindex", "-1");
            arrows.push(arrow.with("data-action", Button::Move(direction).action()));
            let phrase = Phrase::new(Text::SAY_GRADE)
                .text("direction", host.word(Text::of_direction(direction)))
                .text("grade", host.word(name));
            spoken.push(host.say(&phrase));
        }
    }
    let note = match (assist.stage, assist.download, assist.autoplay) {
        (Stage::Idle, ..) => None,
        (Stage::Failed, ..) => Some(Text::COACH_FAILED),
        (_, Some(_), _) => Some(Text::COACH_LOADING),
        (_, _, Some(_)) => Some(Text::AUTOPLAY_RUNNING),
        _ => None,
    };
    // Autoplay's moves are announced by the game, and its hints would drown them.
    let parts = match (reason, spoken.split_first()) {
        (Some(reason), Some((best, others))) => {
            let rough = if is_rough { host.word(Text::ROUGH_HINT) + " " } else { String::new() };
            [&[rough + best, because(host, &reason)], others].concat()
        }
        _ => Vec::from_iter(note.map(|it| host.say(&Phrase::new(it).because(&assist.failure)))),
    };
    let live = node("p.advice").with("aria-live", "polite").with("aria-atomic", "true");
    let (board, cells) = (model.game().position().board(), reason.map_or(0, |it| it.cells));
    let layer = vec![live.text(parts.join(" ")), advice::overlay(board, cells, arrows)];
    // A screen reader has the same words from the layer, which is never hidden.
    let spans = parts.iter().map(|part| node("span").text(part));
    let words = node("p").with("aria-hidden", "true").children(spans);
    let mut caption = Vec::from_iter((!parts.is_empty()).then_some(words));
    caption.extend(match (note, assist.download) {
        (Some(Text::COACH_FAILED), _) => Some(frame_button(host, Button::Retry)),
        (Some(note), Some(percent)) => Some(progress(host, note, percent.into(), 100)),
        _ => None,
    });
    (layer, caption)
}

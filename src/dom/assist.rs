//! What the coach shows: arrows on the board, and its words in the place for messages.

use std::rc::Rc;

use super::host::Host;
use super::listeners::{Listener, Phase};
use super::nodes::{find, window};
use super::runtime::Runtime;
use super::tree::{Drawn, Node, node};
use super::widgets::{self, arrow, frame_button, progress};
use crate::app::assist::grades::{Grade, grades};
use crate::app::assist::{self, Stage};
use crate::app::phrase::{Phrase, Text};
use crate::app::play::buttons::Button;
use crate::app::{Message, Model};
use crate::board::Direction;

const GRADES: [(Grade, Text); 4] = [
    (Grade::Best, Text::GRADE_BEST),
    (Grade::Good, Text::GRADE_GOOD),
    (Grade::Weak, Text::GRADE_WEAK),
    (Grade::Risky, Text::GRADE_RISKY),
];

pub struct AssistView {
    layer: Drawn,
    caption: Drawn,
}

impl AssistView {
    pub fn attach(runtime: &Rc<Runtime>, listeners: &mut Vec<Listener>) -> Self {
        let window = window(&runtime.element);
        for event in ["keydown", "pointerdown", "click"] {
            // On the way down, ahead of the game's own listeners, which may start autoplay.
            let mut listen = |target, needs_page_keys: bool| {
                let heard = runtime.clone();
                let stop = move |_: &_| {
                    if !needs_page_keys || heard.model().config.page_keys {
                        stop_autoplay(&heard);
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

/// For any input at all. It sends no message unless one is needed, since every key comes here.
pub fn stop_autoplay(runtime: &Runtime) {
    if runtime.model().assist.autoplay.is_some() {
        runtime.send(Message::Assist(assist::Message::StopAutoplay));
    }
}

fn view(model: &Model, host: &Host) -> (Vec<Node>, Vec<Node>) {
    let assist = &model.assist;
    let grades = assist.shown().map(grades).unwrap_or_default();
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
    let is_hint = assist.autoplay.is_none() && !spoken.is_empty();
    let said = note.map(|note| host.say(&Phrase::new(note).because(&assist.failure)));
    let said = if is_hint { Some(spoken.join(" ")) } else { said };
    let advice = node("p.advice").with("aria-live", "polite").with("aria-atomic", "true");
    let layer = vec![
        advice.text(said.clone().unwrap_or_default()),
        widgets::arrows(model.game().position().board(), arrows),
    ];
    // A screen reader has the same words from the layer, which is never hidden.
    let parts = if is_hint { spoken } else { Vec::from_iter(said.clone()) };
    let parts = parts.into_iter().map(|part| node("span").text(part));
    let mut caption =
        Vec::from_iter(said.map(|_| node("p").with("aria-hidden", "true").children(parts)));
    caption.extend(match (note, assist.download) {
        (Some(Text::COACH_FAILED), _) => Some(frame_button(host, Button::Retry)),
        (Some(note), Some(percent)) => Some(progress(host, note, percent.into(), 100)),
        _ => None,
    });
    (layer, caption)
}

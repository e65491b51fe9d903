//! Runs the tutor over the game's board.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, HtmlElement, ShadowRoot};

use super::companion::GAMEPAD_EVENT;
use super::outside::{self, GameHandle, Platform, detail};
use super::tree::Drawn;
use super::views;
use crate::app::companion::tutor::{Effect, Message, Speed, Tutor};
use crate::dom::OrReport;
use crate::dom::host::Host;
use crate::dom::listeners::Listeners;
use crate::dom::nodes::{add, window};

/// Dropping it stops autoplay, and takes the hint off the board.
#[wasm_bindgen]
pub struct TutorHandle {
    program: Rc<Program>,
    _listeners: Listeners,
}

struct Program {
    layer: HtmlElement,
    host: Host,
    game: GameHandle,
    platform: Platform,
    tutor: RefCell<Tutor>,
    drawn: RefCell<Drawn>,
}

#[wasm_bindgen(js_name = mountTutor)]
pub fn mount_tutor(
    root: &ShadowRoot,
    host: &Host,
    game: GameHandle,
    platform: Platform,
) -> TutorHandle {
    let layer = add(&root.query_selector(".stage").or_report().or_report(), "div", "tutor");
    let program = Rc::new(Program {
        tutor: RefCell::new(Tutor::new(outside::sight(&game.state()))),
        drawn: RefCell::new(Drawn::new(layer.clone(), "")),
        host: host.clone(),
        layer,
        game,
        platform,
    });
    let mut listeners = Listeners::new(host);
    let hear = |read: fn(&Event) -> Option<Message>| {
        let program = program.clone();
        Box::new(move |event| read(&event).into_iter().for_each(|message| program.send(message)))
    };
    let (element, answers): (Element, _) = (root.host(), program.platform.answers());
    listeners.add(
        &element,
        "game-change",
        hear(|it| Some(Message::Changed(outside::sight(&detail(it))))),
    );
    listeners.add(
        &answers,
        "download",
        hear(|it| Some(Message::Download(outside::percentage(it)))),
    );
    listeners.add(&answers, "answer", hear(|it| outside::answer(it).pop().map(Message::Answer)));
    listeners.add(&answers, "unanswered", hear(|_| Some(Message::Failed)));
    listeners.add(&answers, "tick", hear(|_| Some(Message::Tick)));
    let reworded = program.clone();
    listeners.add(root, "reword", Box::new(move |_| reworded.draw()));
    let has_page_keys = element.matches("[keys=page]").or_report();
    let inputs: EventTarget = if has_page_keys { window(root).into() } else { element.into() };
    for input in ["keydown", "pointerdown", "click", GAMEPAD_EVENT] {
        // Ahead of the game's own listeners, whose work may be to start autoplay.
        listeners.add_capturing(&inputs, input, hear(|_| Some(Message::Input)));
    }
    TutorHandle { program, _listeners: listeners }
}

#[wasm_bindgen]
impl TutorHandle {
    pub fn hint(&self) {
        self.program.send(Message::Hint);
    }

    pub fn autoplay(&self, speed: usize) {
        Speed::ALL.get(speed).into_iter().for_each(|&it| self.program.send(Message::Autoplay(it)));
    }
}

impl Program {
    fn draw(&self) {
        let nodes = views::tutor(&self.tutor.borrow(), &self.host);
        self.drawn.borrow_mut().patch_children(nodes, &mut Vec::new());
    }

    fn send(&self, message: Message) {
        let effect = self.tutor.borrow_mut().update(message, self.game.is_paused());
        self.draw();
        match effect {
            Some(Effect::Ask { question, patient }) => self.platform.consult(&question, patient),
            Some(Effect::Withdraw) => self.platform.withdraw(),
            Some(Effect::MarkHinted) => self.game.hinted(),
            Some(Effect::Play { direction, hurried }) => {
                self.game.autoplay(direction.name(), hurried)
            }
            Some(Effect::Tick(milliseconds)) => self.platform.tick(milliseconds),
            None => {}
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.layer.remove();
    }
}

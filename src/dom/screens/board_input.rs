//! Keys and swipes for a board in the dialog: an exercise's, a drill's or the analysis's.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, PointerEvent};

use crate::app::input::command::Command;
use crate::app::input::keys::KeyPress;
use crate::app::input::swipe::{Gesture, Swipes};
use crate::app::play::Play;
use crate::app::screens::analysis::keys::Focus;
use crate::app::screens::drills::form;
use crate::app::screens::drills::practice::{self, Practice};
use crate::app::screens::{Message, Screen, analysis, learn};
use crate::board::Direction;
use crate::dom::browser::listeners::Listeners;
use crate::dom::browser::nodes::{key_event, target_within};
use crate::dom::play::input::{POINTER_EVENTS, gesture_of, read_key};
use crate::dom::runtime::Runtime;

const BOARD: &str = ".playable";
/// A lesson, a puzzle or a drill. As in the game, a swipe may begin anywhere on its page.
const EXERCISE: &str =
    "[data-page=lesson] .screen,[data-page=puzzle] .screen,[data-page=drill] .screen";
/// These use the letters and the arrows themselves.
const FIELDS: &str = "[type=text],[readonly],textarea,select";

pub fn listen(runtime: &Rc<Runtime>, listeners: &mut Listeners) {
    let (dialog, swipes) = (&runtime.frame.dialog, Rc::new(RefCell::new(Swipes::default())));
    let listener = runtime.clone();
    listeners.on(dialog, "keydown", move |event| {
        if let Some(message) = key(event, &listener) {
            listener.send(message);
        }
    });
    for name in POINTER_EVENTS {
        let (listener, swipes) = (runtime.clone(), swipes.clone());
        listeners.on(dialog, name, move |event| {
            let direction = swipe(event.unchecked_ref(), &mut swipes.borrow_mut());
            let message = direction.and_then(|way| slide(listener.model().dialog.screen()?, way));
            if let Some(message) = message {
                listener.send(message);
            }
        });
    }
    // A drag of the mouse ends in a click, which must not press the cell under it.
    let clicked = swipes.clone();
    listeners.capture(dialog, "click", move |event| {
        let is_by_pointer = event.unchecked_ref::<PointerEvent>().detail() > 0;
        if is_by_pointer && clicked.borrow().swiped() && takes_swipes(event) {
            event.stop_propagation();
        }
    });
    // Otherwise the browser pans, or starts an invisible fling that swallows the next tap. A finger
    // that only trembles on a button must still press it.
    listeners.on(dialog, "touchmove", move |event| {
        let is_swipe = swipes.borrow().swiped() || target_within(event, "button,label").is_none();
        if event.cancelable() && is_swipe && takes_swipes(event) {
            event.prevent_default();
        }
    });
}

/// Whether a finger here moves the tiles. Beside the board it scrolls, if there is more to see.
fn takes_swipes(event: &Event) -> bool {
    let fits = |page: HtmlElement| page.scroll_height() <= page.client_height() + 1;
    target_within(event, BOARD).is_some()
        || target_within(event, EXERCISE).is_some_and(fits)
            && target_within(event, FIELDS).is_none()
}

fn slide(screen: &Screen, direction: Direction) -> Option<Message> {
    match screen {
        Screen::Exercise(_) => Some(Message::Learn(learn::Message::Move(direction))),
        Screen::Drill(_) => Some(Message::Drill(practice::Message::Move(direction))),
        Screen::Analysis(..) => Some(Message::Analysis(analysis::Message::Try(direction))),
        _ => None,
    }
}

fn key(event: &Event, runtime: &Runtime) -> Option<Message> {
    let event = key_event(event)?;
    if target_within(event, FIELDS).is_some() {
        let submits = event.key() == "Enter" && target_within(event, ".drill-form input").is_some();
        return submits.then_some(Message::DrillForm(form::Message::Start));
    }
    let focus = [
        (BOARD, Focus::Board),
        ("button,summary,[type=checkbox]", Focus::Button),
        ("input", Focus::Input),
    ]
    .into_iter()
    .find(|(selector, _)| target_within(event, selector).is_some())
    .map_or(Focus::Elsewhere, |(_, focus)| focus);
    let model = runtime.model();
    let (screen, play) = (model.dialog.screen()?, &model.play);
    let (message, is_held_move) = read_key(event, |press| {
        let command = press.meaning(play.config.features, play.settings());
        let message = match screen {
            Screen::Exercise(_) => in_exercise(press, command, focus).map(Message::Learn),
            Screen::Drill(practice) => {
                in_drill(press, command, focus, practice, play).map(Message::Drill)
            }
            Screen::Analysis(_, analysis) => {
                analysis::keys::meaning(press, focus, analysis, play).map(Message::Analysis)
            }
            _ => None,
        };
        (message, matches!(command, Some(Command::KeepMoving(_))))
    });
    let message = message?;
    event.prevent_default();
    // In an exercise, a key that is held down would play the next move unseen.
    (!is_held_move || !matches!(screen, Screen::Exercise(_))).then_some(message)
}

fn in_exercise(press: &KeyPress, command: Option<Command>, focus: Focus) -> Option<learn::Message> {
    use learn::Message::{GoOn, Move, Read, ShowMove, TryAgain};
    match command {
        Some(Command::Move(direction) | Command::KeepMoving(direction)) => Some(Move(direction)),
        Some(Command::Read(reading)) => Some(Read(reading)),
        Some(Command::Undo) => Some(TryAgain),
        Some(Command::Hint) => Some(ShowMove),
        _ => (press.key == "Enter" && focus != Focus::Button).then_some(GoOn),
    }
}

fn in_drill(
    press: &KeyPress,
    command: Option<Command>,
    focus: Focus,
    practice: &Practice,
    play: &Play,
) -> Option<practice::Message> {
    use practice::Message::{Again, Move, Read};
    match command {
        Some(Command::Move(direction) | Command::KeepMoving(direction)) => Some(Move(direction)),
        Some(Command::Read(reading)) => Some(Read(reading)),
        _ => {
            let goes_on =
                press.key == "Enter" && focus != Focus::Button && practice.outcome.is_some();
            (goes_on || press.shortcut(play.settings()) == Some(b'r')).then_some(Again)
        }
    }
}

fn swipe(event: &PointerEvent, swipes: &mut Swipes) -> Option<Direction> {
    let (gesture, touch) = match gesture_of(event) {
        (Gesture::Land, touch) if !takes_swipes(event) => (Gesture::Cancel, touch),
        other => other,
    };
    swipes.track(gesture, touch)
}

//! Sound, vibration and gamepads. They follow the game through its public events.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, Element, Event, EventTarget, GamepadButton, Navigator};

use super::outside::{GameHandle, Platform, detail, tiles};
use crate::app::companion::cue::{Cue, Note};
use crate::app::companion::gamepad::{Gamepad, Sample};
use crate::app::settings::Settings;
use crate::dom::OrReport;
use crate::dom::host::{Host, get};
use crate::dom::listeners::Listeners;
use crate::dom::nodes::window;

/// Tells the tutor of a press, which the DOM has no event for.
pub const GAMEPAD_EVENT: &str = "game-2048-gamepad";
/// Moves that come faster, as autoplay's can, would be one harsh buzz.
const CUE_GAP_MS: f64 = 50.0;

/// Dropping it silences the game and stops all polling.
#[wasm_bindgen]
pub struct CompanionHandle {
    _listeners: Listeners,
}

struct Companion {
    element: Element,
    game: GameHandle,
    platform: Platform,
    navigator: Navigator,
    /// The element's `state` before the latest change.
    state: RefCell<JsValue>,
    moved_at: Cell<f64>,
    audio: RefCell<Option<AudioContext>>,
    gamepads: RefCell<Vec<Gamepad>>,
}

#[wasm_bindgen]
pub fn accompany(
    element: Element,
    host: &Host,
    game: GameHandle,
    platform: Platform,
) -> CompanionHandle {
    let window = window(&element);
    let companion = Rc::new(Companion {
        state: RefCell::new(game.state()),
        navigator: window.navigator(),
        moved_at: Cell::new(0.0),
        audio: RefCell::default(),
        gamepads: RefCell::default(),
        element,
        game,
        platform,
    });
    let mut listeners = Listeners::new(host);
    let mut on = |target: &EventTarget, event, handler: fn(&Companion, &Event)| {
        let companion = companion.clone();
        listeners.add(target, event, Box::new(move |event| handler(&companion, &event)));
    };
    let element = &companion.element;
    on(element, "game-move", |companion, event| {
        if event.time_stamp() - companion.moved_at.replace(event.time_stamp()) >= CUE_GAP_MS {
            companion
                .give(|| Cue::of_turn(&tiles(&companion.state.borrow()), &tiles(&detail(event))));
        }
    });
    on(element, "game-win", |companion, _| companion.give(|| Cue::Win));
    on(element, "game-over", |companion, _| companion.give(|| Cue::Over));
    on(element, "game-change", |companion, event| drop(companion.state.replace(detail(event))));
    // A swipe moves before the lift, and only a lift lets Safari start sound.
    on(element, "pointerup", |companion, _| {
        drop(companion.audio.borrow().as_ref().map(AudioContext::resume))
    });
    on(&window, "gamepadconnected", |companion, _| companion.poll());
    on(&companion.platform.answers(), "frame", |companion, _| companion.poll());
    companion.poll();
    CompanionHandle { _listeners: listeners }
}

impl Companion {
    fn give(&self, cue: impl Fn() -> Cue) {
        let settings = Settings(self.game.settings());
        if self.game.is_paused() {
            return;
        }
        // iOS has no `vibrate`.
        if settings.has("vibration") && get(&self.navigator, "vibrate").is_function() {
            self.navigator.vibrate_with_duration(cue().vibration());
        }
        if settings.has("sound") && !self.element.has_attribute("muted") {
            // A device that cannot play sound is no reason to stop the game.
            let _ = self.play(&cue().notes());
        }
    }

    fn play(&self, notes: &[Note]) -> Result<(), JsValue> {
        let audio = self.audio.take().map_or_else(AudioContext::new, Ok)?;
        self.audio.replace(Some(audio.clone()));
        drop(audio.resume()?);
        for note in notes {
            let (tone, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
            let start = audio.current_time() + note.start;
            tone.frequency().set_value(note.hertz);
            // A sudden start or stop would click.
            envelope.gain().set_value_at_time(0.0, start)?;
            envelope.gain().linear_ramp_to_value_at_time(note.volume, start + 0.008)?;
            envelope.gain().exponential_ramp_to_value_at_time(0.0005, start + note.length)?;
            tone.connect_with_audio_node(&envelope)?
                .connect_with_audio_node(&audio.destination())?;
            tone.start_with_when(start)?;
            tone.stop_with_when(start + note.length)?;
        }
        Ok(())
    }

    /// Asks for the next frame only while a gamepad is connected.
    fn poll(&self) {
        // A frame's permissions policy can forbid gamepads.
        let slots = self.navigator.get_gamepads().unwrap_or_default();
        let connected: Vec<_> = slots.iter().filter(JsValue::is_object).collect();
        if connected.is_empty() {
            return self.gamepads.borrow_mut().clear();
        }
        self.platform.frame();
        self.gamepads.borrow_mut().resize_with(connected.len(), Gamepad::default);
        let is_over = get(&self.state.borrow(), "over").is_truthy();
        for (index, device) in connected.iter().enumerate() {
            let action =
                self.gamepads.borrow_mut()[index].poll(sample(device.unchecked_ref()), is_over);
            if let Some(action) = action
                && self.element.matches("[keys=page],:focus-within").or_report()
            {
                self.element.dispatch_event(&Event::new(GAMEPAD_EVENT).or_report()).or_report();
                self.game.act(action);
            }
        }
    }
}

fn sample(device: &web_sys::Gamepad) -> Sample {
    let is_pressed = |button: JsValue| button.unchecked_ref::<GamepadButton>().pressed();
    Sample {
        buttons: device.buttons().iter().map(is_pressed).collect(),
        stick: [0, 1].map(|axis| device.axes().get(axis).as_f64().unwrap_or(0.0)),
    }
}

impl Drop for Companion {
    fn drop(&mut self) {
        drop(self.audio.take().map(|audio| audio.close()));
    }
}

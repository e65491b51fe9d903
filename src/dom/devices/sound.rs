//! Plays the model's cues, as sound and as vibration.

use std::cell::OnceCell;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::app::Effect;
use crate::app::devices::cue::Note;
use crate::dom::listeners::{Listener, Phase};
use crate::dom::nodes::window;
use crate::dom::runtime::Runtime;
use crate::dom::values::get;

/// Dropping it silences the game.
#[derive(Default)]
pub struct Speaker {
    audio: OnceCell<AudioContext>,
}

impl Speaker {
    pub fn attach(runtime: &Runtime, listeners: &mut Vec<Listener>) -> Rc<Self> {
        let speaker = Rc::new(Self::default());
        let listener = speaker.clone();
        // A swipe moves before the lift, and only a lift lets Safari start sound.
        let resume = move |_: &_| drop(listener.audio.get().map(AudioContext::resume));
        let Runtime { host, element, .. } = runtime;
        listeners.push(Listener::add(host, element, "pointerup", Phase::Bubble, resume));
        speaker
    }

    pub fn carry_out(&self, runtime: &Runtime, effects: &[Effect]) {
        for effect in effects {
            match effect {
                // A device that cannot play sound is no reason to stop the game.
                Effect::Sound(cue) => drop(self.play(&cue.notes())),
                Effect::Vibrate(cue) => {
                    let navigator = window(&runtime.element).navigator();
                    // iOS has no `vibrate`.
                    if get(&navigator, "vibrate").is_function() {
                        navigator.vibrate_with_duration(cue.vibration());
                    }
                }
                _ => {}
            }
        }
    }

    fn play(&self, notes: &[Note]) -> Result<(), JsValue> {
        let audio = self.audio.get().cloned().map_or_else(AudioContext::new, Ok)?;
        let audio = self.audio.get_or_init(|| audio);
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
}

impl Drop for Speaker {
    fn drop(&mut self) {
        drop(self.audio.get().map(AudioContext::close));
    }
}

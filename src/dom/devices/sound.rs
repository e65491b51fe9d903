//! Plays the model's cues, as sound and as vibration.

use crate::app::Effect;
use crate::dom::platform::Platform;

pub fn carry_out(effect: &Effect, platform: &Platform) {
    match effect {
        Effect::Sound(cue) => {
            for note in cue.notes() {
                platform.play_note(note.hertz, note.start, note.length, note.volume);
            }
        }
        Effect::Vibrate(cue) => platform.vibrate(cue.vibration()),
        _ => {}
    }
}

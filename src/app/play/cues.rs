//! Decides when a move makes a sound or a vibration.

use super::state::Play;
use crate::app::context::Context;
use crate::app::cue::Cue;
use crate::app::effect::Effect;
use crate::app::motion::Entrance;
use crate::app::settings::Switch;

/// Moves that come faster than this, as autoplay's can, would be one harsh buzz.
const LEAST_GAP_MS: u64 = 50;

impl Play {
    /// Gives the cue for a move, here or in an exercise, and then those for what it led to.
    pub fn give_cues(&mut self, entrances: &[Entrance], outcomes: &[Cue], cx: &mut Context) {
        let sounds = self.settings().is_on(Switch::Sound) && !self.config.muted;
        let vibrates = self.settings().is_on(Switch::Vibration);
        if self.is_paused || !(sounds || vibrates) {
            return;
        }
        let now = cx.world.now();
        let is_too_soon = now.abs_diff(self.last_cue_at) < LEAST_GAP_MS;
        self.last_cue_at = now;
        let move_cue = (!is_too_soon).then(|| Cue::of_move(entrances));
        for &cue in move_cue.iter().chain(outcomes) {
            if sounds {
                cx.effects.push(Effect::Sound(cue));
            }
            if vibrates {
                cx.effects.push(Effect::Vibrate(cue));
            }
        }
    }
}

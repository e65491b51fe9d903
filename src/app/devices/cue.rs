//! How a turn sounds and feels.

use crate::app::play::motion::Entrance;
use crate::app::settings::Switch;
use crate::app::{Effect, Model, World};
use crate::board::Tile;

/// Moves that come faster than this, as autoplay's can, would be one harsh buzz.
const LEAST_GAP_MS: u64 = 50;
/// A major pentatonic scale, in semitones, so that any two merges sound well together.
const SCALE: [u32; 5] = [0, 2, 4, 7, 9];
const LOWEST_NOTE_HZ: f32 = 262.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Slide,
    /// The largest tile made.
    Merge(Tile),
    Win,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub hertz: f32,
    /// In seconds.
    pub start: f64,
    pub length: f64,
    pub volume: f32,
}

impl Model {
    /// iOS starts sound only in a tap, and the one on the switch may be the last before all the swipes.
    pub(in crate::app) fn sound_a_sample(&mut self) {
        if !self.config.muted {
            self.effects.push(Effect::Sound(Cue::Merge(Tile::TWO.doubled())));
        }
    }

    /// For the move that has just been played.
    pub(in crate::app) fn give_cues(&mut self, entrances: &[Entrance], world: &dyn World) {
        let endings = [
            self.celebrating.then_some(Cue::Win),
            self.game().position().is_over().then_some(Cue::Over),
        ];
        self.give_cues_with(entrances, &endings, world);
    }

    /// For a move on any board, with what it led to.
    pub(in crate::app) fn give_cues_with(
        &mut self,
        entrances: &[Entrance],
        endings: &[Option<Cue>],
        world: &dyn World,
    ) {
        let sounds = self.settings().is_on(Switch::Sound) && !self.config.muted;
        let vibrates = self.settings().is_on(Switch::Vibration);
        if self.paused || !sounds && !vibrates {
            return;
        }
        let now = world.now();
        let is_apart = now.abs_diff(std::mem::replace(&mut self.moved_at, now)) >= LEAST_GAP_MS;
        let of_move = is_apart.then(|| Cue::of_move(entrances));
        for &cue in [of_move].iter().chain(endings).flatten() {
            if sounds {
                self.effects.push(Effect::Sound(cue));
            }
            if vibrates {
                self.effects.push(Effect::Vibrate(cue));
            }
        }
    }
}

impl Cue {
    fn of_move(entrances: &[Entrance]) -> Self {
        let made = entrances.iter().filter_map(|entrance| match entrance {
            Entrance::Merge { halves, .. } => Some(halves.doubled()),
            _ => None,
        });
        made.max().map_or(Self::Slide, Self::Merge)
    }

    pub fn notes(self) -> Vec<Note> {
        let note = |degree: u32, start, length, volume| {
            let semitones = 12 * (degree / 5) + SCALE[degree as usize % 5];
            Note { hertz: LOWEST_NOTE_HZ * (semitones as f32 / 12.0).exp2(), start, length, volume }
        };
        let tune = |degrees: [u32; 4], step: f64| {
            (1..).zip(degrees).map(|(at, it)| note(it, f64::from(at) * step, 0.4, 0.07)).collect()
        };
        match self {
            Self::Slide => vec![note(0, 0.0, 0.06, 0.025)],
            // It sounds as the halves meet.
            Self::Merge(tile) => vec![note(tile.exponent().min(14).into(), 0.06, 0.2, 0.07)],
            Self::Win => tune([5, 7, 8, 10], 0.12),
            Self::Over => tune([4, 3, 2, 0], 0.2),
        }
    }

    /// In milliseconds.
    pub fn vibration(self) -> u32 {
        match self {
            Self::Slide => 6,
            Self::Merge(_) => 18,
            Self::Win | Self::Over => 120,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn five_doublings_are_an_octave() {
        let tile = Tile::from_value(32).unwrap();
        assert_eq!(Cue::Merge(tile).notes()[0].hertz, 2.0 * LOWEST_NOTE_HZ);
    }
}

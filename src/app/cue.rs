//! The sound and the vibration that go with a move.

use super::motion::Entrance;
use crate::board::Tile;

/// A major pentatonic scale, in semitones, so that any two merges sound well together.
const SCALE: [u32; 5] = [0, 2, 4, 7, 9];
const LARGE_TILE: u64 = 512;
const LOWEST_NOTE_HZ: f32 = 262.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Slide,
    /// It holds the largest tile that the move made.
    Merge(Tile),
    Win,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub hertz: f32,
    /// Seconds from now.
    pub start: f64,
    /// Seconds.
    pub length: f64,
    pub volume: f32,
}

impl Cue {
    pub fn of_move(entrances: &[Entrance]) -> Self {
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
            // It is delayed until the two tiles meet on the screen.
            Self::Merge(tile) => {
                let degree = tile.exponent().min(14).into();
                // A large tile also rings an octave lower, and for longer.
                let bass = (tile.value() >= LARGE_TILE).then(|| note(degree - 5, 0.06, 0.5, 0.07));
                [note(degree, 0.06, 0.2, 0.07)].into_iter().chain(bass).collect()
            }
            Self::Win => tune([5, 7, 8, 10], 0.12),
            Self::Over => tune([4, 3, 2, 0], 0.2),
        }
    }

    /// How long to vibrate, in milliseconds.
    pub fn vibration(self) -> u32 {
        match self {
            Self::Slide => 6,
            Self::Merge(tile) if tile.value() >= LARGE_TILE => 45,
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

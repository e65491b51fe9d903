//! How a turn sounds and feels.

/// A major pentatonic scale, in semitones, so that any two merges sound well together.
const SCALE: [u32; 5] = [0, 2, 4, 7, 9];
const LOWEST_NOTE_HZ: f32 = 262.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Slide,
    /// The largest tile made.
    Merge(u64),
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

impl Cue {
    /// The cue for a turn, from the tile values before and after it.
    pub fn of_turn(before: &[u64], after: &[u64]) -> Self {
        let count = |tiles: &[u64], value| tiles.iter().filter(|&&tile| tile == value).count();
        // A new tile never makes a value rarer, so the largest that got rarer was merged.
        let merged =
            before.iter().filter(|&&value| value > 0 && count(after, value) < count(before, value));
        merged.max().map_or(Self::Slide, |half| Self::Merge(2 * half))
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
            Self::Merge(tile) => vec![note(tile.ilog2().min(14), 0.06, 0.2, 0.07)],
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
    fn the_largest_merge_sets_the_note() {
        assert_eq!(Cue::of_turn(&[0, 8, 0, 2], &[8, 2, 4, 0]), Cue::Slide);
        assert_eq!(Cue::of_turn(&[2, 2, 0, 0], &[4, 0, 2, 0]), Cue::Merge(4));
        assert_eq!(Cue::of_turn(&[4, 4, 8, 8], &[8, 16, 0, 2]), Cue::Merge(16));
        assert_eq!(Cue::Merge(32).notes()[0].hertz, 2.0 * LOWEST_NOTE_HZ);
    }
}

//! Measures the time from one move to the next.

use crate::library::Clock;

/// After this long without a move the player counts as idle, and the time stops.
const IDLE_SECONDS: u64 = 30;
/// Moves are timed in steps of this many milliseconds, so that most times need one byte in a record.
const RESOLUTION_MS: u64 = 10;

/// Every `now` is in milliseconds since 1970.
#[derive(Default)]
pub struct Stopwatch {
    /// In seconds since 1970. `None` while it is stopped.
    started_at: Option<u64>,
    /// When the last move, undo or redo was made. It stays while the player is idle, so that a move
    /// after a long think has its real time.
    stepped_at: Option<u64>,
}

impl Stopwatch {
    pub fn is_running(&self) -> bool {
        self.started_at.is_some()
    }

    /// The time that has not been added to the game's clock yet.
    pub fn seconds(&self, now: u64) -> u64 {
        let elapsed = self.started_at.map_or(0, |start| (now / 1000).saturating_sub(start));
        elapsed.min(IDLE_SECONDS)
    }

    pub fn is_idle(&self, now: u64) -> bool {
        self.seconds(now) == IDLE_SECONDS
    }

    /// Adds the time so far to a game's clock, if it has one, and starts again from zero.
    pub fn lap(&mut self, clock: Option<&mut Clock>, now: u64) {
        if let Some(clock) = clock {
            clock.seconds += self.seconds(now);
        }
        self.started_at = Some(now / 1000);
    }

    pub fn note_step(&mut self, now: u64) {
        self.stepped_at = Some(now);
    }

    /// `None` if the stopwatch has been stopped since, or the device's clock has been set back.
    pub fn milliseconds_since_step(&self, now: u64) -> Option<u32> {
        // Rounding the two moments, and not their difference, keeps the sum of many times right.
        let steps = (now / RESOLUTION_MS).checked_sub(self.stepped_at? / RESOLUTION_MS)?;
        (steps * RESOLUTION_MS).try_into().ok()
    }

    /// Stops the game's clock, and goes on timing the next move.
    pub fn go_idle(&mut self) {
        self.started_at = None;
    }

    /// Stops, and forgets the time since the last lap and the last step.
    pub fn stop(&mut self) {
        *self = Self::default();
    }
}

//! The time played. It runs from one move to the next.

use crate::app::settings::Switch;
use crate::app::tasks::{Task, Timer};
use crate::app::{Model, World};
use crate::store::Win;

/// With no move for this long the player is idle, and the clock stands.
const IDLE_SECONDS: u64 = 30;

impl Model {
    /// `None` for a game that has not been timed from its start. `now` is in milliseconds.
    pub fn seconds_played(&self, now: u64) -> Option<u64> {
        let since = self.clocked_at.map_or(0, |then| (now / 1000).saturating_sub(then));
        Some(self.current.clock?.seconds + since.min(IDLE_SECONDS))
    }

    /// Counts the time up to this turn.
    pub(super) fn run_clock(&mut self, wins: bool, world: &dyn World) {
        let (now, position) = (world.now(), *self.game().position());
        if let (Some(seconds), Some(clock)) = (self.seconds_played(now), &mut self.current.clock) {
            clock.seconds = seconds;
            if wins {
                clock.win = Some(Win { seconds, turn: position.turn() });
            }
        }
        self.clocked_at = (!position.is_over()).then_some(now / 1000);
    }

    pub(in crate::app) fn stop_idle_clock(&mut self, world: &dyn World) {
        if self.clocked_at.is_some_and(|then| world.now() / 1000 >= then + IDLE_SECONDS) {
            self.run_clock(false, world);
            self.clocked_at = None;
        }
    }

    pub(in crate::app) fn clock_task(&self) -> Option<Task> {
        let is_ticking = self.clocked_at.is_some() && !self.dialog.is_open();
        (is_ticking && self.settings().is_on(Switch::Clock))
            .then_some(Task::Wait { timer: Timer::Clock, milliseconds: 500 })
    }
}

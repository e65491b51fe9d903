//! Switches animation off while moves come faster than the device can animate them.

/// A key that has waited this long shows that the device is behind.
const LATE_MS: f64 = 40.0;
/// Key presses that are closer together than this belong to one run.
const RUN_GAP_MS: f64 = 90.0;
/// On a board with more cells, one move animates dozens of tiles, which is slow.
pub const MOST_LIGHT_CELLS: usize = 25;
/// A program can play many moves between two frames. Only this many of them are animated.
const ANIMATIONS_PER_FRAME: u32 = 3;

#[derive(Default)]
pub struct Tempo {
    /// When the last key was pressed, by its own time stamp, which no busy thread can delay.
    pressed: f64,
    is_behind: bool,
    /// The next step comes from a key that was late, and is not animated.
    skips_next: bool,
    /// The browser's frame at the last step, and how many steps have come in that frame.
    frame: u32,
    draws: u32,
}

impl Tempo {
    /// Times are in milliseconds. Once behind, the rest of the run goes without motion too.
    pub fn note_key(&mut self, pressed: f64, now: f64, cells: usize) {
        let is_run = pressed - std::mem::replace(&mut self.pressed, pressed) < RUN_GAP_MS;
        self.is_behind =
            now - pressed > LATE_MS || is_run && (self.is_behind || cells > MOST_LIGHT_CELLS);
        self.skips_next = self.is_behind;
    }

    /// Call it once for each step that could be animated. `frame` changes with each browser frame.
    pub fn allows_motion(&mut self, frame: u32) -> bool {
        self.draws =
            if std::mem::replace(&mut self.frame, frame) == frame { self.draws + 1 } else { 1 };
        !std::mem::take(&mut self.skips_next) && self.draws <= ANIMATIONS_PER_FRAME
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each key has its time and its wait, and a frame of its own.
    fn motion_of(keys: &[(u32, u32)], side: usize) -> Vec<bool> {
        let mut tempo = Tempo::default();
        let mut press = |&(time, wait): &(u32, u32)| {
            tempo.note_key(time.into(), (time + wait).into(), side * side);
            tempo.allows_motion(time)
        };
        keys.iter().map(&mut press).collect()
    }

    #[test]
    fn a_late_key_stills_the_rest_of_its_run() {
        let keys = [(1000, 0), (1050, 0), (1100, 60), (1150, 0), (1400, 0)];
        assert_eq!(motion_of(&keys, 4), [true, true, false, false, true]);
    }

    #[test]
    fn a_run_on_a_large_board_is_still_from_its_second_key() {
        assert_eq!(motion_of(&[(1000, 0), (1050, 0), (1250, 0)], 8), [true, false, true]);
    }

    #[test]
    fn a_burst_is_told_by_frames_however_long_they_take() {
        let mut tempo = Tempo::default();
        let motion = [7, 7, 7, 7, 7, 8].map(|frame| tempo.allows_motion(frame));
        assert_eq!(motion, [true, true, true, false, false, true]);
    }
}

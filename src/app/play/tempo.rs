//! When moves come too fast for their motion, they are drawn without it.

/// A key that has waited this long shows that the device is behind.
const LATE_MS: f64 = 40.0;
/// Keys that are closer than this are one run.
const RUN_GAP_MS: f64 = 90.0;
/// On a board with a longer side, a move sets dozens of tiles going.
pub const LARGEST_LIGHT_SIDE: usize = 5;
/// A program, or a device that is catching up, plays many moves between two frames.
const DRAWS_A_FRAME: u32 = 3;

#[derive(Default)]
pub struct Tempo {
    /// When the last key was pressed, by its own time stamp, which no busy thread can delay.
    pressed: f64,
    is_behind: bool,
    skips_next: bool,
    frame: u32,
    draws: u32,
}

impl Tempo {
    /// Times are in milliseconds. Once behind, the rest of the run goes without motion too.
    pub fn note_key(&mut self, pressed: f64, now: f64, side: usize) {
        let is_run = pressed - std::mem::replace(&mut self.pressed, pressed) < RUN_GAP_MS;
        self.is_behind =
            now - pressed > LATE_MS || is_run && (self.is_behind || side > LARGEST_LIGHT_SIDE);
        self.skips_next = self.is_behind;
    }

    /// For each step that would be animated. `frame` counts those that the browser has drawn.
    pub fn allows_motion(&mut self, frame: u32) -> bool {
        self.draws =
            if std::mem::replace(&mut self.frame, frame) == frame { self.draws + 1 } else { 1 };
        !std::mem::take(&mut self.skips_next) && self.draws <= DRAWS_A_FRAME
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each key has its time and its wait, and a frame of its own.
    fn motion_of(keys: &[(u32, u32)], side: usize) -> Vec<bool> {
        let mut tempo = Tempo::default();
        let mut press = |&(time, wait): &(u32, u32)| {
            tempo.note_key(time.into(), (time + wait).into(), side);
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

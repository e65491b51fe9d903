//! What fingers, pens and mouse drags mean.

use crate::board::Direction;

/// A gesture of fewer CSS pixels than this is a tap.
const SWIPE_LENGTH: i32 = 24;
/// A diagonal gesture is unclear until it is this long. Its longer axis then decides.
const SURE_LENGTH: i32 = 56;
/// Fingers that land within this many milliseconds of each other are a pinch.
const PINCH_WINDOW: f64 = 150.0;

/// Where a pointer is at some moment, in CSS pixels and milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub pointer: i32,
    pub x: i32,
    pub y: i32,
    pub time: f64,
}

/// What a pointer has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Land,
    Drag,
    Lift,
    Cancel,
}

/// Recognises swipes in a stream of pointer events.
#[derive(Debug, Default)]
pub struct Swipes {
    /// Where each pointer landed, until it has moved the tiles or joined a pinch.
    undecided: Vec<Touch>,
    /// The first touch of each pointer that is still down. Their times show whether they are a pinch.
    down: Vec<Touch>,
    swiped: bool,
}

impl Swipes {
    /// Returns the direction of a swipe as soon as it is clear, and only once for each swipe.
    pub fn track(&mut self, gesture: Gesture, touch: Touch) -> Option<Direction> {
        match gesture {
            Gesture::Land => self.land(touch),
            Gesture::Drag => return self.drag(touch),
            Gesture::Lift => return self.lift(touch),
            Gesture::Cancel => self.cancel(touch.pointer),
        }
        None
    }

    fn land(&mut self, touch: Touch) {
        self.cancel(touch.pointer);
        self.swiped = false;
        let together = |other: &Touch| touch.time - other.time <= PINCH_WINDOW;
        if self.down.iter().any(together) {
            self.undecided.retain(|other| !together(other));
        } else {
            self.undecided.push(touch);
        }
        self.down.push(touch);
    }

    fn drag(&mut self, touch: Touch) -> Option<Direction> {
        self.decide(touch, false)
    }

    fn lift(&mut self, touch: Touch) -> Option<Direction> {
        let direction = self.decide(touch, true);
        self.cancel(touch.pointer);
        direction
    }

    fn cancel(&mut self, pointer: i32) {
        self.undecided.retain(|touch| touch.pointer != pointer);
        self.down.retain(|touch| touch.pointer != pointer);
    }

    /// Whether a pointer is down that may yet swipe.
    pub fn is_undecided(&self) -> bool {
        !self.undecided.is_empty()
    }

    /// Whether the last gesture was a swipe, in which case the click at its end is ignored.
    pub fn swiped(&self) -> bool {
        self.swiped
    }

    fn decide(&mut self, touch: Touch, lifted: bool) -> Option<Direction> {
        let index = self.undecided.iter().position(|start| start.pointer == touch.pointer)?;
        let start = self.undecided[index];
        let (across, down) = (touch.x - start.x, touch.y - start.y);
        let (longer, shorter) = (across.abs().max(down.abs()), across.abs().min(down.abs()));
        let clear = lifted || longer >= SURE_LENGTH || 2 * longer >= 3 * shorter;
        if longer < SWIPE_LENGTH || !clear {
            return None;
        }
        self.undecided.swap_remove(index);
        self.swiped = true;
        Some(direction_along(across.into(), down.into()))
    }
}

/// The direction of the longer axis of a movement, where `down` grows towards the last row.
pub fn direction_along(across: f64, down: f64) -> Direction {
    match (across.abs() >= down.abs(), across < 0.0, down < 0.0) {
        (true, true, _) => Direction::Left,
        (true, false, _) => Direction::Right,
        (false, _, true) => Direction::Up,
        (false, _, false) => Direction::Down,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(pointer: i32, x: i32, y: i32, time: f64) -> Touch {
        Touch { pointer, x, y, time }
    }

    fn landed(times: &[f64]) -> Swipes {
        let mut swipes = Swipes::default();
        for (pointer, &time) in (1..).zip(times) {
            swipes.land(at(pointer, 0, 0, time));
        }
        swipes
    }

    #[test]
    fn a_swipe_moves_once_and_before_the_lift() {
        let mut swipes = landed(&[0.0]);
        assert_eq!(swipes.drag(at(1, -23, 0, 5.0)), None);
        assert_eq!(swipes.drag(at(1, -24, 3, 10.0)), Some(Direction::Left));
        assert_eq!(swipes.drag(at(1, -24, 300, 20.0)), None);
        assert_eq!(swipes.lift(at(1, -24, 300, 30.0)), None);
        assert!(swipes.swiped());
    }

    #[test]
    fn a_diagonal_waits_until_it_is_long_or_lifted() {
        let mut swipes = landed(&[0.0]);
        assert_eq!(swipes.drag(at(1, 26, 24, 5.0)), None);
        assert_eq!(swipes.drag(at(1, 52, 56, 9.0)), Some(Direction::Down));
        assert_eq!(landed(&[0.0]).lift(at(1, 24, -26, 5.0)), Some(Direction::Up));
    }

    #[test]
    fn a_pinch_moves_nothing() {
        let mut swipes = landed(&[0.0, 150.0]);
        assert_eq!(swipes.lift(at(1, 90, 0, 300.0)), None);
        assert_eq!(swipes.lift(at(2, -90, 0, 300.0)), None);
    }

    #[test]
    fn a_resting_thumb_blocks_no_swipe_however_quick() {
        let mut swipes = landed(&[0.0, 151.0]);
        assert_eq!(swipes.lift(at(2, 90, 0, 190.0)), Some(Direction::Right));
        swipes.land(at(3, 0, 0, 210.0));
        assert_eq!(swipes.lift(at(3, 0, 90, 250.0)), Some(Direction::Down));
    }
}

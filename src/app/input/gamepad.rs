//! What a gamepad means. Buttons are numbered as in the W3C standard mapping.

use super::command::Command;
use super::swipe::direction_along;
use crate::board::Direction::{self, Down, Left, Right, Up};

const PAD: [(usize, Direction); 4] = [(12, Up), (13, Down), (14, Left), (15, Right)];
const BOTTOM_BUTTON: usize = 0;
const RIGHT_BUTTON: usize = 1;

/// A stick makes a move when it is pushed this far out.
const STICK_FIRES: f64 = 0.6;
/// It must come back this far before it can make another, or a tremble would count twice.
const STICK_REARMS: f64 = 0.3;

/// A gamepad's state in one frame.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    /// Whether each button is pressed.
    pub buttons: Vec<bool>,
    /// The left stick's two axes, each from −1 to 1.
    pub stick: [f64; 2],
}

/// Remembers the last sample, to tell a new press from one that is still held.
#[derive(Debug, Default)]
pub struct Gamepad {
    held: Vec<bool>,
    stick_is_out: bool,
}

impl Gamepad {
    /// What a new press asks for, if there was one.
    pub fn poll(&mut self, sample: Sample, is_over: bool) -> Option<Command> {
        let [x, y] = sample.stick;
        let reach = x.abs().max(y.abs());
        let fires = !self.stick_is_out && reach >= STICK_FIRES;
        self.stick_is_out = fires || self.stick_is_out && reach > STICK_REARMS;

        let before = std::mem::replace(&mut self.held, sample.buttons);
        let pressed =
            |button| self.held.get(button) == Some(&true) && before.get(button) != Some(&true);
        let by_pad = PAD.into_iter().find(|&(button, _)| pressed(button)).map(|(_, way)| way);
        match by_pad.or(fires.then(|| direction_along(x, y))) {
            Some(direction) => Some(Command::Move(direction)),
            None if pressed(RIGHT_BUTTON) => Some(Command::Undo),
            None => (is_over && pressed(BOTTOM_BUTTON)).then_some(Command::NewGame),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stick_moves_once_until_it_comes_back() {
        let mut pad = Gamepad::default();
        let pushes = [0.5, 0.7, 0.5, 0.9, 0.2, -0.8]
            .map(|x| pad.poll(Sample { stick: [x, 0.1], ..Sample::default() }, false));
        assert_eq!(
            pushes,
            [None, Some(Right), None, None, None, Some(Left)].map(|it| it.map(Command::Move))
        );
    }

    #[test]
    fn no_button_starts_a_new_game_in_the_middle_of_one() {
        let press = || Sample { buttons: vec![true], ..Sample::default() };
        assert_eq!(Gamepad::default().poll(press(), false), None);
        assert_eq!(Gamepad::default().poll(press(), true), Some(Command::NewGame));
    }
}

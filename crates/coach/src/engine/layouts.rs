//! The shapes of the coach's three networks. After a change here, they have to be trained again.

use super::network::{Layout, Run, Tuple, View, run};

const NONE: Run = run(0, 0, 0);

/// The first cells of a row and of the one below it.
const fn pair(row: usize, upper: u32, lower: u32) -> Tuple {
    [run(row, 0, upper), run(row + 1, 0, lower), NONE]
}

/// Tuples of five cells.
const FIVES: [Tuple; 4] = [pair(0, 4, 1), pair(1, 4, 1), pair(0, 3, 2), pair(1, 3, 2)];
/// Tuples of six cells.
const SIXES: [Tuple; 6] = [
    pair(0, 4, 2),
    pair(1, 4, 2),
    pair(0, 3, 3),
    pair(1, 3, 3),
    [run(0, 0, 2), run(1, 1, 3), run(2, 2, 1)],
    [run(0, 0, 4), run(1, 1, 1), run(2, 1, 1)],
];

/// Plays 4×4 as well as it can.
pub struct Expert;

impl Layout<4> for Expert {
    const VIEWS: [View; 2] =
        [View { floor: 0, bits: 3, tuples: &SIXES }, View { floor: 4, bits: 4, tuples: &FIVES }];
    const HORIZON: f32 = 3000.0;
}

/// Knows how 4×4 goes for a player who slips now and then. An expert recovers from almost
/// anything before 2048, and so cannot tell which moves cost an ordinary player the game.
pub struct Fallible;

impl Layout<4> for Fallible {
    const VIEWS: [View; 2] =
        [View { floor: 0, bits: 3, tuples: &FIVES }, View { floor: 4, bits: 3, tuples: &FIVES }];
    const HORIZON: f32 = 250.0;
}

/// Plays 3×3.
pub struct Small;

impl Layout<3> for Small {
    const VIEWS: [View; 2] = [
        View { floor: 0, bits: 3, tuples: &[pair(0, 3, 3)] },
        View { floor: 3, bits: 3, tuples: &[pair(0, 3, 3)] },
    ];
    const HORIZON: f32 = 300.0;
}

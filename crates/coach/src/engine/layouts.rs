//! The shapes of the coach's networks. After a change here, they have to be trained again.

use super::network::{Layout, Network, Output, Symmetry};
use super::packed::Packed;
use super::tuples::{Tuple, View, tuple};
use super::word;
use crate::question::LATE_SUM;

const FIVES: [Tuple; 4] =
    [tuple("####/#..."), tuple("..../####/#..."), tuple("###./##.."), tuple("..../###./##..")];
const SIXES: [Tuple; 6] = [
    tuple("####/##.."),
    tuple("..../####/##.."),
    tuple("###./###."),
    tuple("..../###./###."),
    tuple("##../.###/..#."),
    tuple("####/.#../.#.."),
];

/// Plays 4×4 as well as it can.
pub struct Expert;

impl Layout for Expert {
    type Board = Packed<4>;
    const VIEWS: [View; 2] =
        [View { floor: 0, bits: 3, tuples: &SIXES }, View { floor: 4, bits: 4, tuples: &FIVES }];
    const SYMMETRY: Symmetry = Symmetry::Summed;
    const OUTPUT: Output = Output::Linear;
    const HORIZON: f32 = 3000.0;
}

/// Knows how 4×4 goes for a player who slips now and then. An expert recovers from almost
/// anything before 2048, and so cannot tell which moves cost an ordinary player the game.
pub struct Fallible;

impl Layout for Fallible {
    type Board = Packed<4>;
    const VIEWS: [View; 2] =
        [View { floor: 0, bits: 3, tuples: &FIVES }, View { floor: 4, bits: 3, tuples: &FIVES }];
    const SYMMETRY: Symmetry = Symmetry::Summed;
    const OUTPUT: Output = Output::Linear;
    const HORIZON: f32 = 250.0;
}

/// Plays 3×3.
pub struct Small;

impl Layout for Small {
    type Board = Packed<3>;
    const VIEWS: [View; 2] = [
        View { floor: 0, bits: 3, tuples: &[tuple("###/###")] },
        View { floor: 3, bits: 3, tuples: &[tuple("###/###")] },
    ];
    const SYMMETRY: Symmetry = Symmetry::Summed;
    const OUTPUT: Output = Output::Linear;
    const HORIZON: f32 = 300.0;
}

/// Corrects the expert in the last two thousand moves before 32768. Most strong games are lost
/// there, and the expert seldom got so far in its training.
pub struct Late;

impl Late {
    /// A board that is this far past 32768 without having made it is like none that it has met.
    const LAST_SUM: u32 = 32_768 + 1024;

    /// What its weights are added to: the expert's outlook, put roughly on the scale of odds.
    pub fn head_start(expert: &Network<Expert>, slid: Packed<4>) -> f32 {
        5.0 * expert.sum(slid) - 2.0
    }

    /// Whether it is this network's turn.
    pub fn covers(board: Packed<4>) -> bool {
        word::count(board.0, 14) > 0
            && word::sum_from(board.0, 12) >= LATE_SUM
            && board.sum() < Self::LAST_SUM
    }
}

impl Layout for Late {
    type Board = Packed<4>;
    const VIEWS: [View; 2] = [
        View { floor: 0, bits: 3, tuples: &LATE_SMALL },
        View { floor: 4, bits: 4, tuples: &LATE_LARGE },
    ];
    const SYMMETRY: Symmetry = Symmetry::Oriented;
    const OUTPUT: Output = Output::Logistic;
    const HORIZON: f32 = 1000.0;

    fn is_won(board: Packed<4>) -> bool {
        word::count(board.0, word::LARGEST) > 0
    }
}

/// These cover the top left, where the small tiles have room.
const LATE_SMALL: [Tuple; 24] = [
    tuple("###./###./..../...."),
    tuple(".###/.###/..../...."),
    tuple("..../###./###./...."),
    tuple("..../.###/.###/...."),
    tuple("..../..../###./###."),
    tuple("##../##../##../...."),
    tuple(".##./.##./.##./...."),
    tuple("..##/..##/..##/...."),
    tuple("..../##../##../##.."),
    tuple("..../.##./.##./.##."),
    tuple("####/##../..../...."),
    tuple("####/..##/..../...."),
    tuple("##../####/..../...."),
    tuple("..##/####/..../...."),
    tuple("..../####/##../...."),
    tuple("..../####/..##/...."),
    tuple("##../##../#.../#..."),
    tuple("#.../#.../##../##.."),
    tuple(".##./.##./.#../.#.."),
    tuple(".#../.#../.##./.##."),
    tuple("####/.##./..../...."),
    tuple("###./##../#.../...."),
    tuple("#.../####/#.../...."),
    tuple(".###/..##/...#/...."),
];

/// These follow the chain from the bottom right to where its next tile is made.
const LATE_LARGE: [Tuple; 16] = [
    tuple("..../..../...#/####"),
    tuple("..../...#/..##/..##"),
    tuple("..../..../..##/.###"),
    tuple("..../..##/.###/...."),
    tuple("..../.#../####/...."),
    tuple("..../.#../##../##.."),
    tuple("..##/.###/..../...."),
    tuple("..../###./.##./...."),
    tuple("####/..../..../...."),
    tuple("..../####/..../...."),
    tuple("...#/...#/...#/...#"),
    tuple("..#./..#./..#./..#."),
    tuple(".#../.#../.#../.#.."),
    tuple("#.../#.../#.../#..."),
    tuple("##../##../..../...."),
    tuple("..../..../.##./.##."),
];

/// Plays 3×4, and 4×3 turned on its side.
pub struct ThreeByFour;

impl Layout for ThreeByFour {
    type Board = Packed<3, 4>;
    const VIEWS: [View; 2] = [
        View { floor: 0, bits: 3, tuples: &OBLONG_SMALL },
        View { floor: 4, bits: 3, tuples: &OBLONG_LARGE },
    ];
    const SYMMETRY: Symmetry = Symmetry::Oriented;
    const OUTPUT: Output = Output::Logistic;
    const HORIZON: f32 = 400.0;
}

const OBLONG_SMALL: [Tuple; 16] = [
    tuple("###./###./...."),
    tuple(".###/.###/...."),
    tuple("..../###./###."),
    tuple("..../.###/.###"),
    tuple("##../##../##.."),
    tuple(".##./.##./.##."),
    tuple("..##/..##/..##"),
    tuple("####/##../...."),
    tuple("####/..##/...."),
    tuple("##../####/...."),
    tuple("..##/####/...."),
    tuple("..../####/##.."),
    tuple("..../##../####"),
    tuple("###./##../#..."),
    tuple("#.../##../###."),
    tuple("#.../####/#..."),
];

const OBLONG_LARGE: [Tuple; 8] = [
    tuple("..../..##/####"),
    tuple("..../.###/.###"),
    tuple("..##/..##/..##"),
    tuple("..../###./###."),
    tuple(".###/.###/...."),
    tuple(".##./.##./.##."),
    tuple("##../##../##.."),
    tuple("####/##../...."),
];

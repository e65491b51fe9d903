//! Which files of trained weights a board needs. They are large, so each loads only when needed.

use game_2048_rules::board::{Board, Size};

/// The sum of 16384, 8192 and 4096, from which a game is late.
pub const LATE_SUM: u32 = 28_672;

/// A file of weights in `www/coach`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeightsFile {
    /// For 3×3 and 4×4.
    Main,
    /// For 4×4, from about two thousand moves before 32768.
    Late,
    /// For 3×4 and 4×3.
    ThreeByFour,
}

impl WeightsFile {
    /// Every file.
    pub const ALL: [Self; 3] = [Self::Main, Self::Late, Self::ThreeByFour];

    /// Its name, without `.bin`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Main => "weights",
            Self::Late => "weights-late",
            Self::ThreeByFour => "weights-3x4",
        }
    }

    /// The file with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|file| file.name() == name)
    }

    /// The file that all questions about this board need. Most sizes have none.
    pub fn for_board(board: &Board) -> Option<Self> {
        match (board.size().rows(), board.size().columns()) {
            (4, 4) | (3, 3) => Some(Self::Main),
            (3, 4) | (4, 3) => Some(Self::ThreeByFour),
            _ => None,
        }
    }

    /// The files that the strongest advice on this board needs.
    pub fn for_advice(board: &Board) -> Vec<Self> {
        let is_late = board.size() == Size::DEFAULT && board.sum() >= LATE_SUM.into();
        Self::for_board(board).into_iter().chain(is_late.then_some(Self::Late)).collect()
    }
}

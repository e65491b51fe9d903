//! Proves puzzles: minimax, against a dealer who may put a 2 or a 4 on any gap.

use game_2048_rules::board::{Board, Direction, Tile};

use super::grid::{Grid, bits};
use super::packed::Packed;
use super::word::{WordMap, exponents};
use crate::question::{Puzzle, Replies, Reply};

/// The exponent of the largest goal. Beyond it, packing a board would lower its tiles.
const LARGEST_GOAL: u8 = 14;

/// Searches for ways to force one goal, and remembers the boards that it has seen.
pub struct PuzzleSolver {
    goal: u8,
    known: WordMap<Bounds>,
    /// How many boards have been searched.
    pub work: u64,
}

/// How many moves a board that has slid is known to need for the goal.
#[derive(Clone, Copy)]
struct Bounds {
    more_than: u8,
    at_most: u8,
}

impl PuzzleSolver {
    /// A solver for the goal, and the board in the form that it takes. Returns `None` unless the
    /// board is 4×4 and does not have the goal yet.
    pub fn new(board: &Board, goal: Tile) -> Option<(Self, Packed<4>)> {
        let fits = goal.exponent() <= LARGEST_GOAL && board.top_tile() < Some(goal);
        let solver = Self { goal: goal.exponent(), known: WordMap::default(), work: 0 };
        Some((solver, Packed::new(board).filter(|_| fits)?))
    }

    /// The fewest moves that force the goal, up to `most`.
    pub fn shortest(&mut self, board: Packed<4>, most: u8) -> Option<u8> {
        (1..=most).find(|&moves| self.forces(board, moves))
    }

    /// The first moves that force the goal within `moves`.
    fn winning_moves(&mut self, board: Packed<4>, moves: u8) -> Vec<Direction> {
        let slides = Direction::ALL.into_iter().zip(board.slides());
        let winning_moves =
            slides.filter(|&(_, slid)| slid != board && self.forces_after_slide(slid, moves - 1));
        winning_moves.map(|(direction, _)| direction).collect()
    }

    /// The number of moves and the first move, if the shortest way to force the goal takes 2 to
    /// `most` moves and only one first move starts it.
    pub fn only_solution(&mut self, board: Packed<4>, most: u8) -> Option<(u8, Direction)> {
        let moves = self.shortest(board, most).filter(|&moves| moves > 1)?;
        let [first] = self.winning_moves(board, moves)[..] else { return None };
        Some((moves, first))
    }

    /// What follows each move, when `moves` are left.
    pub fn replies(&mut self, board: Packed<4>, moves: u8) -> Replies {
        board.slides().map(|slid| (slid != board && moves > 0).then(|| self.reply(slid, moves - 1)))
    }

    fn reply(&mut self, slid: Packed<4>, left: u8) -> Reply {
        let wins = self.forces_after_slide(slid, left);
        let tile = if left == 0 || self.has_goal(slid) {
            None
        } else if wins {
            // `max_by_key` takes the last of equals, so a 2 is preferred to a 4 that is no harder.
            tiles(slid).max_by_key(|&(gap, tile)| self.hardness(slid.with(gap, tile), left))
        } else {
            tiles(slid).filter(|&(gap, tile)| !self.forces(slid.with(gap, tile), left)).last()
        };
        let is_spoiled =
            !wins && left > 0 && tiles(slid).any(|(gap, it)| self.forces(slid.with(gap, it), left));
        Reply {
            wins,
            is_spoiled,
            tile: tile.map(|(gap, tile)| (gap.trailing_zeros() as usize / 4, tile)),
        }
    }

    /// Higher for a board that takes longer, and then for one with more ways to go wrong.
    fn hardness(&mut self, board: Packed<4>, left: u8) -> (Option<u8>, usize) {
        let legal = board.slides().iter().filter(|&&slid| slid != board).count();
        (self.shortest(board, left), legal - self.winning_moves(board, left).len())
    }

    fn forces(&mut self, board: Packed<4>, moves: u8) -> bool {
        board
            .slides()
            .into_iter()
            .any(|slid| slid != board && self.forces_after_slide(slid, moves - 1))
    }

    /// Whether `left` more moves make the goal, whichever tile comes.
    fn forces_after_slide(&mut self, slid: Packed<4>, left: u8) -> bool {
        if self.has_goal(slid) || left == 0 || !self.has_enough(slid, left) {
            return self.has_goal(slid);
        }
        let unknown = Bounds { more_than: 0, at_most: u8::MAX };
        let mut bounds = self.known.get(&slid.0).copied().unwrap_or(unknown);
        if left > bounds.more_than && left < bounds.at_most {
            self.work += 1;
            if tiles(slid).all(|(gap, tile)| self.forces(slid.with(gap, tile), left)) {
                bounds.at_most = left;
            } else {
                bounds.more_than = left;
            }
            self.known.insert(slid.0, bounds);
        }
        left >= bounds.at_most
    }

    fn has_goal(&self, board: Packed<4>) -> bool {
        exponents(board.0).any(|exponent| exponent == self.goal)
    }

    /// A tile doubles at most once a move, so only those that are large enough can be part of the
    /// goal. The dealer can always give 2s.
    fn has_enough(&self, slid: Packed<4>, left: u8) -> bool {
        let least = self.goal.saturating_sub(left).max(1);
        let parts = exponents(slid.0).filter(|&it| it >= least).map(|it| 1 << it).sum::<u32>();
        let dealt = if least == 1 { 2 * u32::from(left) } else { 0 };
        parts + dealt >= 1 << self.goal
    }
}

/// What follows each move in a puzzle. If the solver cannot take the puzzle, there are no replies.
pub(crate) fn replies(Puzzle { board, goal, moves }: &Puzzle) -> Replies {
    let answer = |(mut solver, board): (PuzzleSolver, _)| solver.replies(board, *moves);
    PuzzleSolver::new(board, *goal).map(answer).unwrap_or_default()
}

fn tiles(slid: Packed<4>) -> impl Iterator<Item = (u64, Tile)> {
    [Tile::FOUR, Tile::TWO]
        .into_iter()
        .flat_map(move |tile| bits(slid.gaps()).map(move |gap| (gap, tile)))
}

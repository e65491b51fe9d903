//! Positions from the player's own analysed games, which come back as puzzles.

use crate::app::screens::analysis::judging::Judging;
use crate::board::{Board, Direction, Size, Tile};
use crate::game::{Game, Rules};
use crate::library::{Library, Shelf};
use game_2048_coach::question::{Puzzle, Replies, Reply, exponent};
use game_2048_coach::verdict::{Grade, MISTAKE, Verdict};
use game_2048_rules::hash::checksum;

/// Of the forced merges that one game missed, those of the largest tiles are kept.
const MOST_MISSES: usize = 3;
/// Of its blunders, the latest are kept.
const MOST_BLUNDERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub board: Board,
    pub rules: Rules,
    /// In how many moves the largest tile can be doubled, whatever tiles come. With 0 there is no
    /// such proof, and `better` is only the coach's estimate.
    forced_in: u8,
    pub better: Direction,
    pub played: Direction,
}

impl Moment {
    /// The moment as a puzzle with a proved solution, if it is one.
    pub fn proof(&self) -> Option<Puzzle> {
        let goal = self.board.top_tile()?.doubled();
        (self.forced_in > 0).then_some(Puzzle { board: self.board, goal, moves: self.forced_in })
    }

    pub fn estimated_replies(&self) -> Replies {
        let reply = |way| Reply { wins: way == self.better, is_spoiled: false, tile: None };
        let may_pass = self.rules.description().may_pass;
        Direction::ALL.map(|way| (may_pass || self.board.can_slide(way)).then(|| reply(way)))
    }

    /// Picks the forced merges that a game missed, and its blunders that had one clearly better move.
    pub fn of_game(game: &Game, judging: &Judging) -> Vec<Self> {
        let (mut moments, rules) = (Vec::<Self>::new(), game.rules());
        let board_before =
            |index: usize| game.board_at(game.last_turn().min(game.first_turn() + index as u64));
        let at = |index: usize, Verdict { better, played, .. }, forced_in| Self {
            board: board_before(index),
            rules,
            forced_in,
            better,
            played,
        };
        for (index, step) in judging.steps.iter().enumerate().rev() {
            let Some(step) = step.as_ref().filter(|_| moments.len() < MOST_MISSES) else {
                continue;
            };
            let Some(moves) = step.judged.missed else { continue };
            let moment = at(index, step.verdict, moves);
            let top = moment.board.top_tile();
            // With lucky tiles, the move that was played may have got there just as quickly.
            let is_missed = board_before(index + usize::from(moves)).top_tile() == top;
            if is_missed && moments.iter().all(|other| other.board.top_tile() != top) {
                moments.push(moment);
            }
        }
        let blunder = |&index: &usize| {
            let verdict = judging.steps[index]?.verdict;
            let is_clear = verdict.grade == Grade::Blunder && verdict.lead >= MISTAKE;
            (is_clear && !judging.is_rough).then(|| at(index, verdict, 0))
        };
        for moment in judging.story.mistakes.iter().rev().filter_map(blunder).take(MOST_BLUNDERS) {
            if moments.iter().all(|other| other.board != moment.board) {
                moments.push(moment);
            }
        }
        moments
    }

    /// Those that are not solved yet, the one from the latest analysis last.
    pub fn waiting(library: &Library) -> Vec<Self> {
        let mut found = Vec::new();
        for (name, numbers) in library.shelf(Shelf::Moment) {
            if let [0, when, ref facts @ ..] = numbers[..]
                && let Some(moment) = Self::read(name, facts).filter(|it| it.name() == name)
            {
                found.push((when, moment));
            }
        }
        found.sort_by_cached_key(|&(when, _)| when);
        found.into_iter().map(|(_, moment)| moment).collect()
    }

    pub fn save(&self, library: &mut Library, is_solved: bool, when: u64) {
        let numbers = [is_solved.into(), when].into_iter().chain(self.facts().map(u64::from));
        library.raise_progress(Shelf::Moment, &self.name(), &Vec::from_iter(numbers));
    }

    /// The facts do not say how a rectangle's cells fall into rows, so its name does.
    fn name(&self) -> String {
        let (sum, size) = (checksum(&Vec::from_iter(self.facts())), self.board.size());
        if size.is_square() { sum.to_string() } else { format!("{sum}-{size}") }
    }

    /// The numbers that are saved for it. Their order is part of the saved format.
    fn facts(&self) -> impl Iterator<Item = u8> {
        let facts = [self.rules as u8, self.forced_in, self.better as u8, self.played as u8];
        facts.into_iter().chain(self.board.cells().iter().map(exponent))
    }

    fn read(name: &str, facts: &[u64]) -> Option<Self> {
        let &[rules, forced_in @ 0..=8, better, played, ref cells @ ..] = facts else {
            return None;
        };
        let size = match name.split_once('-') {
            Some((_, size)) => size.parse().ok()?,
            None => Size::new(cells.len().isqrt())?,
        };
        let mut board = Board::empty(size);
        for (cell, &exponent) in board.cells_mut().iter_mut().zip(cells) {
            *cell = Tile::from_exponent(exponent as u8);
        }
        let way = |number: u64| Direction::ALL.get(number as usize).copied();
        let (rules, forced_in) = (*Rules::ALL.get(rules as usize)?, forced_in as u8);
        Some(Self { board, rules, forced_in, better: way(better)?, played: way(played)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_moment_keeps_the_shape_of_its_board() {
        for board in ["2,4,8,0/0,0,0,2", "2,4/8,0/0,0/0,2", "2,4,8/0,0,0/0,2,0"] {
            let (better, played) = (Direction::Left, Direction::Up);
            let board = board.parse().unwrap();
            let moment = Moment { board, rules: Rules::Classic, forced_in: 0, better, played };
            let facts = Vec::from_iter(moment.facts().map(u64::from));
            assert_eq!(Moment::read(&moment.name(), &facts), Some(moment));
        }
    }
}

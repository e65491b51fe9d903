//! `cargo lab puzzles`: finds sound puzzles in simulated games, and keeps the interesting ones.

mod likeness;
mod rating;

use std::collections::HashSet;
use std::{fs, io};

use super::dice::Dice;
use super::players::Player;
use super::progress;
use crate::board::{Board, Size};
use crate::coach::engine::Engine;
use crate::coach::engine::solver::Solver;
use crate::coach::question::{Effort, Puzzle};
use crate::game::{Game, Origin, Rules, Seed};
use crate::learn::bank::{self, HEADER, Row, Theme};
use likeness::{skeleton, turned};

const BANK_FILE: &str = "www/learn/puzzles.tsv";
/// Of every hundred rows, how many have 2 moves, 3 moves, and so on up to 8.
const SHARES: [usize; 7] = [8, 14, 19, 19, 17, 13, 10];
/// No theme has more than this share of a length's rows.
const THEME_PERCENT: usize = 40;
const SMALLEST_GOAL: u64 = 64;
const LARGEST_GOAL: u64 = 4096;
/// A first reply that searches more boards would be too slow on a phone.
const MOST_WORK: u64 = 40_000;

pub fn add_to_bank(wanted: usize, first_seed: u64) -> io::Result<()> {
    let text = fs::read_to_string(BANK_FILE)?;
    let damaged = |row| io::Error::other(format!("{BANK_FILE} is damaged at row {row}"));
    let rows = mine(bank::read(&text).map_err(damaged)?, wanted, first_seed);
    let lines: String = rows.iter().map(Row::line).collect();
    fs::write(BANK_FILE, format!("{HEADER}\n{lines}"))
}

/// Adds to `rows`, and leaves those that it has as they are.
pub fn mine(mut rows: Vec<Row>, wanted: usize, first_seed: u64) -> Vec<Row> {
    let (old, mut engine) = (rows.len(), Engine::new());
    let mut seen: HashSet<_> = rows.iter().map(|row| skeleton(&row.puzzle)).collect();
    let bar = progress("puzzles", wanted as u64);
    for seed in first_seed.. {
        if rows.len() >= wanted {
            break;
        }
        let mut dice = Dice::new(seed);
        for episode in episodes(seed, &mut engine, &mut dice) {
            // Boards on the way to one goal are alike, so only one of them is kept.
            let mut found: Vec<Row> =
                episode.iter().filter_map(|board| prove(&turned(board, dice.below(8)))).collect();
            found.retain(|row| {
                has_room(&rows, row, wanted) && !seen.contains(&skeleton(&row.puzzle))
            });
            if let Some(row) = found.into_iter().min_by_key(|row| fullness(&rows, row))
                && rows.len() < wanted
            {
                seen.insert(skeleton(&row.puzzle));
                rows.push(row);
            }
        }
        bar.set_position(rows.len() as u64);
    }
    bar.finish_and_clear();
    // The rarest kinds were found last.
    let mut dice = Dice::new(first_seed);
    (old + 1..rows.len()).for_each(|last| rows.swap(last, old + dice.below(last + 1 - old)));
    rows
}

/// The boards of a decent player's game, grouped by their largest tile.
fn episodes(seed: u64, engine: &mut Engine, dice: &mut Dice) -> Vec<Vec<Board>> {
    let mut game =
        Game::new(Rules::Classic, Size::DEFAULT, Seed::from_number(seed), Origin::Seeded);
    let mut boards = Vec::new();
    loop {
        let board = *game.position().board();
        let goal = 2 * board.top_tile().map_or(0, |top| top.value());
        let player =
            if dice.chance(0.04) { Player::Greedy } else { Player::Coach(Effort::Depth(2)) };
        let way = player.choose(board, Rules::Classic, engine, dice);
        let Some(way) = way.filter(|_| goal <= LARGEST_GOAL) else { break };
        boards.extend((goal >= SMALLEST_GOAL).then_some(board));
        game.play(way);
    }
    boards.chunk_by(|one, other| one.top_tile() == other.top_tile()).map(Vec::from).collect()
}

/// The board as a row, if it is a sound puzzle that a first impulse does not solve.
fn prove(board: &Board) -> Option<Row> {
    let goal = board.top_tile()?.doubled();
    let (mut solver, packed) = Solver::new(board, goal)?;
    let sound = solver.sound(packed, SHARES.len() as u8 + 1);
    let (moves, first) = sound.filter(|&(_, first)| rating::is_tempting(board, first))?;
    let puzzle = Puzzle { board: *board, goal, moves };
    let theme = rating::theme(board, first);
    let choices = solver.replies(packed, moves).iter().flatten().count();
    (choices >= 3 && solver.work <= MOST_WORK).then(|| Row {
        puzzle,
        first,
        theme,
        grade: rating::grade(&puzzle, &mut solver),
    })
}

fn share(row: &Row) -> usize {
    SHARES[usize::from(row.puzzle.moves) - 2]
}

fn count(rows: &[Row], moves: u8, theme: Option<Theme>) -> usize {
    let is_like = |row: &&Row| row.puzzle.moves == moves && theme.is_none_or(|it| it == row.theme);
    rows.iter().filter(is_like).count()
}

fn has_room(rows: &[Row], row: &Row, wanted: usize) -> bool {
    let (moves, most) = (row.puzzle.moves, (wanted * share(row)).div_ceil(100));
    count(rows, moves, None) < most
        && count(rows, moves, Some(row.theme)) < (most * THEME_PERCENT).div_ceil(100)
}

/// Lowest for the length and theme that the bank lacks most.
fn fullness(rows: &[Row], row: &Row) -> usize {
    1000 * count(rows, row.puzzle.moves, Some(row.theme)) / share(row)
}

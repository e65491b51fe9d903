//! Plays games, proves which of their boards are puzzles, and picks a varied set for the bank.

use std::collections::HashSet;
use std::{fs, io};

use game_2048_coach::engine::Engine;
use game_2048_coach::engine::puzzle_solver::PuzzleSolver;
use game_2048_coach::learn::bank::{self, HEADER, Row, Theme};
use game_2048_coach::question::{Effort, Puzzle};
use game_2048_rules::board::{Board, Size};
use game_2048_rules::game::{Game, Origin, Rules, Seed};

use super::fingerprint::{fingerprints, turned};
use super::rating;
use crate::dice::Dice;
use crate::paths::BANK_FILE;
use crate::players::Player;
use crate::reporting::progress;

/// Of every hundred rows, how many have 2 moves, 3 moves, and so on up to 8.
const SHARES: [usize; 7] = [8, 14, 19, 19, 17, 13, 10];
const LONGEST: u8 = 8;
/// With fewer legal moves than this, a puzzle is too easy to guess.
const FEWEST_CHOICES: usize = 3;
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
fn mine(mut rows: Vec<Row>, wanted: usize, first_seed: u64) -> Vec<Row> {
    let (old, mut engine) = (rows.len(), Engine::new());
    let mut seen: HashSet<_> = rows.iter().flat_map(fingerprints).collect();
    let bar = progress("puzzles", wanted as u64);
    for seed in first_seed.. {
        if rows.len() >= wanted {
            break;
        }
        let mut dice = Dice::new(seed);
        for episode in episodes(seed, &mut engine, &mut dice) {
            // Boards on the way to one goal are alike, so only one of them is kept.
            let is_wanted = |row: &Row| {
                has_room(&rows, row, wanted)
                    && fingerprints(row).iter().all(|it| !seen.contains(it))
            };
            let boards = episode.iter().map(|board| turned(board, dice.below(8)));
            let found = boards.filter_map(|board| prove(&board, &is_wanted));
            if let Some(row) = found.min_by_key(|row| fullness(&rows, row))
                && rows.len() < wanted
            {
                seen.extend(fingerprints(&row));
                rows.push(row);
            }
        }
        bar.set_position(rows.len() as u64);
    }
    bar.finish_and_clear();
    // The new rows are shuffled, because the rarest kinds are found last and would bunch up.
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

/// The board as a row, if it has exactly one solution and the most obvious move is not it.
fn prove(board: &Board, is_wanted: &dyn Fn(&Row) -> bool) -> Option<Row> {
    let goal = board.top_tile()?.doubled();
    let (mut solver, packed) = PuzzleSolver::new(board, goal)?;
    // Each further move takes several times the work, so it gives up early.
    let is_last =
        |&most: &u8| solver.shortest(packed, most).is_some() || solver.work > MOST_WORK / 8;
    let most = (2..=LONGEST).find(is_last)?;
    let (moves, first) = solver.only_solution(packed, most)?;
    let puzzle = Puzzle { board: *board, goal, moves };
    let row = Row { puzzle, first, theme: rating::theme(board, first), grade: 0 };
    let is_kept = rating::is_tempting(board, first)
        && is_wanted(&row)
        && solver.replies(packed, moves).iter().flatten().count() >= FEWEST_CHOICES
        && solver.work <= MOST_WORK;
    is_kept.then(|| Row { grade: rating::grade(&puzzle, &mut solver), ..row })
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

//! `cargo lab drills`: finds a position for each drill in played games, and measures the coach on it.

use std::fmt::Write;
use std::{fs, io};

use game_2048_coach::engine::Engine;
use game_2048_coach::learn::drills::Theme::{
    self, FindRoom, FinishChain, LastStretch, WinBackCorner,
};
use game_2048_coach::question::{Effort, Judge, Terms, WeightsFile, next_tile};
use game_2048_coach::verdict::{Verdict, recommend};
use game_2048_rules::board::{Board, Size, Tile};
use game_2048_rules::game::{Game, Position, Rules, Seed};

use crate::dice::Dice;
use crate::games::engine_with;
use crate::paths::DRILLS_FILE;
use crate::players::Player;

/// Each drill's theme and its target, in the order of the list that players see.
pub const WANTED: [(Theme, u64); 12] = [
    (FinishChain, 1024),
    (WinBackCorner, 1024),
    (FinishChain, 2048),
    (FindRoom, 2048),
    (FinishChain, 4096),
    (WinBackCorner, 4096),
    (FinishChain, 8192),
    (FindRoom, 8192),
    (WinBackCorner, 16384),
    (FinishChain, 16384),
    (FinishChain, 32768),
    (LastStretch, 32768),
];
/// The games are this player's, who makes 32768 often enough.
const FINDER: Player = Player::Coach(Effort::Depth(2));
/// The share of its moves that are random. Without slips it would never lose its corner as people do.
const SLIPS: f32 = 0.002;
/// The coach as `hint()` and autoplay have it.
const COACH: Player = Player::Coach(Effort::Time(50_000));
const MOST_GAMES: u64 = 2000;
/// The bottom left cell, where the lessons keep the largest tile.
const CORNER: usize = 12;

pub fn write(attempts: u32) -> io::Result<()> {
    let engine = &mut engine_with(&WeightsFile::ALL)?;
    let mut source = "//! Written by `cargo lab drills`.\n\n\
        use super::drills::{ShippedDrill, Theme};\n\n\
        /// The drills that come with the game, from the smallest target up.\n\
        #[rustfmt::skip]\n\
        pub const DRILLS: &[ShippedDrill] = &[\n"
        .to_owned();
    for ((theme, target), board) in WANTED.into_iter().zip(find_positions(engine)?) {
        let percent = (100 * successes(board, attempts, engine) + attempts / 2) / attempts;
        println!("{theme:?} to {target} from {board}: {percent}%");
        let fields =
            format!("theme: Theme::{theme:?}, board: \"{board}\", coach_percent: {percent}");
        writeln!(source, "    ShippedDrill {{ {fields} }},").map_err(io::Error::other)?;
    }
    fs::write(DRILLS_FILE, source + "];\n")
}

/// The first position that suits each drill. A game gives at most one, so that no two are alike.
fn find_positions(engine: &mut Engine) -> io::Result<Vec<Board>> {
    let mut found = [None; WANTED.len()];
    for seed in 1..=MOST_GAMES {
        // The late positions are the rarest, so they get the first choice.
        let boards = play_with_slips(seed, engine).into_iter().rev();
        let suited = boards.flat_map(reflections).find_map(|board| {
            let mut open = (0..WANTED.len()).filter(|&index| found[index].is_none());
            Some((open.find(|&index| suits(&board, WANTED[index], engine))?, board))
        });
        if let Some((index, board)) = suited {
            println!("Game {seed} has {:?}: {board}", WANTED[index]);
            found[index] = Some(board);
        }
        if let Some(all) = found.into_iter().collect() {
            return Ok(all);
        }
    }
    Err(io::Error::other(format!("{MOST_GAMES} games did not have a position for every drill")))
}

/// The boards of one game.
fn play_with_slips(seed: u64, engine: &mut Engine) -> Vec<Board> {
    let (mut dice, mut boards) = (Dice::new(seed), Vec::new());
    let mut board = dice.deal(Board::empty(Size::DEFAULT));
    loop {
        board = dice.deal(board);
        let player = if dice.chance(SLIPS) { Player::Random } else { FINDER };
        let Some(way) = player.choose(board, Rules::Classic, engine, &mut dice) else {
            return boards;
        };
        boards.push(board);
        board.slide(way);
    }
}

/// The board in its eight orientations, which all play alike.
fn reflections(board: Board) -> [Board; 8] {
    std::array::from_fn(|flips| {
        let mut reflected = board;
        for (cell, tile) in reflected.cells_mut().iter_mut().enumerate() {
            let flip = |bit: usize, place: usize| if flips & bit == 0 { place } else { 3 - place };
            let (row, column) = (flip(1, cell / 4), flip(2, cell % 4));
            *tile = board.cells()[if flips & 4 == 0 { 4 * row + column } else { 4 * column + row }];
        }
        reflected
    })
}

pub fn suits(board: &Board, (theme, target): (Theme, u64), engine: &mut Engine) -> bool {
    if next_tile(board).value() != target {
        return false;
    }
    let missing = target.saturating_sub(board.sum());
    let value = |cell: usize| board.cells()[cell].map_or(0, Tile::value);
    // Whether the board has a chain from half of the target down to `last`, whose largest three
    // tiles lie in the bottom row from the corner on.
    let has_chain = |last: u64| {
        let links = (1..).map(|halvings| target >> halvings).take_while(|&link| link >= last);
        let cells: Option<Vec<_>> =
            links.map(|link| (0..16).find(|&it| value(it) == link)).collect();
        let touch = |pair: &[usize]| {
            (pair[0] / 4).abs_diff(pair[1] / 4) + (pair[0] % 4).abs_diff(pair[1] % 4) == 1
        };
        cells.is_some_and(|cells| {
            cells.iter().take(3).copied().eq((CORNER..).take(cells.len().min(3)))
                && cells.windows(2).all(touch)
        })
    };
    let gaps = board.gaps().count_ones();
    let has_shape = match theme {
        FinishChain => has_chain(64) && (40..=56).contains(&missing),
        LastStretch => has_chain(512) && (440..=500).contains(&missing),
        FindRoom => has_chain(256) && (40..=160).contains(&missing) && gaps == 0,
        WinBackCorner => {
            let is_beside =
                value(CORNER + 1) == target / 2 && [8, 14].map(value).contains(&(target / 4));
            (2..=8).contains(&value(CORNER)) && is_beside && (40..=300).contains(&missing)
        }
    };
    has_shape && !board.is_stuck() && {
        let terms = Terms { judge: Judge::Strongest, ..Terms::for_board(board, Rules::Classic) };
        let appraisal = engine.appraise(*board, &terms, 1);
        recommend(board, &appraisal).is_some_and(|way| {
            let verdict = Verdict::new(board, &appraisal, way);
            verdict.best >= 0.7 && (theme != FindRoom || verdict.lead >= 0.08)
        })
    }
}

fn successes(board: Board, attempts: u32, engine: &mut Engine) -> u32 {
    let is_made = |position: &Position| position.board().top_tile() > board.top_tile();
    let succeeds = |&seed: &u64| {
        let game = Game::set_up(Rules::Classic, board, Seed::from_number(seed));
        is_made(COACH.play_on(game, seed, is_made, engine).position())
    };
    (0..attempts.into()).filter(succeeds).count() as u32
}

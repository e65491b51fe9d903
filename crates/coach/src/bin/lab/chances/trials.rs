//! `cargo lab trials`: has the coach play from many positions to its next tile, or to its end.
//!
//! The coach's own games are seldom in doubt, so most trials first get it into trouble by random
//! moves. The trials are saved, because they take long and `calibrate` and `chances` only read them.

use std::path::Path;
use std::{fs, io};

use game_2048_coach::engine::Engine;
use game_2048_coach::engine::estimate::{Evidence, makes, survival};
use game_2048_coach::question::{Effort, Question, best, slid};
use game_2048_coach::wire;
use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::{Rules, Variant};
use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::games::{FIRST_PUBLISHED_SEED, Games};
use crate::paths::TRIALS_FOLDER;
use crate::players::Player;
use crate::reporting::progress;
use crate::starts::play_until;

/// Random moves are given up after this many, since a roomy board takes long to ruin.
const MOST_RANDOM_MOVES: usize = 150;
/// How often random moves are tried from one sound board. Some chances are rare.
const TRIES: usize = 200;

#[derive(Serialize, Deserialize)]
pub struct Trial {
    /// The board's size and rules, and the target.
    pub label: String,
    /// What was known of each move that was played.
    pub moves: Vec<Evidence>,
    pub made_target: bool,
}

/// Plays the trials, each from a position whose next tile is `target`, and saves each.
pub fn play(games: &Games, rules: Rules, target: Tile, effort: Effort) -> io::Result<()> {
    let (mut engine, variant) = (games.engine()?, games.variant(rules));
    let without_weights = if games.no_data { " without weights" } else { "" };
    let label = format!("{} {} {}{without_weights}", games.size, rules.name(), target.value());
    fs::create_dir_all(TRIALS_FOLDER)?;
    for seed in progress("trials", games.games.into()).wrap_iter(games.seeds()) {
        let trial =
            Trial { label: label.clone(), ..play_one(&mut engine, variant, target, effort, seed)? };
        fs::write(Path::new(TRIALS_FOLDER).join(format!("{label}.{seed}")), wire::encode(&trial))?;
    }
    Ok(())
}

/// One trial, without a label.
pub fn play_one(
    engine: &mut Engine,
    variant: Variant,
    target: Tile,
    effort: Effort,
    seed: u64,
) -> io::Result<Trial> {
    let dice = &mut Dice::new(seed << 8 | u64::from(target.exponent()));
    let start = start(engine, variant, target, dice)?;
    let (moves, made_target) = play_out(engine, variant.rules, effort, start, target, dice);
    Ok(Trial { label: String::new(), moves, made_target })
}

/// The saved trials on the seeds for published figures, or else those on the seeds for tuning.
pub fn read(is_held_out: bool) -> io::Result<Vec<Trial>> {
    let missing = |error| io::Error::other(format!("{TRIALS_FOLDER}: {error}; run `trials` first"));
    let entries = fs::read_dir(TRIALS_FOLDER).map_err(missing)?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        let seed = path.extension().and_then(|seed| seed.to_str()?.parse::<u32>().ok());
        seed.is_some_and(|seed| (seed >= FIRST_PUBLISHED_SEED) == is_held_out)
    });
    paths.sort();
    paths.iter().map(|path| wire::decode(&fs::read(path)?).map_err(io::Error::other)).collect()
}

/// How much trouble a trial starts in.
#[derive(Clone, Copy)]
enum Trouble {
    /// The coach plays its own first move.
    None,
    /// The first move's outlook is at most this share of the usual one.
    Disorder(f32),
    /// The first move has about this chance of getting through the next few.
    Peril(f32),
}

/// A board whose largest tile is half the target, and the move to play on it first.
fn start(
    engine: &mut Engine,
    variant: Variant,
    target: Tile,
    dice: &mut Dice,
) -> io::Result<(Board, Direction)> {
    loop {
        // Starts lean to the end of the stage, which is where games are decided.
        let missing = (target.value() / 2) as f32 * dice.fraction().powi(3);
        let sum = target.value() - missing as u64 - 8;
        let sound = play_until(engine, variant, 1, dice, |slid, _| slid.sum() >= sum)?;
        let trouble = match dice.below(5) {
            0 => Trouble::None,
            1 => Trouble::Disorder(dice.fraction()),
            _ => Trouble::Peril(dice.fraction()),
        };
        let mut tries =
            (0..TRIES).filter_map(|_| get_into(trouble, engine, variant.rules, sound, dice));
        if let Some(found) =
            tries.find(|(board, _)| board.top_tile().map(Tile::doubled) == Some(target))
        {
            return Ok(found);
        }
    }
}

/// Plays at random until a move is in that much trouble. Returns `None` if the game ends first.
fn get_into(
    trouble: Trouble,
    engine: &mut Engine,
    rules: Rules,
    mut slid_board: Board,
    dice: &mut Dice,
) -> Option<(Board, Direction)> {
    for _ in 0..MOST_RANDOM_MOVES {
        let board = dice.deal_by(rules, slid_board);
        let way = Player::Random.choose(board, rules, engine, dice)?;
        slid_board = slid(board, way);
        let usual = engine.adviser(&board).usual_outlook(&board);
        let mut outlooks =
            || engine.answer(Question::Advice { rules, board, effort: Effort::Depth(3) }).advice();
        let is_found = match trouble {
            Trouble::None => return Some((board, best(&outlooks())?.0)),
            Trouble::Disorder(share) => outlooks()[way as usize]? <= share * usual,
            Trouble::Peril(chance) => (survival(&slid_board, rules) - chance).abs() < 0.04,
        };
        if is_found {
            return Some((board, way));
        }
    }
    None
}

/// The evidence for each move, and whether the target was made.
fn play_out(
    engine: &mut Engine,
    rules: Rules,
    effort: Effort,
    (mut board, first): (Board, Direction),
    target: Tile,
    dice: &mut Dice,
) -> (Vec<Evidence>, bool) {
    let mut moves = Vec::new();
    loop {
        let outlooks = engine.answer(Question::Advice { rules, board, effort }).advice();
        let Some((favourite, _)) = best(&outlooks) else { return (moves, false) };
        let way = if moves.is_empty() { first } else { favourite };
        let outlook = outlooks[way as usize].unwrap_or(0.0);
        moves.push(Evidence::new(&board, rules, engine.adviser(&board), way, outlook, target));
        if makes(&board, way, target) || slid(board, way).gaps() == 0 {
            return (moves, makes(&board, way, target));
        }
        board = dice.deal_by(rules, slid(board, way));
    }
}

/// Chances are grouped by the nearest of 0%, 10% and so on to 100%.
pub const TENTHS: usize = 11;

/// The first of a trial's moves whose chance was in each tenth. Later ones would count the same
/// outcome again.
pub fn first_in_each_tenth<'trial>(
    moves: impl IntoIterator<Item = &'trial Evidence>,
    chance: impl Fn(&Evidence) -> f32,
) -> [Option<&'trial Evidence>; TENTHS] {
    let mut firsts = [None; TENTHS];
    for evidence in moves {
        firsts[(10.0 * chance(evidence)).round() as usize].get_or_insert(evidence);
    }
    firsts
}

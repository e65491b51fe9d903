//! `cargo lab trials`: has the coach play from many positions to its next tile, or to its end.
//!
//! Each stage of one of the coach's own games is a trial. Those are seldom in doubt, so other trials
//! branch off the game, and first get the coach into trouble by random moves. The trials are saved,
//! because they take long and `calibrate` and `chances` only read them.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{fs, io};

use game_2048_coach::engine::Engine;
use game_2048_coach::engine::estimate::{Advised, makes};
use game_2048_coach::question::{Effort, Question, best, slid};
use game_2048_coach::wire;
use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;
use serde::{Deserialize, Serialize};

use super::trouble;
use crate::dice::Dice;
use crate::games::Games;
use crate::paths::TRIALS_FOLDER;
use crate::reporting::progress;

#[derive(Serialize, Deserialize)]
pub struct Trial {
    /// The size of the board and the rules, and whether the coach had its weights.
    pub label: String,
    pub target: Tile,
    /// Whether it branched off one of the coach's games, and is not a part of that game.
    pub is_branch: bool,
    pub moves: Vec<Advised>,
    pub made_target: bool,
}

/// The trials to make of each game.
pub struct Plan {
    pub effort: Effort,
    /// The first and the last tile to make.
    pub targets: RangeInclusive<Tile>,
    /// How many trials branch off each stage.
    pub branches: u32,
}

/// Plays the games, and saves the trials of each.
pub fn save(games: &Games, rules: Rules, plan: &Plan) -> io::Result<()> {
    let mut engine = games.engine()?;
    fs::create_dir_all(TRIALS_FOLDER)?;
    for seed in progress("games", games.games.into()).wrap_iter(games.seeds()) {
        let path = Path::new(TRIALS_FOLDER).join(format!("{}.{seed}", label(games, rules)));
        fs::write(path, wire::encode(&play(&mut engine, games, rules, plan, seed)))?;
    }
    Ok(())
}

/// The file of each game that has been saved.
pub fn saved_games() -> io::Result<Vec<PathBuf>> {
    let missing = |error| io::Error::other(format!("{TRIALS_FOLDER}: {error}; run `trials` first"));
    let entries = fs::read_dir(TRIALS_FOLDER).map_err(missing)?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

pub fn read(saved_game: &Path) -> io::Result<Vec<Trial>> {
    wire::decode(&fs::read(saved_game)?).map_err(io::Error::other)
}

fn label(games: &Games, rules: Rules) -> String {
    let without_weights = if games.no_data { " without weights" } else { "" };
    format!("{} {}{without_weights}", games.size, rules.name())
}

/// The trials of one game.
pub fn play(
    engine: &mut Engine,
    games: &Games,
    rules: Rules,
    plan: &Plan,
    seed: u64,
) -> Vec<Trial> {
    let mut coach = Coach { engine, rules, effort: plan.effort, dice: Dice::new(seed) };
    let mut board = coach.dice.deal_by(rules, Board::empty(games.size));
    let (mut target, mut trials) = (Tile::FOUR.doubled(), Vec::new());
    while target <= *plan.targets.end() {
        let opening = coach.dice.deal_by(rules, board);
        let (moves, made_target) = coach.play_to(target, opening, None);
        let Some(last) = moves.last() else { break };
        board = slid(last.board, last.way);
        let trial = |is_branch, (moves, made_target)| Trial {
            label: label(games, rules),
            target,
            is_branch,
            moves,
            made_target,
        };
        if plan.targets.contains(&target) {
            let branches = (0..plan.branches).filter_map(|_| coach.branch_off(&moves, target));
            trials.extend(branches.map(|line| trial(true, line)));
            trials.push(trial(false, (moves, made_target)));
        }
        if !made_target {
            break;
        }
        target = target.doubled();
    }
    trials
}

struct Coach<'engine> {
    engine: &'engine mut Engine,
    rules: Rules,
    effort: Effort,
    dice: Dice,
}

/// The moves that were played, and whether the last one made the target.
type Line = (Vec<Advised>, bool);

impl Coach<'_> {
    /// Gets into trouble somewhere along one stage of a game, and plays on from there.
    fn branch_off(&mut self, stage: &[Advised], target: Tile) -> Option<Line> {
        // Most branches are near the end of the stage, which is where games are decided.
        let from_the_end = self.dice.fraction().powi(3) * (stage.len() - 1) as f32;
        let sound = stage.iter().rev().nth(from_the_end as usize)?.board;
        let (board, way) = trouble::find(self.engine, self.rules, sound, &mut self.dice)?;
        Some(self.play_to(target, board, Some(way)))
    }

    /// Plays until `target` is made or the game is lost. The `first` move can be dictated.
    fn play_to(&mut self, target: Tile, mut board: Board, mut first: Option<Direction>) -> Line {
        let (rules, effort, mut moves) = (self.rules, self.effort, Vec::new());
        loop {
            let outlooks = self.engine.answer(Question::Advice { rules, board, effort }).advice();
            let Some((favourite, _)) = best(&outlooks) else { return (moves, false) };
            let way = first.take().unwrap_or(favourite);
            let (adviser, outlook) = (self.engine.adviser(&board), outlooks[way as usize]);
            moves.push(Advised { rules, board, way, adviser, outlook: outlook.unwrap_or(0.0) });
            let (next, is_made) = (slid(board, way), makes(&board, way, target));
            if is_made || next.gaps() == 0 {
                return (moves, is_made);
            }
            board = self.dice.deal_by(rules, next);
        }
    }
}

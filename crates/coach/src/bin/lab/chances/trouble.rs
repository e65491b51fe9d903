//! Spoils a sound board by random moves, so that trials start from every level of chance.

use game_2048_coach::engine::Engine;
use game_2048_coach::engine::estimate::survival;
use game_2048_coach::question::{Effort, Question, slid};
use game_2048_rules::board::{Board, Direction};
use game_2048_rules::game::Rules;

use crate::dice::Dice;
use crate::players::Player;

/// Random moves are given up after this many, since a roomy board takes long to ruin.
const MOST_MOVES: usize = 150;
/// How often random moves are tried from one sound board. Some chances are rare.
const TRIES: usize = 200;

#[derive(Clone, Copy)]
enum Trouble {
    /// The move's outlook is at most this share of the usual one.
    Disorder(f32),
    /// The move has about this chance of getting through the next few.
    Peril(f32),
}

/// A board with the same largest tile as `sound`, and a move on it that is in trouble.
pub fn find(
    engine: &mut Engine,
    rules: Rules,
    sound: Board,
    dice: &mut Dice,
) -> Option<(Board, Direction)> {
    let level = dice.fraction();
    let trouble = if dice.chance(0.25) { Trouble::Disorder(level) } else { Trouble::Peril(level) };
    (0..TRIES).find_map(|_| play_into(trouble, engine, rules, sound, dice))
}

/// Plays at random until a move is in that much trouble. Returns `None` if the stage ends first.
fn play_into(
    trouble: Trouble,
    engine: &mut Engine,
    rules: Rules,
    sound: Board,
    dice: &mut Dice,
) -> Option<(Board, Direction)> {
    let mut board = sound;
    for _ in 0..MOST_MOVES {
        let way = Player::Random.choose(board, rules, engine, dice)?;
        let next = slid(board, way);
        if next.top_tile() != sound.top_tile() {
            return None;
        }
        let is_found = match trouble {
            Trouble::Disorder(share) => {
                let question = Question::Advice { rules, board, effort: Effort::Depth(2) };
                let outlook = engine.answer(question).advice()[way as usize]?;
                outlook > 0.0 && outlook <= share * engine.adviser(&board).usual_outlook(&board)
            }
            Trouble::Peril(chance) => (survival(&next, rules).last - chance).abs() < 0.04,
        };
        if is_found {
            return Some((board, way));
        }
        board = dice.deal_by(rules, next);
    }
    None
}

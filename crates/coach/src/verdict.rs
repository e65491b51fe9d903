//! What an appraisal means to a player: which move to recommend, and how much each other one loses.
//!
//! The Hint button, the analysis and the drills all ask here, so one appraisal means the same in each.

use game_2048_rules::board::{Board, Direction};

use super::corner::{is_cornered, keeps_corner};
use super::question::{Appraisal, Judge, PerMove, best, slid};

/// A move that loses this much [worth](worths) is a mistake.
pub const MISTAKE: f32 = 0.04;
/// A move that loses this much is a blunder.
const BLUNDER: f32 = 0.12;
/// The strongest judge's estimates have to show this many times those losses. A longer search often
/// finds a way out of trouble, and a move must still be a mistake then.
const MARGIN_FOR_ESTIMATES: f32 = 2.5;
/// A loss this small may be the coach's own error.
pub(crate) const DOUBT: f32 = 0.005;
/// To the strongest judge, a board whose best move is worth less than this is in trouble.
const TROUBLE: f32 = 0.8;
/// Exact chances that differ by a smaller share than this differ only by rounding.
const ROUNDING: f32 = 1e-5;
/// A player who compares two chances notices a difference of this much.
const CLEAR_GAP: f32 = 0.01;
/// How much safety the gentle judge gives up to keep the largest tile in its corner. To take it to a
/// corner, it gives up half as much.
pub const CORNER: f32 = 0.03;

/// How a move compares with the one that is recommended, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// It is the recommended move.
    Best,
    /// It is as good.
    Equal,
    /// It is worse, but not by enough to be a mistake.
    Weak,
    /// It loses at least [`MISTAKE`].
    Mistake,
    /// It loses three times as much.
    Blunder,
}

/// The judgement of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// The move that is judged.
    pub played: Direction,
    /// The move that is recommended.
    pub better: Direction,
    /// How the two compare.
    pub grade: Grade,
    /// The [worth](worths) of the recommended move.
    pub best: f32,
    /// The worth of the move that was played, but no more than `best`.
    pub kept: f32,
    /// By how much the recommended move beats every other. It is 0 for the only move.
    pub lead: f32,
}

impl Verdict {
    /// Judges the move `played` on a board that has been appraised.
    pub fn new(board: &Board, appraisal: &Appraisal, played: Direction) -> Self {
        let (mut worths, better) = (worths(appraisal), recommend(board, appraisal));
        let better = better.unwrap_or(played);
        let worth = |way: Direction| worths[way as usize].unwrap_or(0.0);
        let (best_worth, own_worth) = (worth(better), worth(played));
        let is_as_good = match appraisal.judge {
            Judge::Gentle => {
                // Nobody should be told to put off a new largest tile, unless making it is a mistake.
                let makes_top = slid(*board, played).top_tile() > board.top_tile();
                let margin = if makes_top { MISTAKE } else { DOUBT };
                let is_as_orderly = is_orderly(board, played) || !is_orderly(board, better);
                best_worth - own_worth < margin && own_worth >= best_worth / 2.0 && is_as_orderly
            }
            Judge::Strongest => is_rated_equal(appraisal, played, better),
        };
        // A move that the coach itself would play is no mistake, though it may take skill.
        let loses_nothing = is_as_good || appraisal.expert == Some(played);
        let kept = if loses_nothing { best_worth } else { own_worth.min(best_worth) };
        let is_estimate = appraisal.judge == Judge::Strongest && !appraisal.is_exact;
        let margin = if is_estimate { MARGIN_FOR_ESTIMATES } else { 1.0 };
        let grade = match (best_worth - kept) / margin {
            _ if played == better => Grade::Best,
            _ if is_as_good => Grade::Equal,
            BLUNDER.. => Grade::Blunder,
            MISTAKE.. => Grade::Mistake,
            _ => Grade::Weak,
        };
        worths[better as usize] = None;
        let lead = best(&worths).map_or(0.0, |(_, runner_up)| best_worth - runner_up);
        Self { played, better, grade, best: best_worth, kept, lead }
    }

    /// How much worth the move gave away.
    pub fn loss(&self) -> f32 {
        self.best - self.kept
    }

    /// Whether it is a mistake or a blunder.
    pub fn is_mistake(&self) -> bool {
        self.grade >= Grade::Mistake
    }

    /// Whether even the best move has far less chance than a sound board has.
    pub(crate) fn is_in_trouble(&self) -> bool {
        self.best < TROUBLE
    }

    /// Whether it is the recommended move, or as good.
    pub fn is_perfect(&self) -> bool {
        self.grade <= Grade::Equal
    }
}

/// What each move is worth to the judge, from 0 to 1. For the gentle judge that is its safety. For
/// the strongest it is its chance, as a share of a sound board's.
pub fn worths(appraisal: &Appraisal) -> PerMove {
    match appraisal.judge {
        // A network's estimate of a chance can overshoot.
        Judge::Gentle => appraisal.outlooks.map(|outlook| outlook.map(|it| it.min(1.0))),
        Judge::Strongest => {
            let sound_chance = appraisal.sound_chance.max(f32::MIN_POSITIVE);
            appraisal.chances.map(|chance| chance.map(|it| it / sound_chance))
        }
    }
}

/// The move to recommend, unless the game is over.
pub fn recommend(board: &Board, appraisal: &Appraisal) -> Option<Direction> {
    match appraisal.judge {
        Judge::Gentle => safe_and_orderly(board, worths(appraisal)),
        Judge::Strongest => strongest(board, appraisal),
    }
}

/// A move that is clearly likelier to make the target than the recommended one. There can be one
/// because the strongest judge plays for a long game, and not only for the next tile.
pub fn likelier_move(board: &Board, appraisal: &Appraisal) -> Option<Direction> {
    let recommended = appraisal.chances[recommend(board, appraisal)? as usize]?;
    let (likeliest, chance) = best(&appraisal.chances)?;
    (appraisal.judge == Judge::Strongest && chance - recommended >= CLEAR_GAP).then_some(likeliest)
}

/// The safest move, or one that is about as safe and has the largest tile in a corner.
fn safe_and_orderly(board: &Board, safeties: PerMove) -> Option<Direction> {
    let (safest, highest) = best(&safeties)?;
    let price = if is_cornered(board) { CORNER } else { CORNER / 2.0 };
    // When all safeties are low, the price could be most of what is left. So the orderly move must
    // also keep at least half of the highest.
    let is_close = |&(_, it): &(_, f32)| it > highest - price && it >= highest / 2.0;
    let orderly = best(&only(safeties, |way| is_orderly(board, way))).filter(is_close);
    Some(orderly.map_or(safest, |(way, _)| way))
}

/// The move that the coach would play, or a perfect player where the chances are exact. Of two that
/// are all but equal, it is the one that has the largest tile in a corner.
fn strongest(board: &Board, appraisal: &Appraisal) -> Option<Direction> {
    let (likeliest, _) = best(&appraisal.chances)?;
    let may_be_best = |way| !appraisal.is_exact || is_rated_equal(appraisal, way, likeliest);
    let outlooks = only(appraisal.outlooks, may_be_best);
    let (favourite, highest) = best(&outlooks)?;
    let is_close = |&(_, it): &(_, f32)| it >= highest * (1.0 - DOUBT / 5.0);
    let orderly = best(&only(outlooks, |way| is_orderly(board, way))).filter(is_close);
    Some(orderly.map_or(favourite, |(way, _)| way))
}

/// Whether the strongest judge rates `way` as good as `better`. An estimated chance is worked out
/// from the outlook and is coarser, so the outlooks decide this unless the chances are exact.
fn is_rated_equal(appraisal: &Appraisal, way: Direction, better: Direction) -> bool {
    let (ratings, margin) = if appraisal.is_exact {
        (appraisal.chances, ROUNDING)
    } else {
        (appraisal.outlooks, DOUBT)
    };
    ratings[way as usize] >= ratings[better as usize].map(|it| it * (1.0 - margin))
}

fn only(values: PerMove, keeps: impl Fn(Direction) -> bool) -> PerMove {
    Direction::ALL.map(|way| values[way as usize].filter(|_| keeps(way)))
}

/// Whether the move keeps the largest tile in its corner, or takes it to one.
fn is_orderly(board: &Board, direction: Direction) -> bool {
    let after = slid(*board, direction);
    if is_cornered(board) { keeps_corner(board, &after) } else { is_cornered(&after) }
}

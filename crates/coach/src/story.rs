//! Sums up the verdicts of a whole game: accuracy, luck, the moves that mattered, and how it ended.

use game_2048_rules::board::{Board, Direction, Size};

use super::question::{Judged, Luck};
use super::verdict::{DOUBT, Verdict};

/// On 4×4, losing this much on every move halves the accuracy.
const HALVING_LOSS: f32 = 0.008;
const MOST_MISTAKES: usize = 4;
const MOST_FINDS: usize = 2;
/// Highlighted moves are at least this many turns apart, so that one bad spell does not fill the
/// list.
const LEAST_APART: usize = 6;
/// A move that beats every other by this much was the only good one.
const FIND_LEAD: f32 = 0.08;
/// A bad tile counts as bad luck only if one so bad was at most this likely.
const UNLUCKY_ODDS: f32 = 0.34;

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// How good the move was.
    pub verdict: Verdict,
    /// How good the tile after it was.
    pub luck: Luck,
    /// The same as [`Judged::missed`].
    pub missed: Option<u8>,
}

impl Step {
    /// Combines a move of a review's question with its part of the answer.
    pub fn new((board, played): &(Board, Direction), judged: &Judged) -> Self {
        let verdict = Verdict::new(board, &judged.appraisal, *played);
        Self { verdict, luck: judged.luck, missed: judged.missed }
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The move with this index threw away most of its chances.
    Lost(usize),
    /// The tile after the move with this index took most of its chances.
    Unlucky(usize),
    /// Its chances ran out little by little.
    FilledUp,
}

/// A grade from 0 to 1, from the mean loss of a move. Losses are scaled by the board's area,
/// because each move on a small board has more at stake.
pub fn accuracy(steps: &[Step], size: Size) -> f32 {
    let scale = size.area() as f32 / 16.0;
    let losses = steps.iter().map(|step| (step.verdict.loss() * scale - DOUBT).max(0.0));
    let mean_loss = losses.sum::<f32>() / steps.len().max(1) as f32;
    (-mean_loss / HALVING_LOSS).exp2()
}

/// How much outlook the new tiles gave, beyond what could be expected.
pub fn luck(steps: &[Step]) -> f32 {
    steps.iter().map(|step| step.luck.got - step.luck.mean).sum()
}

/// The indices of the few moves that cost most, in the order of play. The move that `lost` the game
/// is always among them.
pub fn mistakes(steps: &[Step], lost: Option<usize>) -> Vec<usize> {
    greatest(steps, Vec::from_iter(lost), MOST_MISTAKES, &|it| it.is_mistake().then(|| it.loss()))
}

/// The indices of the few moves where the player found the only good one, in the order of play.
pub fn finds(steps: &[Step]) -> Vec<usize> {
    let lead = |it: &Verdict| (it.played == it.better && it.lead() >= FIND_LEAD).then(|| it.lead());
    greatest(steps, Vec::new(), MOST_FINDS, &lead)
}

/// Adds to `found` the indices of the steps with the greatest `measure`, until there are `most`.
fn greatest(
    steps: &[Step],
    mut found: Vec<usize>,
    most: usize,
    measure: &dyn Fn(&Verdict) -> Option<f32>,
) -> Vec<usize> {
    while found.len() < most {
        let is_apart =
            |&index: &usize| found.iter().all(|other| other.abs_diff(index) >= LEAST_APART);
        let measured = |index: usize| Some((index, measure(&steps[index].verdict)?));
        let candidates = (0..steps.len()).filter(is_apart).filter_map(measured);
        let Some((index, _)) = candidates.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        found.insert(found.partition_point(|&other| other < index), index);
    }
    found
}

/// Why a finished game ended: the largest fall in its outlook from which it never recovered.
pub fn ending(steps: &[Step]) -> Ending {
    let (mut ending, mut largest, mut later) = (Ending::FilledUp, 0.0, 0.0_f32);
    for (index, Step { verdict, luck, .. }) in steps.iter().enumerate().rev() {
        for (cause, from, to, counts) in [
            (Ending::Unlucky(index), luck.mean, luck.got, luck.odds <= UNLUCKY_ODDS),
            (Ending::Lost(index), verdict.best, verdict.kept, verdict.is_mistake()),
        ] {
            if counts && to < from / 2.0 && later < from * 0.75 && from - to > largest {
                (ending, largest) = (cause, from - to);
            }
        }
        later = later.max(verdict.best);
    }
    ending
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A move from `best` to `kept`, and a tile of no importance.
    fn step(best: f32, kept: f32) -> Step {
        let (better, played) =
            (Direction::Left, if kept < best { Direction::Up } else { Direction::Left });
        let verdict =
            Verdict { played, better, best, kept, runner_up: Some((Direction::Up, kept)) };
        Step { verdict, luck: Luck { got: kept, mean: kept, odds: 1.0 }, missed: None }
    }

    #[test]
    fn the_costliest_moves_are_few_apart_and_in_order() {
        let mut losses = [0.01; 100];
        for (turn, loss) in [(5, 0.05), (20, 0.3), (22, 0.2), (40, 0.1), (60, 0.5), (99, 0.2)] {
            losses[turn] = loss;
        }
        let steps = losses.map(|loss| step(0.9, 0.9 - loss));
        assert_eq!(mistakes(&steps, None), [20, 40, 60, 99]);
        assert_eq!(mistakes(&steps, Some(22)), [22, 40, 60, 99]);
        assert_eq!(mistakes(&steps[..5], None), [0; 0]);
    }

    #[test]
    fn a_find_is_a_move_that_was_played_and_had_no_rival() {
        let mut steps = [step(0.9, 0.9); 30];
        steps[3].verdict.runner_up = Some((Direction::Up, 0.5));
        steps[12].verdict.runner_up = None;
        steps[25] = step(0.9, 0.5);
        assert_eq!(finds(&steps), [3]);
    }

    #[test]
    fn a_game_is_lost_by_what_took_most_of_its_chances_for_good() {
        let tile = |odds| Step { luck: Luck { got: 0.0, mean: 0.45, odds }, ..step(0.5, 0.5) };
        for (steps, expected) in [
            ([step(0.8, 0.8), step(0.8, 0.1), step(0.1, 0.0)], Ending::Lost(1)),
            ([step(0.51, 0.45), step(0.3, 0.3), step(0.02, 0.0)], Ending::FilledUp),
            ([step(0.9, 0.2), step(0.8, 0.8), tile(0.1)], Ending::Unlucky(2)),
            ([step(0.9, 0.2), step(0.8, 0.8), tile(0.9)], Ending::FilledUp),
        ] {
            assert_eq!(ending(&steps), expected);
        }
    }
}

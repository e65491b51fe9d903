//! What outlooks mean to a player: how much each move of a game lost, and which cost most.

use super::question::{Outlooks, best};
use crate::board::{Direction, Size};

/// A move that loses this much outlook is a mistake, and this much a blunder.
const MISTAKE: f32 = 0.04;
const BLUNDER: f32 = 0.12;
/// On 4×4, losing this much on every move halves the accuracy.
const HALVING_LOSS: f32 = 0.008;
/// A loss this small may be the coach's own error.
const DOUBT: f32 = 0.005;
const MOST_MISTAKES: usize = 4;
/// Mistakes closer together than this many moves are one episode.
const EPISODE: usize = 6;

/// The review of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub played: Direction,
    pub better: Direction,
    /// The outlooks after the best move and after the one played.
    pub best: f32,
    pub kept: f32,
}

impl Verdict {
    pub fn new(outlooks: &Outlooks, played: Direction) -> Self {
        let outlooks = outlooks.map(|outlook| outlook.map(|outlook| outlook.min(1.0)));
        let (better, best) = best(&outlooks).unwrap_or((played, 0.0));
        Self { played, better, best, kept: outlooks[played as usize].unwrap_or(best) }
    }

    pub fn loss(&self) -> f32 {
        self.best - self.kept
    }

    pub fn is_blunder(&self) -> bool {
        self.loss() >= BLUNDER
    }
}

/// From 0 to 1, by the mean loss of a move. A smaller board has more at stake in each.
pub fn accuracy(verdicts: &[Verdict], size: Size) -> f32 {
    let scale = size.area() as f32 / 16.0;
    let losses = verdicts.iter().map(|verdict| (verdict.loss() * scale - DOUBT).max(0.0));
    let mean_loss = losses.sum::<f32>() / verdicts.len().max(1) as f32;
    (-mean_loss / HALVING_LOSS).exp2()
}

/// The indices of the few moves that cost most, in the order of play.
pub fn mistakes(verdicts: &[Verdict]) -> Vec<usize> {
    let mut found: Vec<usize> = Vec::new();
    while found.len() < MOST_MISTAKES {
        let is_apart = |&index: &usize| found.iter().all(|other| other.abs_diff(index) >= EPISODE);
        let candidates = (0..verdicts.len()).filter(|&index| verdicts[index].loss() >= MISTAKE);
        let loss = |index: usize| verdicts[index].loss();
        let Some(costliest) =
            candidates.filter(is_apart).max_by(|&a, &b| loss(a).total_cmp(&loss(b)))
        else {
            break;
        };
        found.insert(found.partition_point(|&index| index < costliest), costliest);
    }
    found
}

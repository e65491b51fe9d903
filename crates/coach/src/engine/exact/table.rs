//! The boards of one problem and their chances, in layers by the sum of their tiles.

use std::collections::BTreeMap;

use game_2048_rules::board::Tile;

use super::problem::{Outcome, Problem};
use crate::engine::word::{self, WordMap, WordSet};
use crate::question::{PerMove, Unsolvable};

/// How many boards take a few milliseconds.
const SLICE: usize = 8192;

/// Boards that have slid and await their tile, all with the same sum.
#[derive(Default)]
struct Layer {
    boards: Vec<u64>,
    /// How many of the first boards have had their successors listed.
    listed: usize,
    /// The chances of the first boards. It is as long as `boards` once the layer is solved.
    chances: Vec<f32>,
}

/// It can be left at any point and taken up again, also from another position. Only boards that it
/// does not have yet cost any work.
pub struct Table {
    pub problem: Problem,
    layers: BTreeMap<u32, Layer>,
    /// How many boards the layers have together.
    pub length: usize,
    most_boards: usize,
    /// The position that it first began on.
    origin: Option<u64>,
}

/// How far the solving of one position has come.
pub struct Pass {
    /// The sum of the position's tiles. Layers below it do not matter.
    first: u32,
    /// The sum at which the target is expected.
    expected_last: u32,
    step: Step,
}

enum Step {
    /// Going up. The sets have the boards of the layers that a 2 and a 4 lead to.
    Listing {
        sum: u32,
        next: [WordSet; 2],
    },
    /// Going down. The maps have the chances of the same two layers.
    Valuing {
        sum: u32,
        next: [WordMap<f32>; 2],
    },
    Done,
}

impl Pass {
    pub fn is_done(&self) -> bool {
        matches!(self.step, Step::Done)
    }

    /// From 0 to 1, and never falling.
    pub fn progress(&self) -> f32 {
        let height = |sum: u32| ((sum - self.first) as f32 / self.span()).min(1.0);
        match self.step {
            Step::Listing { sum, .. } => height(sum) / 2.0,
            Step::Valuing { sum, .. } => 1.0 - height(sum) / 2.0,
            Step::Done => 1.0,
        }
    }

    fn span(&self) -> f32 {
        (self.expected_last - self.first) as f32
    }
}

impl Table {
    pub fn new(problem: Problem, most_boards: usize) -> Self {
        Self { problem, layers: BTreeMap::new(), length: 0, most_boards, origin: None }
    }

    /// Whether it has boards for an earlier position, which could be dropped to make room for this one.
    pub fn began_elsewhere(&self, board: u64) -> bool {
        self.origin != Some(board)
    }

    /// The chance after each move on `board`, if all of them are known.
    pub fn chances(&self, board: u64) -> Option<PerMove> {
        let layer = self.layers.get(&word::sum_from(board, 1));
        let mut chances = [None; 4];
        for (chance, outcome) in chances.iter_mut().zip(self.problem.moves(board)) {
            *chance = match outcome {
                None => None,
                Some(Outcome::Won) => Some(1.0),
                Some(Outcome::Lost) => Some(0.0),
                Some(Outcome::Open(slid)) => {
                    let index = layer?.boards.iter().position(|&it| it == slid)?;
                    Some(*layer?.chances.get(index)?)
                }
            };
        }
        Some(chances)
    }

    /// Starts on a position. Call [`work`](Self::work) until the pass is done.
    pub fn begin(&mut self, board: u64) -> Pass {
        /// Small tiles are left over when the target is made, and a game ends long before the limit.
        const OVERSHOOT: u64 = 64;
        const LONGEST_GAME: u64 = 2048;

        self.origin.get_or_insert(board);
        let first = word::sum_from(board, 1);
        let layer = self.layers.entry(first).or_default();
        for outcome in self.problem.moves(board) {
            if let Some(Outcome::Open(slid)) = outcome
                && !layer.boards.contains(&slid)
            {
                layer.boards.push(slid);
                self.length += 1;
            }
        }
        let span = (self.problem.missing(board) + OVERSHOOT).min(LONGEST_GAME) as u32;
        Pass { first, expected_last: first + span, step: self.listing_from(first, first) }
    }

    /// Works for a few milliseconds.
    pub fn work(&mut self, pass: &mut Pass) -> Result<(), Unsolvable> {
        match &mut pass.step {
            Step::Listing { sum, next } => {
                if self.list_some(*sum, next)? {
                    pass.step = self.listing_from(*sum, pass.first);
                }
            }
            Step::Valuing { sum, next } => {
                if self.value_some(*sum, next)? {
                    pass.step = self.valuing_between(pass.first, *sum);
                }
            }
            Step::Done => {}
        }
        Ok(())
    }

    /// The step for the lowest layer from `lowest` that has boards to list, or else the first valuing.
    fn listing_from(&self, lowest: u32, first: u32) -> Step {
        match self.layers.range(lowest..).find(|(_, layer)| layer.listed < layer.boards.len()) {
            Some((&sum, _)) => {
                let next = self.after(sum, |layer| layer.boards.iter().copied().collect());
                Step::Listing { sum, next }
            }
            None => self.valuing_between(first, u32::MAX),
        }
    }

    /// The step for the highest layer in the range that has boards to value.
    fn valuing_between(&self, lowest: u32, highest: u32) -> Step {
        let mut layers = self.layers.range(lowest..=highest);
        let Some((&sum, _)) = layers.rfind(|(_, it)| it.chances.len() < it.boards.len()) else {
            return Step::Done;
        };
        let index = |layer: &Layer| {
            layer.boards.iter().copied().zip(layer.chances.iter().copied()).collect()
        };
        Step::Valuing { sum, next: self.after(sum, index) }
    }

    /// An index of each of the two layers that follow the one with this sum.
    fn after<Index: Default>(&self, sum: u32, index: impl Fn(&Layer) -> Index) -> [Index; 2] {
        [sum + 2, sum + 4].map(|sum| self.layers.get(&sum).map(&index).unwrap_or_default())
    }

    /// Adds the successors of a slice of a layer to the next two. Returns whether it is all listed.
    fn list_some(&mut self, sum: u32, seen: &mut [WordSet; 2]) -> Result<bool, Unsolvable> {
        let (problem, layer) = (self.problem, &self.layers[&sum]);
        let end = layer.boards.len().min(layer.listed + SLICE);
        let mut found = [Vec::new(), Vec::new()];
        for &slid in &layer.boards[layer.listed..end] {
            problem.deals(slid, |board, tile, _| {
                let (outcomes, next) = (problem.moves(board), usize::from(tile == Tile::FOUR));
                // Where one move wins, the others need no figure.
                if !outcomes.contains(&Some(Outcome::Won)) {
                    for outcome in outcomes {
                        if let Some(Outcome::Open(slid)) = outcome
                            && seen[next].insert(slid)
                        {
                            found[next].push(slid);
                        }
                    }
                }
            });
        }
        for (sum, boards) in [sum + 2, sum + 4].into_iter().zip(found) {
            self.add(sum, &boards)?;
        }
        let layer = self.layers.entry(sum).or_default();
        layer.listed = end;
        if end == layer.boards.len() {
            layer.boards.shrink_to_fit();
        }
        Ok(end == layer.boards.len())
    }

    fn add(&mut self, sum: u32, boards: &[u64]) -> Result<(), Unsolvable> {
        let layer = self.layers.entry(sum).or_default();
        if self.length + boards.len() > self.most_boards
            || layer.boards.try_reserve(boards.len()).is_err()
        {
            return Err(Unsolvable::Memory);
        }
        layer.boards.extend(boards);
        self.length += boards.len();
        Ok(())
    }

    /// Works out the chances of a slice of a layer. Returns whether it is all valued.
    fn value_some(&mut self, sum: u32, next: &[WordMap<f32>; 2]) -> Result<bool, Unsolvable> {
        let (problem, layer) = (self.problem, self.layers.entry(sum).or_default());
        let unvalued = &layer.boards[layer.chances.len()..];
        layer.chances.try_reserve_exact(unvalued.len()).map_err(|_| Unsolvable::Memory)?;
        for &slid in unvalued.iter().take(SLICE) {
            let mut mean = 0.0;
            problem.deals(slid, |board, tile, odds| {
                let known = &next[usize::from(tile == Tile::FOUR)];
                mean += odds * f64::from(best_chance(problem.moves(board), known));
            });
            layer.chances.push(mean as f32);
        }
        Ok(layer.chances.len() == layer.boards.len())
    }
}

#[inline(always)]
fn best_chance(outcomes: [Option<Outcome>; 4], known: &WordMap<f32>) -> f32 {
    if outcomes.contains(&Some(Outcome::Won)) {
        return 1.0;
    }
    let chance = |outcome| if let Some(Outcome::Open(slid)) = outcome { known[&slid] } else { 0.0 };
    outcomes.into_iter().map(chance).fold(0.0, f32::max)
}

//! Temporal-difference learning from self-play, on boards that have slid and await their tile.

use game_2048_coach::engine::grid::Grid;
use game_2048_coach::engine::network::{Indexer, Layout, PerSymmetry};
use game_2048_coach::engine::packed::Packed;

use crate::dice::Dice;

/// How much of a target comes from what really followed, and not from the next estimate.
const LAMBDA: f32 = 0.5;
/// How many times a game is restarted from its middle. The end is the hard part, and this gives it
/// more practice.
const RESTARTS: usize = 5;

struct Step<const SIDE: usize> {
    slid: Packed<SIDE>,
    /// The outlook before the move was chosen, allowing for the chance of a slip.
    expected: f32,
    /// The outlook of the best move, or `None` if a slip played another.
    best: Option<f32>,
}

/// The sums of a weight's errors, with and without their signs. While its errors point the same
/// way, the weight learns fast. Once they cancel out, it slows down.
#[derive(Clone, Copy)]
struct Coherence {
    signed: f32,
    absolute: f32,
}

pub struct Learner<L, const SIDE: usize> {
    indexer: Indexer<L, SIDE>,
    pub weights: Vec<f32>,
    coherence: Vec<Coherence>,
    /// A queue of the indices of the weights that the next boards use.
    used: Vec<PerSymmetry>,
    /// The odds that a move is made at random.
    slips: f32,
    dice: Dice,
}

impl<L: Layout<SIDE>, const SIDE: usize> Learner<L, SIDE> {
    pub fn new(slips: f32) -> Self {
        let weights = vec![0.0; L::WEIGHT_COUNT];
        let coherence = vec![Coherence { signed: 1e-9, absolute: 1e-9 }; weights.len()];
        Self {
            indexer: Indexer::new(),
            weights,
            coherence,
            used: Vec::new(),
            slips,
            dice: Dice::new(1),
        }
    }

    /// Plays a game and its restarts, and learns from each. Returns how long each lasted.
    pub fn practise(&mut self, rate: f32) -> Vec<usize> {
        let (mut start, mut lengths) = (self.dice.deal(Packed::default()), Vec::new());
        for _ in 0..=RESTARTS {
            let steps = self.play(start);
            self.learn(&steps, rate);
            lengths.push(steps.len());
            if steps.len() <= 20 {
                break;
            }
            start = steps[steps.len() / 2].slid;
        }
        lengths
    }

    fn play(&mut self, mut slid: Packed<SIDE>) -> Vec<Step<SIDE>> {
        let mut steps = Vec::new();
        loop {
            let board = self.dice.deal(slid);
            let (mut options, mut count) = ([(board, 0.0); 4], 0);
            self.used.clear();
            for option in board.slides().into_iter().filter(|&option| option != board) {
                self.queue_board(option, false);
                options[count].0 = option;
                count += 1;
            }
            for (option, used) in options.iter_mut().zip(self.used.chunks(L::TUPLES)) {
                option.1 = sum(&self.weights, used);
            }
            let options = &options[..count];
            let Some(&(favourite, best)) = options.iter().max_by(|a, b| a.1.total_cmp(&b.1)) else {
                return steps;
            };
            let mean = options.iter().map(|option| option.1).sum::<f32>() / count as f32;
            let is_random = self.dice.chance(self.slips);
            slid = if is_random { options[self.dice.below(count)].0 } else { favourite };
            let expected = best + self.slips * (mean - best);
            steps.push(Step { slid, expected, best: (slid == favourite).then_some(best) });
        }
    }

    /// Adds the weights that a board uses to `used`, and starts fetching them from memory.
    fn queue_board(&mut self, slid: Packed<SIDE>, to_learn: bool) {
        self.indexer.visit(slid, |indices| {
            prefetch(&self.weights, indices);
            if to_learn {
                prefetch(&self.coherence, indices);
            }
            self.used.push(indices);
        });
    }

    /// Learns from a game's last move back to its first, so that one pass carries the outcome to
    /// every move.
    fn learn(&mut self, steps: &[Step<SIDE>], rate: f32) {
        let mut target = 0.0;
        self.used.clear();
        steps.last().into_iter().for_each(|last| self.queue_board(last.slid, true));
        for (number, step) in steps.iter().enumerate().rev() {
            self.queue_board(steps[number.saturating_sub(1)].slid, true);
            let outlook = self.adjust(target, rate);
            let ahead = LAMBDA * target + (1.0 - LAMBDA) * outlook.max(0.0);
            // What followed a random move says nothing of the move that was expected.
            let ahead = step.best.map_or(step.expected, |best| ahead + step.expected - best);
            target = ahead + (1.0 - ahead) / L::HORIZON;
        }
    }

    /// Takes the first board out of `used`, and returns its new outlook.
    fn adjust(&mut self, target: f32, rate: f32) -> f32 {
        let mut outlook = sum(&self.weights, &self.used[..L::TUPLES]);
        let error = target - outlook;
        let share = rate * error / (8 * L::TUPLES) as f32;
        for &index in self.used[..L::TUPLES].as_flattened() {
            let Coherence { signed, absolute } = &mut self.coherence[index as usize];
            let change = share * signed.abs() / *absolute;
            (*signed, *absolute) = (*signed + error, *absolute + error.abs());
            self.weights[index as usize] += change;
            outlook += change;
        }
        self.used.drain(..L::TUPLES);
        outlook
    }

    /// Makes old errors count for less, so that weights can follow the improving play.
    pub fn decay_errors(&mut self) {
        for each in self.coherence.iter_mut().filter(|each| each.absolute > 1e-6) {
            *each = Coherence { signed: each.signed / 2.0, absolute: each.absolute / 2.0 };
        }
    }
}

fn sum(weights: &[f32], used: &[PerSymmetry]) -> f32 {
    used.iter()
        .map(|indices| indices.iter().map(|&index| weights[index as usize]).sum::<f32>())
        .sum()
}

/// Training mostly waits for memory, and is about twice as fast with this hint to the processor.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
#[allow(unsafe_code)]
fn prefetch<T>(table: &[T], indices: PerSymmetry) {
    #[cfg(target_arch = "x86_64")]
    for index in indices {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 has SSE, and a prefetch of any address is harmless.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(table.as_ptr().wrapping_add(index as usize).cast()) }
    }
}

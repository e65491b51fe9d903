//! Temporal-difference learning from self-play, on boards that have slid and await their tile.

use game_2048_coach::engine::grid::Grid;
use game_2048_coach::engine::network::Indexer;
use game_2048_coach::engine::tuples::Indices;

use crate::dice::Dice;
use crate::recipes::{HeadStart, Recipe};

/// How much of a target comes from what really followed, and not from the next estimate.
const LAMBDA: f32 = 0.5;
/// How many times a game is restarted from its middle. The end is the hard part, and this gives it
/// more practice.
const RESTARTS: usize = 5;

struct Step<Board> {
    slid: Board,
    head_start: f32,
    /// The outlook before the move was chosen, allowing for the chance of a slip.
    expected: f32,
    /// The outlook of the best move, or `None` if a slip played another.
    best: Option<f32>,
}

/// A move that can be played.
#[derive(Clone, Copy, Default)]
struct Choice<Board> {
    slid: Board,
    head_start: f32,
    outlook: f32,
}

/// The sums of a weight's errors, with and without their signs. While its errors point the same
/// way, the weight learns fast. Once they cancel out, it slows down.
#[derive(Clone, Copy)]
struct Coherence {
    signed: f32,
    absolute: f32,
}

pub struct Learner<L: Recipe> {
    indexer: Indexer<L>,
    head_start: HeadStart<L::Board>,
    pub weights: Vec<f32>,
    coherence: Vec<Coherence>,
    /// A queue of the indices of the weights that the next boards use.
    used: Vec<Indices>,
    dice: Dice,
}

impl<L: Recipe> Learner<L> {
    /// How many entries of `used` one board has.
    const GROUPS: usize = L::LOOKUPS / 8;

    pub fn new(head_start: HeadStart<L::Board>) -> Self {
        let weights = vec![0.0; L::WEIGHT_COUNT];
        let coherence = vec![Coherence { signed: 1e-9, absolute: 1e-9 }; weights.len()];
        Self {
            indexer: Indexer::new(),
            head_start,
            weights,
            coherence,
            used: Vec::new(),
            dice: Dice::new(1),
        }
    }

    /// Plays a game and its restarts, and learns from each. The game goes on from one of `starts`,
    /// or is a new one if there are none. Returns how long each lasted.
    pub fn practise(&mut self, starts: &[L::Board], rate: f32) -> Vec<usize> {
        let mut start = match starts {
            [] => self.dice.deal(L::Board::default()),
            _ => starts[self.dice.below(starts.len())],
        };
        let mut lengths = Vec::new();
        for _ in 0..=RESTARTS {
            let (steps, is_won) = self.play(start);
            self.learn(&steps, is_won, rate);
            lengths.push(steps.len());
            if steps.len() <= 20 {
                break;
            }
            start = self.scramble(steps[steps.len() / 2].slid);
        }
        lengths
    }

    /// Makes a few random moves. A search also meets the boards that good play avoids, and would
    /// head for any that the network overrates for lack of experience.
    fn scramble(&mut self, mut slid: L::Board) -> L::Board {
        let moves = if L::SCRAMBLE == 0 { 0 } else { self.dice.below(L::SCRAMBLE + 1) };
        for _ in 0..moves {
            let board = self.dice.deal(slid);
            let next = board.slides()[self.dice.below(4)];
            if next != board && !L::is_won(next) {
                slid = next;
            }
        }
        slid
    }

    /// The steps of one game, and whether it was won.
    fn play(&mut self, mut slid: L::Board) -> (Vec<Step<L::Board>>, bool) {
        let mut steps = Vec::new();
        loop {
            let board = self.dice.deal(slid);
            let (mut choices, mut count) = ([Choice::default(); 4], 0);
            self.used.clear();
            for slid in board.slides().into_iter().filter(|&slid| slid != board) {
                if L::is_won(slid) {
                    return (steps, true);
                }
                self.queue_board(slid, false);
                choices[count].slid = slid;
                count += 1;
            }
            for (choice, used) in choices.iter_mut().zip(self.used.chunks(Self::GROUPS)) {
                choice.head_start = (self.head_start)(choice.slid);
                choice.outlook = L::outlook(choice.head_start + sum(&self.weights, used));
            }
            let choices = &choices[..count];
            let Some(best) = choices.iter().max_by(|a, b| a.outlook.total_cmp(&b.outlook)) else {
                return (steps, false);
            };
            let mean = choices.iter().map(|choice| choice.outlook).sum::<f32>() / count as f32;
            let is_random = self.dice.chance(L::SLIPS);
            let played = if is_random { &choices[self.dice.below(count)] } else { best };
            slid = played.slid;
            steps.push(Step {
                slid,
                head_start: played.head_start,
                expected: best.outlook + L::SLIPS * (mean - best.outlook),
                best: (slid == best.slid).then_some(best.outlook),
            });
        }
    }

    /// Adds the weights that a board uses to `used`, and starts fetching them from memory.
    fn queue_board(&mut self, slid: L::Board, to_learn: bool) {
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
    fn learn(&mut self, steps: &[Step<L::Board>], is_won: bool, rate: f32) {
        let mut target = if is_won { 1.0 } else { 0.0 };
        self.used.clear();
        steps.last().into_iter().for_each(|last| self.queue_board(last.slid, true));
        for (number, step) in steps.iter().enumerate().rev() {
            self.queue_board(steps[number.saturating_sub(1)].slid, true);
            let outlook = self.adjust(step.head_start, target, rate);
            let ahead = LAMBDA * target + (1.0 - LAMBDA) * outlook.max(0.0);
            // What followed a random move says nothing of the move that was expected.
            let ahead = step.best.map_or(step.expected, |best| ahead + step.expected - best);
            target = ahead + (1.0 - ahead) / L::HORIZON;
        }
    }

    /// Takes the first board out of `used`, and returns its new outlook.
    fn adjust(&mut self, head_start: f32, target: f32, rate: f32) -> f32 {
        let mut total = head_start + sum(&self.weights, &self.used[..Self::GROUPS]);
        let error = target - L::outlook(total);
        let share = L::RATE * rate * error / L::LOOKUPS as f32;
        for &index in self.used[..Self::GROUPS].as_flattened() {
            let Coherence { signed, absolute } = &mut self.coherence[index as usize];
            let change = share * signed.abs() / *absolute;
            (*signed, *absolute) = (*signed + error, *absolute + error.abs());
            self.weights[index as usize] += change;
            total += change;
        }
        self.used.drain(..Self::GROUPS);
        L::outlook(total)
    }

    /// Makes old errors count for less, so that weights can follow the improving play.
    pub fn decay_errors(&mut self) {
        for each in self.coherence.iter_mut().filter(|each| each.absolute > 1e-6) {
            *each = Coherence { signed: each.signed / 2.0, absolute: each.absolute / 2.0 };
        }
    }
}

fn sum(weights: &[f32], used: &[Indices]) -> f32 {
    used.iter()
        .map(|indices| indices.iter().map(|&index| weights[index as usize]).sum::<f32>())
        .sum()
}

/// Training mostly waits for memory, and is about twice as fast with this hint to the processor.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
#[allow(unsafe_code)]
fn prefetch<T>(table: &[T], indices: Indices) {
    #[cfg(target_arch = "x86_64")]
    for index in indices {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 has SSE, and a prefetch of any address is harmless.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(table.as_ptr().wrapping_add(index as usize).cast()) }
    }
}

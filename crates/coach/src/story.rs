//! Sums up the verdicts of a game: its figures, the moves that mattered, and how it ended.

use game_2048_rules::board::{Board, Direction, Size};

use super::question::{Judge, Judged};
use super::verdict::{DOUBT, Grade, Verdict};

/// How a game ended is told from at least this many of its last moves.
const ENDING_MOVES: usize = 200;
/// On 4×4, losing this much safety on every move halves the accuracy.
const HALVING_LOSS: f32 = 0.008;
const MOMENTS: usize = 3;
/// Moments are at least this many turns apart, so that one bad spell does not fill the list.
const LEAST_APART: usize = 6;
/// A move that beats every other by this much was the only good one.
const FIND_LEAD: f32 = 0.08;
/// A new tile that changed the game's worth by this much was lucky or unlucky.
const SWING: f32 = 0.1;
/// A bad tile decides a game only if one so bad was at most this likely.
const UNLUCKY_ODDS: f32 = 0.34;
/// A fall decides a game only if it takes this share of the worth that the game had of late. So a
/// game that has all but gone is not lost again.
const DECISIVE_FALL: f32 = 0.25;
/// A game has recovered from a fall if it ever gets back to this share of the worth before it.
const RECOVERY: f32 = 0.75;

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// What the coach found.
    pub judged: Judged,
    /// What that means for the move that was played.
    pub verdict: Verdict,
}

impl Step {
    /// Combines a move that the coach was asked about with its part of the answer.
    pub fn new((board, played): &(Board, Direction), judged: Judged) -> Self {
        Self { judged, verdict: Verdict::new(board, &judged.appraisal, *played) }
    }

    /// Whether the player found the only good move.
    pub fn is_find(&self) -> bool {
        self.verdict.grade == Grade::Best && self.verdict.lead >= FIND_LEAD
    }

    /// Whether the new tile helped much.
    pub fn is_lucky(&self) -> bool {
        self.luck() >= SWING
    }

    /// Whether the new tile hurt much.
    pub fn is_unlucky(&self) -> bool {
        self.luck() <= -SWING
    }

    /// How much worth the new tile gave, beyond what could be expected.
    pub fn luck(&self) -> f32 {
        let luck = self.judged.luck;
        if luck.mean > 0.0 { self.verdict.kept * (luck.got / luck.mean - 1.0) } else { 0.0 }
    }
}

/// Why a game is over. Each has the index of the move at which its chances went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// That move was a mistake.
    Lost(usize),
    /// That move was sound, and the tile after it was not likely.
    Unlucky(usize),
    /// No mistake and no unlikely tile took them. After that move they were never again half of
    /// what they had been.
    FilledUp(usize),
}

impl Ending {
    /// The index of the move at which the game's chances went.
    pub fn index(self) -> usize {
        let (Self::Lost(index) | Self::Unlucky(index) | Self::FilledUp(index)) = self;
        index
    }
}

/// What is known of a game so far. A move is named by its index among the steps.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    /// How many moves have been judged.
    pub judged: usize,
    /// How many of them were the best, or as good.
    pub perfect: usize,
    /// The most of those in a row.
    pub longest_run: usize,
    /// From 0 to 1, for the moves that the gentle judge has seen, and how many those are.
    pub accuracy: Option<(f32, usize)>,
    /// How many new tiles helped much.
    pub lucky: usize,
    /// How many new tiles hurt much.
    pub unlucky: usize,
    /// In the order of play.
    pub mistakes: Vec<usize>,
    /// The few moves that are most worth a look, in the order of play: the one that decided the
    /// game, the costliest mistakes, and a good move that was hard to find.
    pub moments: Vec<usize>,
    /// There is none until the game is over and enough of its last moves have been judged.
    pub ending: Option<Ending>,
}

impl Story {
    /// `steps` has `None` for each move that has not been judged yet.
    pub fn new(steps: &[Option<Step>], size: Size, is_over: bool) -> Self {
        let (mut story, mut run) = (Self::default(), 0);
        for (index, step) in steps.iter().enumerate() {
            run = if step.is_some_and(|it| it.verdict.is_perfect()) { run + 1 } else { 0 };
            let Some(step) = step else { continue };
            story.judged += 1;
            story.perfect += usize::from(run > 0);
            story.longest_run = story.longest_run.max(run);
            story.lucky += usize::from(step.is_lucky());
            story.unlucky += usize::from(step.is_unlucky());
            story.mistakes.extend(step.verdict.is_mistake().then_some(index));
        }
        story.accuracy = accuracy(steps, size);
        story.ending = is_over.then(|| ending(steps)).flatten();
        story.moments = moments(steps, story.ending);
        story
    }

    /// The mistake that gave away most.
    pub fn costliest(&self, steps: &[Option<Step>]) -> Option<usize> {
        let loss = |&index: &usize| steps[index].map_or(0.0, |step| step.verdict.loss());
        self.mistakes.iter().copied().max_by(|one, other| loss(one).total_cmp(&loss(other)))
    }
}

/// Losses are scaled by the board's area, because each move on a small board has more at stake.
fn accuracy(steps: &[Option<Step>], size: Size) -> Option<(f32, usize)> {
    let scale = size.area() as f32 / 16.0;
    let (mut total, mut count) = (0.0, 0);
    for loss in steps.iter().flatten().filter_map(|step| step.judged.lost_safety) {
        total += (loss * scale - DOUBT).max(0.0);
        count += 1;
    }
    (count > 0).then(|| ((-total / count as f32 / HALVING_LOSS).exp2(), count))
}

fn moments(steps: &[Option<Step>], ending: Option<Ending>) -> Vec<usize> {
    // What a player does after the game has been decided deserves neither praise nor blame.
    let steps = &steps[..ending.map_or(steps.len(), Ending::index)];
    let decisive = ending.filter(|it| !matches!(it, Ending::FilledUp(_)));
    let mut found = Vec::from_iter(decisive.map(Ending::index));
    let loss = |step: &Step| step.verdict.is_mistake().then(|| step.verdict.loss());
    // A beginner has something to learn even from a game that has few mistakes.
    let small_loss = |step: &Step| {
        Some(step.verdict.loss())
            .filter(|&it| it > DOUBT && step.judged.appraisal.judge == Judge::Gentle)
    };
    let lead = |step: &Step| step.is_find().then_some(step.verdict.lead);
    add_greatest(steps, &mut found, MOMENTS - 1, &loss);
    add_greatest(steps, &mut found, MOMENTS, &lead);
    add_greatest(steps, &mut found, MOMENTS, &loss);
    add_greatest(steps, &mut found, MOMENTS, &small_loss);
    found
}

/// Adds to `found` the indices of the steps with the greatest `measure`, until there are `most`.
fn add_greatest(
    steps: &[Option<Step>],
    found: &mut Vec<usize>,
    most: usize,
    measure: &dyn Fn(&Step) -> Option<f32>,
) {
    while found.len() < most {
        let is_apart = |index: usize| found.iter().all(|it| it.abs_diff(index) >= LEAST_APART);
        let measured = |index: usize| Some((index, measure(steps[index].as_ref()?)?));
        let candidates = (0..steps.len()).filter_map(measured).filter(|it| is_apart(it.0));
        let Some((index, _)) = candidates.max_by(|a, b| a.1.total_cmp(&b.1)) else { return };
        found.insert(found.partition_point(|&other| other < index), index);
    }
}

/// Finds the turn with the largest fall in worth from which the game never recovered. A turn is a
/// move with its new tile, and a tile gets the blame only if the move was sound.
fn ending(steps: &[Option<Step>]) -> Option<Ending> {
    // A strong player can drag a ruined game on for long, so the search goes back to a sound board.
    // Safety falls as the tiles grow, so the gentle judge has no mark for one.
    let is_sound =
        |step: &Step| step.judged.appraisal.judge == Judge::Gentle || !step.verdict.is_in_trouble();
    // It also stops at a move that has not been judged yet, and there is then no ending so far.
    let last_sound = steps.iter().rposition(|step| step.as_ref().is_none_or(is_sound));
    let first = steps.len().saturating_sub(ENDING_MOVES).min(last_sound.unwrap_or(0));
    let last_steps: Vec<&Step> =
        steps[first..].iter().map(Option::as_ref).collect::<Option<_>>()?;
    let highest = last_steps.iter().map(|step| step.verdict.best).reduce(f32::max)?;

    let (mut decisive, mut largest) = (None, DECISIVE_FALL * highest);
    // The worth after the turn, and the highest from then on. A game that is over has none.
    let (mut next, mut later) = (0.0, 0.0_f32);
    for (offset, Step { verdict, judged }) in last_steps.iter().enumerate().rev() {
        let fall = verdict.best - next;
        if fall > largest && later < RECOVERY * verdict.best {
            let is_unlucky = judged.luck.odds <= UNLUCKY_ODDS && judged.luck.got < judged.luck.mean;
            let cause = match verdict.is_mistake() {
                true => Some(Ending::Lost(first + offset)),
                false => is_unlucky.then_some(Ending::Unlucky(first + offset)),
            };
            if cause.is_some() {
                (decisive, largest) = (cause, fall);
            }
        }
        (next, later) = (verdict.best, later.max(verdict.best));
    }
    let last_alive = last_steps.iter().rposition(|step| step.verdict.best >= highest / 2.0)?;
    Some(decisive.unwrap_or(Ending::FilledUp(first + last_alive)))
}

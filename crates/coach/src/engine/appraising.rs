//! Appraises a board: each move's outlook, and its chance of the next tile.

use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;

use super::estimate::{Advised, Adviser};
use super::exact::{Solved, Solver, Solving};
use super::holding::holding;
use super::searcher::{Player, Searcher};
use crate::question::{Appraisal, Effort, Judge, Outlooks, PerMove, Terms, WeightsFile, best};

/// The gentle judge's budget, in microseconds.
const GENTLE_BUDGET: u32 = 300;
/// The strongest judge's budget for a board that it looks at closely, in microseconds. Every
/// mistake that it names has had this.
pub const CLOSE_BUDGET: u32 = 300_000;

/// Finds the exact chances of one board, a slice at a time.
pub struct ExactChances(Option<Solving>);

/// The solver needs more slices. It has done about this share of its work.
pub struct Unfinished(pub f32);

impl ExactChances {
    pub fn new(board: &Board, terms: &Terms) -> Self {
        let largest_area = if terms.solves_3x3 { 9 } else { 8 };
        let is_small = board.size().area() <= largest_area;
        let solving = || Solving::new(board, terms.rules, terms.target_on(board)).ok();
        Self(is_small.then(solving).flatten())
    }

    /// Gives `None` for a board that is not solved, whose chances then have to be estimated.
    pub fn work(&mut self, solver: &mut Solver) -> Result<Option<PerMove>, Unfinished> {
        match self.0.as_mut().map(|solving| solver.work(solving)) {
            Some(Ok(Solved::Partly(share))) => Err(Unfinished(share)),
            Some(Ok(Solved::Wholly(chances))) => Ok(Some(chances.moves)),
            Some(Err(_)) | None => Ok(None),
        }
    }
}

/// `budget` is the strongest judge's, in microseconds. With `exact` chances its search only breaks
/// ties, and so is short.
pub fn appraise(
    searcher: &mut Searcher,
    board: Board,
    terms: &Terms,
    exact: Option<PerMove>,
    budget: u32,
) -> Appraisal {
    let judge = if exact.is_some() { Judge::Strongest } else { terms.judge };
    let needs_budget = judge == Judge::Strongest && exact.is_none();
    let budget = if needs_budget { budget } else { GENTLE_BUDGET };
    let (rules, adviser) = (terms.rules, searcher.adviser(&board));
    let outlooks = searcher.outlooks(board, rules, Player::Coach, Effort::Time(budget));
    let estimator = Estimator { rules, board, adviser, outlooks };

    let mut target = terms.target_on(&board);
    let mut chances = exact.unwrap_or_else(|| estimator.chances(target));
    let may_look_further = needs_budget && terms.target.is_none();
    if may_look_further && estimator.is_sure_either_way(&chances) {
        target = target.doubled();
        chances = estimator.chances(target);
    }
    let highest = best(&chances).map_or(0.0, |(_, chance)| chance);
    let lacks_weights = WeightsFile::for_board(&board).is_some_and(|it| !searcher.networks.has(it));
    let is_quick = needs_budget && budget < CLOSE_BUDGET;
    let favourite = best(&outlooks).filter(|_| needs_budget && !is_quick);
    let mut appraisal = Appraisal {
        judge,
        outlooks,
        expert: None,
        target,
        chances,
        is_exact: exact.is_some(),
        sound_chance: estimator.sound_chance(target).max(highest),
        holding: favourite.and_then(|(way, _)| holding(&board, rules, way)),
        is_quick,
        is_rough: lacks_weights && exact.is_none(),
    };
    // Only 4×4 has a network for players who slip. On other boards the coach's outlook has to do.
    if judge == Judge::Gentle && matches!(adviser, Adviser::Expert | Adviser::Late) {
        appraisal.expert = best(&outlooks).map(|(direction, _)| direction);
        appraisal.outlooks =
            searcher.outlooks(board, rules, Player::Ordinary, Effort::Time(GENTLE_BUDGET));
    }
    appraisal
}

/// A board, with what the search has found for it.
struct Estimator {
    rules: Rules,
    board: Board,
    adviser: Adviser,
    outlooks: Outlooks,
}

impl Estimator {
    fn advised(&self, way: Direction) -> Option<Advised> {
        let Self { rules, board, adviser, outlooks } = *self;
        Some(Advised { rules, board, way, adviser, outlook: outlooks[way as usize]? })
    }

    fn chances(&self, target: Tile) -> PerMove {
        Direction::ALL.map(|way| Some(self.advised(way)?.chance(target)))
    }

    fn sound_chance(&self, target: Tile) -> f32 {
        let any_move = Direction::ALL.into_iter().find_map(|way| self.advised(way));
        any_move.map_or(0.0, |advised| advised.sound_chance(target))
    }

    /// Whether the best move and at least one other are both certain to make the target.
    fn is_sure_either_way(&self, chances: &PerMove) -> bool {
        let is_sure = |way: Direction| chances[way as usize] == Some(1.0);
        best(&self.outlooks).is_some_and(|(way, _)| is_sure(way))
            && Direction::ALL.into_iter().filter(|&way| is_sure(way)).count() > 1
    }
}

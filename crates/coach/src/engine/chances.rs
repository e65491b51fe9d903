//! Finds the chance of a tile after each move: exactly where that is possible, or else by estimate.

use game_2048_rules::board::{Direction, Tile};

use super::deepening::Deepening;
use super::estimate::Advised;
use super::exact::{Solved, Solver, Solving};
use super::progress::Progress;
use super::searcher::Searcher;
use crate::question::{Answer, Chances, Effort, Unsolvable};

pub struct ChancesJob {
    target: Tile,
    /// The exact solver's part, which comes first.
    solving: Option<(Solving, Patience)>,
    /// What it found.
    exact: Option<Chances>,
    search: Deepening,
    /// The microseconds into the job at which the search's budget starts.
    search_start: u32,
}

/// How long the exact solver may take.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Patience {
    /// The caller insists on an exact answer, and is told of the progress.
    Endless,
    /// Until the job is this many microseconds old. An estimate then has to do.
    Until(u32),
}

impl ChancesJob {
    pub fn new(
        search: Deepening,
        target: Tile,
        must_be_exact: bool,
        solver: &Solver,
    ) -> Result<Self, Unsolvable> {
        let solving = Solving::new(&search.board, search.rules, target);
        let solving = if must_be_exact {
            Some((solving?, Patience::Endless))
        } else {
            solving.ok().and_then(|it| {
                time_to_spare(&search, &it, solver).map(|time| (it, Patience::Until(time)))
            })
        };
        Ok(Self { target, solving, exact: None, search, search_start: 0 })
    }

    /// Works for one slice. `elapsed` is the microseconds since the job began.
    pub fn work(&mut self, searcher: &mut Searcher, solver: &mut Solver, elapsed: u32) -> Progress {
        if let Some((solving, patience)) = &mut self.solving {
            match (solver.work(solving), *patience) {
                (Ok(Solved::Wholly(chances)), _) => self.exact = Some(chances),
                (Ok(Solved::Partly(share)), Patience::Endless) => return Progress::Solving(share),
                (Err(cause), Patience::Endless) => {
                    return Progress::Done(Answer::Chances(Err(cause)));
                }
                (Ok(_), Patience::Until(time)) if elapsed < time => return Progress::Searching,
                (_, Patience::Until(_)) => {}
            }
            if *patience == Patience::Endless {
                self.search_start = elapsed;
            }
            self.solving = None;
        }
        if !searcher.advise(&mut self.search, elapsed - self.search_start) {
            return Progress::Searching;
        }
        let chances = self.exact.unwrap_or_else(|| self.estimate(searcher));
        Progress::Done(Answer::Chances(Ok((self.search.outlooks, chances))))
    }

    fn estimate(&self, searcher: &Searcher) -> Chances {
        let Deepening { board, rules, outlooks, .. } = self.search;
        let adviser = searcher.adviser(&board);
        let moves = Direction::ALL.map(|way| {
            let outlook = outlooks[way as usize]?;
            Some(Advised { rules, board, way, adviser, outlook }.chance(self.target))
        });
        Chances { moves, ..Chances::default() }
    }
}

/// The microseconds that the solver gets, for somebody who did not insist on an exact answer.
fn time_to_spare(search: &Deepening, solving: &Solving, solver: &Solver) -> Option<u32> {
    match (search.board.size().area(), search.effort) {
        // These take a few milliseconds at most.
        (..=6, _) => Some(u32::MAX),
        // An answer by depth must not depend on the clock, or on what has been solved before.
        (_, Effort::Depth(_)) => None,
        (8, Effort::Time(budget)) => Some(budget / 2),
        // This can take hundreds of megabytes, so it goes on only where somebody has asked for it.
        (9, Effort::Time(budget)) => solver.has_begun(solving).then_some(budget / 2),
        // With tiles held in place, the chances answer a narrower question than was asked.
        _ => None,
    }
}

//! Expectimax: the best of the player's moves, and the mean over the tiles that may arrive.

use game_2048_rules::board::Tile;
use game_2048_rules::game::rules::Description;

use super::cache::Cache;
use super::evaluator::Evaluator;
use super::grid::{Grid, bits};
use crate::question::Outlooks;

/// The cost of finding a board in the cache, as [`Evaluator::cost`] counts.
const LOOKUP_COST: u64 = 50;

/// The search has reached its limit of work. What it finished is in the cache, so a second try
/// continues from about the same place.
pub struct OutOfWork;

pub struct Search<'a, E> {
    pub evaluator: &'a E,
    pub rules: &'static Description,
    pub cache: &'a mut Cache,
    /// As [`Evaluator::cost`] counts.
    pub work: u64,
    pub limit: u64,
}

impl<E> Search<'_, E> {
    /// Looks `depth` moves ahead, the first included.
    pub fn outlooks<G: Grid>(&mut self, board: G, depth: u8) -> Result<Outlooks, OutOfWork>
    where
        E: Evaluator<G>,
    {
        let mut outlooks = [None; 4];
        let slides = board.slides();
        let is_stuck = slides.iter().all(|slid| *slid == board);
        for (outlook, slid) in outlooks.iter_mut().zip(slides) {
            if slid != board || self.rules.may_pass && !is_stuck {
                // A press that leaves no room for its tile ends the game.
                *outlook =
                    Some(if slid.gaps() == 0 { 0.0 } else { self.after_slide(slid, depth - 1)? });
            }
        }
        Ok(outlooks)
    }

    /// Looks `depth` moves ahead after those moves that may be the best. The others keep the
    /// outlooks that a shallower search found.
    pub fn deepen_the_best<G: Grid>(
        &mut self,
        board: G,
        depth: u8,
        mut outlooks: Outlooks,
    ) -> Result<Outlooks, OutOfWork>
    where
        E: Evaluator<G>,
    {
        let mut moves: Vec<_> = outlooks
            .iter_mut()
            .zip(board.slides())
            .filter_map(|(outlook, slid)| Some((outlook.as_mut()?, slid)))
            .collect();
        moves.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        let mut best = 0.0;
        for (outlook, slid) in moves {
            if *outlook > 0.0 && *outlook >= best * (1.0 - E::MARGIN) {
                *outlook = self.after_slide(slid, depth - 1)?;
                best = outlook.max(best);
            }
        }
        Ok(outlooks)
    }

    /// The outlook of a board that awaits its tile, looking `depth` more moves ahead.
    #[inline(always)]
    fn after_slide<G: Grid>(&mut self, slid: G, depth: u8) -> Result<f32, OutOfWork>
    where
        E: Evaluator<G>,
    {
        self.work += slid.cost();
        if depth == 0 && self.evaluator.cost() < LOOKUP_COST {
            return Ok(self.evaluate(slid));
        }
        let key = slid.key();
        self.work += LOOKUP_COST;
        if let Some(outlook) = self.cache.get(key, depth) {
            return Ok(outlook);
        }
        let outlook =
            if depth == 0 { self.evaluate(slid) } else { self.mean_over_tiles(slid, depth)? };
        self.cache.put(key, depth, outlook);
        Ok(outlook)
    }

    #[inline(always)]
    fn evaluate<G>(&mut self, slid: G) -> f32
    where
        E: Evaluator<G>,
    {
        self.work += self.evaluator.cost();
        // An outlook of 0 means that the game is lost, so any other board must score above it.
        self.evaluator.outlook(&slid).max(f32::MIN_POSITIVE)
    }

    fn mean_over_tiles<G: Grid>(&mut self, slid: G, depth: u8) -> Result<f32, OutOfWork>
    where
        E: Evaluator<G>,
    {
        if self.work > self.limit {
            return Err(OutOfWork);
        }
        let (gaps, mut total) = (slid.gaps(), 0.0);
        for gap in bits(gaps) {
            let two = self.best_move(slid.with(gap, Tile::TWO), depth)?;
            total += match self.rules.four_one_in {
                None => two,
                // A 4 is rare, so it is searched one move less deep.
                Some(odds) => {
                    let four =
                        self.best_move(slid.with(gap, Tile::FOUR), depth - u8::from(depth > 2))?;
                    two + (odds as f32).recip() * (four - two)
                }
            };
        }
        Ok(total / gaps.count_ones() as f32)
    }

    fn best_move<G: Grid>(&mut self, board: G, depth: u8) -> Result<f32, OutOfWork>
    where
        E: Evaluator<G>,
    {
        let may_pass = self.rules.may_pass && board.gaps() != 0;
        let slides = board.slides().map(|slid| (slid != board || may_pass).then_some(slid));
        let mut estimates = [0.0; 4];
        if depth == 1 || E::MARGIN < 1.0 {
            for (estimate, slid) in estimates.iter_mut().zip(slides) {
                *estimate = slid.map_or(Ok(0.0), |slid| self.after_slide(slid, 0))?;
            }
        }
        let mut best = estimates.into_iter().fold(0.0, f32::max);
        if depth > 1 {
            let worthwhile = std::mem::take(&mut best) * (1.0 - E::MARGIN);
            for (slid, estimate) in slides.into_iter().zip(estimates) {
                if let Some(slid) = slid.filter(|_| estimate >= worthwhile) {
                    best = best.max(self.after_slide(slid, depth - 1)?);
                }
            }
        }
        // Surviving one more move adds a little. The networks were trained with the same bonus.
        Ok(if best > 0.0 { best + (1.0 - best) / E::HORIZON } else { 0.0 })
    }
}

//! Expectimax: the best of the player's moves, and the mean over the tiles that may arrive.

use super::cache::Cache;
use super::grid::{Grid, bits};
use super::judge::Judge;
use crate::question::Outlooks;
use game_2048_rules::board::Tile;
use game_2048_rules::game::rules::Description;

/// The cost of finding a board in the cache, as [`Judge::cost`] counts.
const LOOKUP_COST: u64 = 50;

/// The search has used up its work. What it finished is in the cache, so a second try goes on
/// from about there.
pub struct Spent;

pub struct Search<'a, J> {
    pub judge: &'a J,
    pub rules: &'static Description,
    pub cache: &'a mut Cache,
    /// As [`Judge::cost`] counts.
    pub work: u64,
    pub limit: u64,
}

impl<J> Search<'_, J> {
    /// Looks `depth` moves ahead, the first included.
    pub fn outlooks<G: Grid>(&mut self, board: G, depth: u8) -> Result<Outlooks, Spent>
    where
        J: Judge<G>,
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

    /// The outlook of a board that awaits its tile, looking `depth` more moves ahead.
    #[inline(always)]
    fn after_slide<G: Grid>(&mut self, slid: G, depth: u8) -> Result<f32, Spent>
    where
        J: Judge<G>,
    {
        self.work += slid.cost();
        if depth == 0 && self.judge.cost() < LOOKUP_COST {
            return Ok(self.glance(slid));
        }
        let key = slid.key();
        self.work += LOOKUP_COST;
        if let Some(outlook) = self.cache.get(key, depth) {
            return Ok(outlook);
        }
        let outlook =
            if depth == 0 { self.glance(slid) } else { self.mean_over_tiles(slid, depth)? };
        self.cache.put(key, depth, outlook);
        Ok(outlook)
    }

    #[inline(always)]
    fn glance<G>(&mut self, slid: G) -> f32
    where
        J: Judge<G>,
    {
        self.work += self.judge.cost();
        // However bad it looks, a board that lives is better than one that is lost.
        self.judge.outlook(&slid).max(f32::MIN_POSITIVE)
    }

    fn mean_over_tiles<G: Grid>(&mut self, slid: G, depth: u8) -> Result<f32, Spent>
    where
        J: Judge<G>,
    {
        if self.work > self.limit {
            return Err(Spent);
        }
        let (gaps, mut total) = (slid.gaps(), 0.0);
        for gap in bits(gaps) {
            let two = self.best_move(slid.with(gap, Tile::TWO), depth)?;
            total += match self.rules.four_one_in {
                None => two,
                // A 4 is rare, and gets a shorter look.
                Some(odds) => {
                    let four =
                        self.best_move(slid.with(gap, Tile::FOUR), depth - u8::from(depth > 2))?;
                    two + (odds as f32).recip() * (four - two)
                }
            };
        }
        Ok(total / gaps.count_ones() as f32)
    }

    fn best_move<G: Grid>(&mut self, board: G, depth: u8) -> Result<f32, Spent>
    where
        J: Judge<G>,
    {
        let may_pass = self.rules.may_pass && board.gaps() != 0;
        let slides = board.slides().map(|slid| (slid != board || may_pass).then_some(slid));
        let mut glances = [0.0; 4];
        if depth == 1 || J::MARGIN < 1.0 {
            for (glance, slid) in glances.iter_mut().zip(slides) {
                *glance = slid.map_or(Ok(0.0), |slid| self.after_slide(slid, 0))?;
            }
        }
        let mut best = glances.into_iter().fold(0.0, f32::max);
        if depth > 1 {
            let worthwhile = std::mem::take(&mut best) * (1.0 - J::MARGIN);
            for (slid, glance) in slides.into_iter().zip(glances) {
                if let Some(slid) = slid.filter(|_| glance >= worthwhile) {
                    best = best.max(self.after_slide(slid, depth - 1)?);
                }
            }
        }
        // Having lasted for one more move counts for a little, as it did in training.
        Ok(if best > 0.0 { best + (1.0 - best) / J::HORIZON } else { 0.0 })
    }
}

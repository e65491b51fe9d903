//! Runs a search with the best evaluator that there is for its board.

use std::cell::LazyCell;

use game_2048_rules::board::Board;
use game_2048_rules::game::Rules;

use super::cache::Cache;
use super::deepening::Deepening;
use super::evaluator::Blend;
use super::packed::Packed;
use super::tidiness::{PackedTidiness, Tidiness};
use super::weights::Networks;
use crate::question::{Effort, Outlooks};

/// Whose prospects to estimate.
#[derive(Clone, Copy)]
pub enum Player {
    Expert,
    /// Somebody who slips now and then.
    Ordinary,
}

/// The evaluators, and the cache that searches share.
pub struct Searcher {
    pub networks: Option<Networks>,
    tidy_three: LazyCell<PackedTidiness<3>>,
    tidy_four: LazyCell<PackedTidiness<4>>,
    cache: Cache,
}

impl Searcher {
    pub fn new() -> Self {
        Self {
            networks: None,
            tidy_three: LazyCell::new(PackedTidiness::new),
            tidy_four: LazyCell::new(PackedTidiness::new),
            cache: Cache::new(),
        }
    }

    pub fn begin(&mut self, board: Board, rules: Rules, effort: Effort) -> Deepening {
        self.cache.clear();
        Deepening::new(board, rules, effort)
    }

    /// Works for one slice. Returns whether the search is over.
    pub fn run_slice(&mut self, search: &mut Deepening, player: Player) -> bool {
        let (cache, networks, board) = (&mut self.cache, self.networks.as_ref(), search.board);
        match (networks, Packed::<4>::new(&board), Packed::<3>::new(&board)) {
            (Some(networks), Some(packed), _) => match player {
                Player::Expert => search.run_slice(packed, &networks.expert, cache),
                // A network can play on from a jumbled board, but a person needs an orderly one.
                Player::Ordinary => {
                    search.run_slice(packed, &Blend(&networks.fallible, &*self.tidy_four), cache)
                }
            },
            (Some(networks), _, Some(packed)) => search.run_slice(packed, &networks.small, cache),
            (None, Some(packed), _) => search.run_slice(packed, &*self.tidy_four, cache),
            (None, _, Some(packed)) => search.run_slice(packed, &*self.tidy_three, cache),
            (_, None, None) => search.run_slice(board, &Tidiness(board.size()), cache),
        }
    }

    /// Runs a whole search.
    pub fn outlooks(
        &mut self,
        board: Board,
        rules: Rules,
        player: Player,
        effort: Effort,
    ) -> Outlooks {
        let mut search = self.begin(board, rules, effort);
        while !self.run_slice(&mut search, player) {}
        search.outlooks
    }
}

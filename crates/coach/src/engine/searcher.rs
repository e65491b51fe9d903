//! Runs a search with the best evaluator that there is for its board.

use std::cell::LazyCell;

use game_2048_rules::board::Board;
use game_2048_rules::game::Rules;

use super::cache::Cache;
use super::danger::Danger;
use super::deepening::Deepening;
use super::estimate::Adviser;
use super::evaluator::{Blend, Corrected, OnItsSide};
use super::layouts::Late;
use super::packed::Packed;
use super::tidiness::{PackedTidiness, Tidiness};
use super::weights::Networks;
use crate::question::{Effort, Outlooks};

/// Whose prospects to estimate.
#[derive(Clone, Copy)]
pub enum Player {
    /// The coach at its best.
    Coach,
    /// Somebody who slips now and then.
    Ordinary,
}

/// The evaluators, and the cache that searches share.
pub struct Searcher {
    pub networks: Networks,
    tidy_three: LazyCell<PackedTidiness<3>>,
    tidy_four: LazyCell<PackedTidiness<4>>,
    cache: Cache,
}

impl Searcher {
    pub fn new() -> Self {
        Self {
            networks: Networks::default(),
            tidy_three: LazyCell::new(PackedTidiness::new),
            tidy_four: LazyCell::new(PackedTidiness::new),
            cache: Cache::new(),
        }
    }

    pub fn begin_advice(&mut self, board: Board, rules: Rules, effort: Effort) -> Deepening {
        self.cache.clear();
        let danger =
            matches!(effort, Effort::Time(_)).then(|| Danger::new(&board, self.adviser(&board)));
        Deepening::new(board, rules, effort, danger)
    }

    /// The best evaluator that has been loaded for this board.
    pub fn adviser(&self, board: &Board) -> Adviser {
        let (networks, four) = (&self.networks, Packed::<4>::new(board));
        let is_oblong =
            Packed::<3, 4>::new(board).is_some() || Packed::<4, 3>::new(board).is_some();
        if let Some(packed) = four.filter(|_| networks.expert.is_some()) {
            if networks.late.is_some() && Late::covers(packed) {
                Adviser::Late
            } else {
                Adviser::Expert
            }
        } else if networks.small.is_some() && Packed::<3>::new(board).is_some() {
            Adviser::Small
        } else if networks.three_by_four.is_some() && is_oblong {
            Adviser::ThreeByFour
        } else {
            Adviser::Tidiness
        }
    }

    /// Works on advice for one slice. Returns whether the search is over.
    pub fn advise(&mut self, search: &mut Deepening, elapsed_microseconds: u32) -> bool {
        search.is_out_of_time(elapsed_microseconds) || self.run_slice(search, Player::Coach)
    }

    /// Works for one slice. Returns whether the search is over.
    pub fn run_slice(&mut self, search: &mut Deepening, player: Player) -> bool {
        let (adviser, board) = (self.adviser(&search.board), search.board);
        let (cache, networks) = (&mut self.cache, &self.networks);
        let (three, four) = (Packed::<3>::new(&board), Packed::<4>::new(&board));
        // Each network that the adviser stands for is there, and so is its kind of board.
        let mut by_network = || match (adviser, player) {
            (Adviser::Late, Player::Coach) => {
                let corrected = Corrected(networks.expert.as_ref()?, networks.late.as_ref()?);
                Some(search.run_slice(four?, &corrected, cache))
            }
            // A network can play on from a jumbled board, but a person needs an orderly one.
            (Adviser::Late | Adviser::Expert, Player::Ordinary) => {
                let blend = Blend(networks.fallible.as_ref()?, &*self.tidy_four);
                Some(search.run_slice(four?, &blend, cache))
            }
            (Adviser::Expert, Player::Coach) => {
                Some(search.run_slice(four?, networks.expert.as_ref()?, cache))
            }
            (Adviser::Small, _) => Some(search.run_slice(three?, networks.small.as_ref()?, cache)),
            (Adviser::ThreeByFour, _) => {
                let network = networks.three_by_four.as_ref()?;
                Some(match Packed::<3, 4>::new(&board) {
                    Some(wide) => search.run_slice(wide, network, cache),
                    None => {
                        search.run_slice(Packed::<4, 3>::new(&board)?, &OnItsSide(network), cache)
                    }
                })
            }
            (Adviser::Tidiness, _) => None,
        };
        by_network().unwrap_or_else(|| match (four, three) {
            (Some(packed), _) => search.run_slice(packed, &*self.tidy_four, cache),
            (_, Some(packed)) => search.run_slice(packed, &*self.tidy_three, cache),
            _ => search.run_slice(board, &Tidiness(board.size()), cache),
        })
    }

    /// Runs a whole search.
    pub fn outlooks(
        &mut self,
        board: Board,
        rules: Rules,
        player: Player,
        effort: Effort,
    ) -> Outlooks {
        self.cache.clear();
        let mut search = Deepening::new(board, rules, effort, None);
        while !self.run_slice(&mut search, player) {}
        search.outlooks
    }
}

//! Evaluators estimate the outlook of a board without searching. The search calls one at its
//! leaves.

use super::network::{Layout, Network};
use super::packed::Packed;

pub trait Evaluator<G> {
    /// A move whose outlook trails the best by more than this share is not worth a deep search.
    const MARGIN: f32;
    /// An outlook is the chance of lasting for about this many more moves.
    const HORIZON: f32;

    /// From 0, for a board that is lost, to about 1. The board has slid, and awaits its tile.
    fn outlook(&self, slid: &G) -> f32;

    /// Roughly the nanoseconds that an outlook takes in wasm.
    fn cost(&self) -> u64;
}

impl<L: Layout<SIDE>, const SIDE: usize> Evaluator<Packed<SIDE>> for Network<L, SIDE> {
    const MARGIN: f32 = 0.02;
    const HORIZON: f32 = L::HORIZON;

    fn outlook(&self, slid: &Packed<SIDE>) -> f32 {
        self.sum(*slid)
    }

    fn cost(&self) -> u64 {
        // The more tuples, the more often each misses the processor's cache.
        40 + 5 * L::TUPLES.pow(2) as u64
    }
}

/// A weighted mean of two evaluators, in which the first counts most.
pub struct Blend<'a, A, B>(pub &'a A, pub &'a B);

impl<G, A: Evaluator<G>, B: Evaluator<G>> Evaluator<G> for Blend<'_, A, B> {
    const MARGIN: f32 = A::MARGIN;
    const HORIZON: f32 = A::HORIZON;

    fn outlook(&self, slid: &G) -> f32 {
        const SECOND_SHARE: f32 = 0.3;
        (1.0 - SECOND_SHARE) * self.0.outlook(slid) + SECOND_SHARE * self.1.outlook(slid)
    }

    fn cost(&self) -> u64 {
        self.0.cost() + self.1.cost()
    }
}

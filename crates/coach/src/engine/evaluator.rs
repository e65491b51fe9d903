//! Evaluators estimate the outlook of a board without searching. The search calls one at its
//! leaves.

use super::layouts::{Expert, Late};
use super::network::{Layout, Network, Output};
use super::packed::Packed;
use super::word::transposed;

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

impl<L: Layout> Evaluator<L::Board> for Network<L> {
    const MARGIN: f32 = if matches!(L::OUTPUT, Output::Linear) { 0.02 } else { 0.05 };
    const HORIZON: f32 = L::HORIZON;

    fn outlook(&self, slid: &L::Board) -> f32 {
        L::outlook(self.sum(*slid))
    }

    fn cost(&self) -> u64 {
        // The more lookups, the more often each misses the processor's cache.
        40 + 5 * (L::LOOKUPS / 8).pow(2) as u64
    }
}

/// The expert, as the late network corrects it.
pub struct Corrected<'a>(pub &'a Network<Expert>, pub &'a Network<Late>);

impl Evaluator<Packed<4>> for Corrected<'_> {
    const MARGIN: f32 = 0.04;
    const HORIZON: f32 = Late::HORIZON;

    fn outlook(&self, &slid: &Packed<4>) -> f32 {
        if Late::is_won(slid) {
            1.0
        } else {
            Late::outlook(Late::head_start(self.0, slid) + self.1.sum(slid))
        }
    }

    fn cost(&self) -> u64 {
        self.0.cost() + self.1.cost()
    }
}

/// Judges 4×3 boards with an evaluator for 3×4.
pub struct OnItsSide<'a, E>(pub &'a E);

impl<E: Evaluator<Packed<3, 4>>> Evaluator<Packed<4, 3>> for OnItsSide<'_, E> {
    const MARGIN: f32 = E::MARGIN;
    const HORIZON: f32 = E::HORIZON;

    fn outlook(&self, slid: &Packed<4, 3>) -> f32 {
        self.0.outlook(&Packed(transposed(slid.0)))
    }

    fn cost(&self) -> u64 {
        self.0.cost()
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

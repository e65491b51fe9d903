//! The chance of getting through the next few moves at all, under perfect play.

use game_2048_rules::board::Board;
use game_2048_rules::game::Rules;

use crate::engine::cache::hash_bits;
use crate::engine::grid::{Grid, bits};
use crate::engine::packed::Packed;
use crate::question::new_tiles;

/// How many moves ahead it looks on 3×3 and 4×4.
const PACKED_MOVES: u32 = 6;
/// Any other board is far slower to slide.
const OTHER_MOVES: u32 = 4;
/// The cache is made anew for each board, so it is small.
const CACHE_BITS: u32 = 9;

/// The chances of getting so far.
#[derive(Clone, Copy, Debug)]
pub struct Survival {
    /// To the last move that is looked at.
    pub last: f32,
    /// To two moves before it.
    pub two_earlier: f32,
}

/// The chance of making a few more moves from a board that awaits its tile.
pub fn survival(slid: &Board, rules: Rules) -> Survival {
    let mut search = Search { rules, cache: [(0, 0, 0.0); 1 << CACHE_BITS] };
    if let Some(packed) = Packed::<4>::new(slid) {
        search.run(packed, PACKED_MOVES)
    } else if let Some(packed) = Packed::<3>::new(slid) {
        search.run(packed, PACKED_MOVES)
    } else {
        search.run(*slid, OTHER_MOVES)
    }
}

struct Search {
    rules: Rules,
    /// A board's key, a number of moves, and the chance of making that many.
    cache: [(u64, u32, f32); 1 << CACHE_BITS],
}

impl Search {
    fn run<G: Grid>(&mut self, slid: G, moves: u32) -> Survival {
        let last = self.after_slide(slid, moves, 0.0);
        let two_earlier = if last < 1.0 { self.after_slide(slid, moves - 2, 0.0) } else { 1.0 };
        Survival { last, two_earlier }
    }

    /// The chance of making `moves` more, or 0 as soon as it cannot be more than `to_beat`.
    fn after_slide<G: Grid>(&mut self, slid: G, moves: u32, to_beat: f32) -> f32 {
        let gaps = slid.gaps().count_ones();
        // Each move fills at most one gap, and a board with a gap can always move.
        if gaps > moves {
            return 1.0;
        }
        if gaps == 0 {
            return 0.0;
        }
        let (key, mut risk) = (slid.key(), 0.0);
        let index = hash_bits(key, CACHE_BITS);
        let (cached_key, cached_moves, chance) = self.cache[index];
        if (cached_key, cached_moves) == (key, moves) {
            return chance;
        }
        for (tile, odds) in new_tiles(self.rules) {
            for gap in bits(slid.gaps()) {
                let chance = self.best_move(slid.with(gap, tile), moves);
                risk += odds as f32 / gaps as f32 * (1.0 - chance);
                if 1.0 - risk <= to_beat {
                    return 0.0;
                }
            }
        }
        self.cache[index] = (key, moves, 1.0 - risk);
        1.0 - risk
    }

    fn best_move<G: Grid>(&mut self, board: G, moves: u32) -> f32 {
        let (mut slides, may_pass) = (board.slides(), self.rules.description().may_pass);
        // The roomiest move is usually safe, which settles the matter.
        slides.sort_by_key(|slid| slid.gaps().count_zeros());
        let mut best: f32 = 0.0;
        for slid in slides.into_iter().filter(|&slid| slid != board || may_pass) {
            best = best.max(self.after_slide(slid, moves - 1, best));
            if best == 1.0 {
                break;
            }
        }
        best
    }
}

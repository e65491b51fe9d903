//! The chance of getting through the next few moves at all.
//!
//! An outlook mixes this with a network's opinion of the boards that follow. A network has seen few
//! ruined boards and thinks too little of them, so an estimate takes the two apart.

use game_2048_rules::board::{Board, Tile};
use game_2048_rules::game::Rules;
use game_2048_rules::game::rules::Description;

use crate::engine::grid::{Grid, bits};
use crate::engine::packed::Packed;

/// The chance that perfect play can make a few more moves from a board that awaits its tile.
pub fn survival(slid: &Board, rules: Rules) -> f32 {
    match Packed::<4>::new(slid) {
        Some(packed) => lasts(packed, rules.description(), 6),
        // Any other board is far slower to slide.
        None => lasts(*slid, rules.description(), 4),
    }
}

fn lasts<G: Grid>(slid: G, rules: &Description, moves: u32) -> f32 {
    let gaps = slid.gaps().count_ones();
    // Each move fills at most one gap, and a board with a gap can always move.
    if gaps > moves {
        return 1.0;
    }
    let four = rules.four_one_in.map_or(0.0, |odds| (odds as f32).recip());
    let mut risk = if gaps == 0 { 1.0 } else { 0.0 };
    for gap in bits(slid.gaps()) {
        for (tile, odds) in [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)] {
            if odds > 0.0 {
                risk += odds / gaps as f32 * (1.0 - best_move(slid.with(gap, tile), rules, moves));
            }
        }
    }
    (1.0 - risk).max(0.0)
}

fn best_move<G: Grid>(board: G, rules: &Description, moves: u32) -> f32 {
    let mut slides = board.slides();
    // The roomiest move is usually safe, which settles the matter.
    slides.sort_by_key(|slid| slid.gaps().count_zeros());
    let mut best: f32 = 0.0;
    for slid in slides.into_iter().filter(|&slid| slid != board || rules.may_pass) {
        best = best.max(lasts(slid, rules, moves - 1));
        if best == 1.0 {
            break;
        }
    }
    best
}

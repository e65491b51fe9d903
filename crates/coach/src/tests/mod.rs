//! Verdicts, hints and stories, worked out from appraisals that the tests make up.

mod story;
mod verdict;

use game_2048_rules::board::Tile;

use crate::question::{Appraisal, Judge, PerMove};

/// The outlooks and the chances are the same, in the order left, right, up. A 0 is a move that is not legal.
fn appraisal(judge: Judge, [left, right, up]: [f32; 3]) -> Appraisal {
    let values: PerMove = [left, right, up, 0.0].map(|it| (it > 0.0).then_some(it));
    Appraisal {
        judge,
        outlooks: values,
        expert: None,
        target: Tile::GOAL,
        chances: values,
        is_exact: false,
        sound_chance: 1.0,
        holding: None,
        is_quick: false,
        is_rough: false,
    }
}

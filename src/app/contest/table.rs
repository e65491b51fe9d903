//! Which rows of a contest's table are shown.

use game_2048_contest::{Row, Standing};

/// For a player far down the table, only this many top rows show, so that their own fits too.
const FEW_TOP_ROWS: usize = 3;

/// The top of the table, and then the player's neighbours. `None` stands for rows left out.
pub fn rows(standing: &Standing) -> Vec<Option<&Row>> {
    let top = standing.top.iter().map(Some);
    match standing.you.as_ref().and_then(|you| you.place.as_ref()) {
        Some(place)
            if place.offset.saturating_add(place.near.len() as u64) > standing.top.len() as u64 =>
        {
            top.take(FEW_TOP_ROWS).chain([None]).chain(place.near.iter().map(Some)).collect()
        }
        _ => top.collect(),
    }
}

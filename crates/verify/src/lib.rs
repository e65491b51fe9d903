//! What the command and the npm package's `verify` both say of a good record.

#[cfg(target_arch = "wasm32")]
mod exports;

use serde_json::{Value, json};

use game_2048_rules::game::Game;

pub fn summary(game: &Game) -> Value {
    let position = game.position();
    json!({
        "rules": game.rules().name(),
        "size": position.board().size().side(),
        "seed": game.seed().as_str(),
        "origin": game.origin().name(),
        "start": if game.starts_at_opening() { "opening" } else { "position" },
        "helped": game.marks().help().map(|help| help.name()).collect::<Vec<_>>(),
        "score": position.score(),
        "top": position.board().top_tile().map(|tile| tile.value()),
        "moves": position.turn(),
        "over": position.is_over(),
    })
}

//! What is printed of a good record.

use game_2048::game::Game;
use serde_json::{Value, json};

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

pub fn as_text(summary: &Value) -> String {
    let line = |(name, value): (&String, &Value)| {
        let text = match value {
            // A seed is anybody's text, and must not pass for another line or steer the terminal.
            Value::String(seed) if name == "seed" => format!("{seed:?}"),
            Value::String(text) => text.clone(),
            Value::Array(list) if list.is_empty() => "none".to_owned(),
            Value::Array(list) => {
                list.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(", ")
            }
            other => other.to_string(),
        };
        format!("{name:<8}{text}\n")
    };
    summary.as_object().into_iter().flatten().map(line).collect()
}

//! A good record's summary, for a terminal.

use serde_json::Value;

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

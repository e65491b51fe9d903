//! A friend's result against one of the player's games.

/// The most characters in a player's name.
pub const PLAYER_NAME_LIMIT: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rival {
    pub score: u64,
    /// Empty if the friend gave none.
    pub name: String,
}

/// A name as it is sent and shown: on one line, within the limit, and with nothing in it that could
/// turn the words around it back to front.
pub fn player_name(typed: &str) -> String {
    let is_direction_mark = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept = typed.trim().chars().filter(|&it| !it.is_control() && !is_direction_mark(it));
    kept.take(PLAYER_NAME_LIMIT).collect::<String>().trim().to_owned()
}

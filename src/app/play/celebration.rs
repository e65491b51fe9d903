//! When the win message shows.

/// Moves that are made this soon after the win leave its message up, so that it can be read.
const READING_MS: u64 = 4000;

#[derive(Default)]
pub struct Celebration {
    /// The last move won the game.
    has_just_won: bool,
    /// When the message appeared, in milliseconds since 1970. `None` while it is hidden.
    shown_at: Option<u64>,
}

impl Celebration {
    pub fn has_just_won(&self) -> bool {
        self.has_just_won
    }

    pub fn is_shown(&self) -> bool {
        self.shown_at.is_some()
    }

    pub fn note_move(&mut self, wins: bool, now: u64) {
        self.has_just_won = wins;
        self.shown_at.take_if(|shown_at| now.abs_diff(*shown_at) >= READING_MS);
        if wins {
            self.shown_at = Some(now);
        }
    }

    pub fn hide(&mut self) {
        self.has_just_won = false;
        self.shown_at = None;
    }
}

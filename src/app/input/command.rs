use crate::app::page::Page;
use crate::app::speech::Reading;
use crate::board::Direction;

/// What a player can ask of the first screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    /// A move from a key that is held down. The board does not shake if it is impossible.
    KeepMoving(Direction),
    Undo,
    Redo,
    Hint,
    NewGame,
    /// Returns to the game that this one replaced.
    GoBack,
    /// Returns to the player's own game, from a daily game, a challenge or practice.
    GoHome,
    /// Plays on from where autoplay stopped.
    Practise,
    /// Hides the win message.
    KeepGoing,
    /// Hides the notices.
    Dismiss,
    /// Asks again for the page or the hint that failed.
    Retry,
    /// Starts the site's new version.
    Update,
    /// Has a screen reader say a part of the game.
    Read(Reading),
    Open(Page),
}

//! The bodies of the HTTP requests that a player makes, and of their answers.

use game_2048_rules::board::Size;
use game_2048_rules::game::Rules;
use serde::{Deserialize, Serialize};

/// Asks for an attempt, which is one game in a contest. In a race it asks for a place in the room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StartAttempt {
    /// The name of a new player. A name that the host site has signed overrides it.
    pub name: Option<String>,
    /// What to do if the player has an attempt in play: give that one, or else end it and start another.
    #[serde(default)]
    pub resume: bool,
    /// A random token that a new player has chosen. If the answer is lost, they can ask again with it, and
    /// are not told that their own name is taken.
    pub token: Option<String>,
}

/// The answer to [`StartAttempt`]. The game itself comes over the socket.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AttemptStarted {
    /// The attempt's id, which is also its entry's. `None` while a race is between rounds.
    pub attempt: Option<String>,
    /// Identifies the player from now on.
    pub token: String,
    /// The size of the board.
    pub size: Size,
    /// The rules of the game.
    pub rules: Rules,
    /// The time left on the player's clock, or `None` if there is no time limit.
    pub ms_left: Option<u64>,
}

/// An entry's game, which anybody may watch once the contest has closed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntryRecord {
    /// The player's name.
    pub name: String,
    /// The game's score.
    pub score: u64,
    /// The game's record.
    pub record: String,
}

/// What a player needs to go on playing on another device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transfer {
    /// It works once, within ten minutes.
    pub code: String,
}

impl Transfer {
    /// A code gives somebody a player's identity, so it is too long to guess.
    pub const DIGITS: usize = 12;
}

/// What the other device gets for the code of a [`Transfer`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transferred {
    /// Identifies the same player as the first device's token does.
    pub token: String,
}

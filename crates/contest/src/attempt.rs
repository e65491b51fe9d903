//! An attempt is one game in a contest. Once its record is handed in, it is an entry.

use game_2048_rules::board::Size;
use game_2048_rules::game::{Rules, Seed};
use serde::{Deserialize, Serialize};

/// Asks for a new attempt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StartAttempt {
    /// The name to show in the table. A name that the host site has signed overrides it.
    pub name: Option<String>,
}

/// The answer to [`StartAttempt`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttemptStarted {
    /// The game to play.
    #[serde(flatten)]
    pub attempt: Attempt,
    /// The bearer token to send with this attempt's [`HandIn`].
    pub token: String,
}

/// Everything that the page needs to play an attempt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    /// Names the attempt in routes. Its entry gets the same id.
    #[serde(rename = "attempt")]
    pub id: String,
    /// The seed that deals its tiles.
    pub seed: Seed,
    /// The size of the board.
    pub size: Size,
    /// The rules of the game.
    pub rules: Rules,
    /// The time left on the player's clock, or `None` if there is no time limit.
    pub ms_left: Option<u64>,
}

/// Hands in the game that was played in an attempt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandIn {
    /// The game's record, which the server replays to find the score.
    pub record: String,
}

/// The answer to [`HandIn`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandedIn {
    /// The score of the game that was handed in.
    pub score: u64,
    /// The rank of the player's best entry, or `None` if the organiser has removed them all.
    pub rank: Option<u64>,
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

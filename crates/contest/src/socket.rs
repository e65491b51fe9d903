//! The messages of a player's WebSocket. Each is a JSON object whose one key names its kind.

use game_2048_rules::board::{Direction, Tile};
use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;
use crate::standing::Standing;

/// What a player sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ToServer {
    /// The first message, and only the first.
    Hello(Hello),
    /// The answer is [`ToPlayer::Tile`], or else [`ToPlayer::Refused`] and the game as it stands.
    Move(PlayMove),
    /// Ends an attempt where it stands.
    End {
        /// The attempt's id.
        attempt: String,
    },
    /// Starts a round in a room of friends. It does nothing if somebody else has started that round.
    Start {
        /// The round's number.
        round: u64,
    },
}

/// Says who the player is. With neither field, the socket only watches.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    /// A token that this server has issued.
    pub token: Option<String>,
    /// A token that the host site has signed. If it is valid, it wins.
    pub pass: Option<String>,
}

/// One move of the attempt in play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayMove {
    /// The attempt's id. A move that is delayed into the next round must not count there.
    pub attempt: String,
    /// How many moves came before it. This makes a move that is sent twice count once.
    pub turn: u64,
    /// The way that the tiles slide.
    pub direction: Direction,
}

/// What the server sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ToPlayer {
    /// Comes after the hello, after a refusal of a move, and when an attempt begins or ends.
    Game(DealtGame),
    /// A move has been stored, and this is its tile.
    Tile(DealtTile),
    /// Comes after the hello, when the table changes, and at least every ten seconds.
    Standing(Box<Standing>),
    /// A token for a signed player whose hello had none. It outlasts their signature.
    Token(String),
    /// A message has changed nothing, for this reason.
    Refused(Refusal),
}

/// The player's latest attempt, with all the moves that are stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealtGame {
    /// The attempt's id.
    pub attempt: String,
    /// When it began, in milliseconds since 1970.
    pub began: u64,
    /// Whether it takes more moves.
    #[serde(rename = "playing")]
    pub is_playing: bool,
    /// Its record, in which every move's tile is given.
    pub record: String,
}

/// The tile that follows a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealtTile {
    /// The `turn` of its move.
    pub turn: u64,
    /// Its cell, counted row by row from 0. `None` if there was no room, which ends a relentless game.
    pub cell: Option<usize>,
    /// A 2 or a 4.
    pub value: Option<Tile>,
}

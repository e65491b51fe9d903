//! A contest's settings and its table.

use game_2048_rules::board::{Size, Tile};
use game_2048_rules::game::Rules;
use serde::{Deserialize, Serialize, Serializer};

use crate::attempt::Attempt;

/// Everything that the page shows about a contest, so that one request refreshes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// The contest's settings.
    pub contest: ContestInfo,
    /// The contest ends too soon for another attempt.
    #[serde(rename = "closing")]
    pub is_closing: bool,
    /// The first rows of the table.
    pub top: Vec<Row>,
    /// The number of rows in the whole table.
    pub players: u64,
    /// The player who asked, or `None` if the request had no usable token.
    pub you: Option<You>,
    /// Why a signed token was not accepted. It is in English, for the host site's developer.
    pub warning: Option<String>,
}

/// A contest's settings. A limit that the contest does not have is `None`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContestInfo {
    /// The name that players see.
    pub title: String,
    /// The size of the board.
    pub size: Size,
    /// The rules of every game.
    pub rules: Rules,
    /// When the contest closes, in RFC 3339, such as `2031-05-09T15:00:00Z`.
    pub ends: Option<String>,
    /// How many attempts each player has.
    pub attempts: Option<u64>,
    /// How long each attempt may take.
    #[serde(serialize_with = "serialize_minutes")]
    pub minutes: Option<f64>,
    /// Only players with a token that the host site has signed may enter.
    #[serde(rename = "signed")]
    pub is_signed: bool,
    /// The contest takes no more entries.
    #[serde(rename = "closed")]
    pub is_closed: bool,
}

/// Writes five minutes as `5` rather than `5.0`, because some clients read it as an integer.
fn serialize_minutes<S: Serializer>(minutes: &Option<f64>, out: S) -> Result<S::Ok, S::Error> {
    match *minutes {
        Some(whole) if whole.fract() == 0.0 => out.serialize_some(&(whole as u64)),
        other => other.serialize(out),
    }
}

/// What the contest knows about the player who asked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct You {
    /// The name that the host site signed, or else the name on the player's latest attempt.
    pub name: Option<String>,
    /// The host site chose the name, so the player cannot change it.
    #[serde(rename = "named")]
    pub is_named: bool,
    /// How many attempts the player has started.
    pub used: u64,
    /// The organiser has removed the player's latest entry.
    #[serde(rename = "removed")]
    pub is_removed: bool,
    /// The player's latest attempt, while it can still be played.
    pub open: Option<Attempt>,
    /// Where the player is in the table, if they are in it.
    pub place: Option<Place>,
}

/// A player's place in the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// The rank of the player's row.
    pub rank: u64,
    /// The player's best score.
    pub score: u64,
    /// The id of the entry with that score.
    pub entry: String,
    /// How many rows of the table come before the first row of `near`.
    pub offset: u64,
    /// The player's row and the rows on each side of it.
    pub near: Vec<Row>,
}

/// A row of the table, which is one player's best entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// Ranks start at 1, and equal scores share one.
    pub rank: u64,
    /// The player's name.
    pub name: String,
    /// The game's score.
    pub score: u64,
    /// The highest tile at the end of the game.
    pub top: Tile,
    /// The entry's id.
    pub entry: String,
}

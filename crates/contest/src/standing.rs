//! A contest's settings and its table.

use std::ops::Not;

use game_2048_rules::board::{Size, Tile};
use game_2048_rules::game::Rules;
use serde::{Deserialize, Serialize, Serializer};

/// Everything that the page shows about a contest, apart from the player's own board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// The contest's settings.
    pub contest: ContestInfo,
    /// `None` for an open contest.
    pub race: Option<Race>,
    /// The address of the page at which a code is typed.
    pub join: String,
    /// The first rows of the table.
    pub top: Vec<Row>,
    /// The number of rows in the whole table.
    pub players: u64,
    /// The player who asked, or `None` if the server does not know them.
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
    /// How long each attempt, or each round of a race, may take.
    #[serde(serialize_with = "serialize_minutes")]
    pub minutes: Option<f64>,
    /// Only players with a token that the host site has signed may enter.
    #[serde(rename = "signed")]
    pub is_signed: bool,
    /// The contest takes no more moves.
    #[serde(rename = "closed")]
    pub is_closed: bool,
    /// It is a race. An open contest leaves this out.
    #[serde(rename = "race", default, skip_serializing_if = "Not::not")]
    pub is_race: bool,
}

/// Writes five minutes as `5` rather than `5.0`, because some clients read it as an integer.
fn serialize_minutes<S: Serializer>(minutes: &Option<f64>, out: S) -> Result<S::Ok, S::Error> {
    match *minutes {
        Some(whole) if whole.fract() == 0.0 => out.serialize_some(&(whole as u64)),
        other => other.serialize(out),
    }
}

/// How a race stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Race {
    /// What others type to join. `None` if they cannot.
    pub code: Option<String>,
    /// The first to make this tile wins the round.
    pub goal: Option<Tile>,
    /// The name of the player who has made it, in the latest round.
    pub winner: Option<String>,
    /// The latest round's number, which is 0 in the lobby.
    pub round: u64,
    /// What is happening.
    pub phase: Phase,
    /// The time until the countdown or the round ends.
    pub ms_left: Option<u64>,
    /// It is a room of friends, in which any player may start a round.
    #[serde(rename = "friendly")]
    pub is_friendly: bool,
    /// How many players are in the room.
    pub joined: u64,
    /// The latest players to have joined, while they wait for their first round.
    pub waiting: Vec<String>,
    /// Once a round is over: those with the most points over all rounds, and the player who asked.
    pub totals: Vec<Total>,
}

/// A race goes through these in order. Each further round begins with another countdown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// No round has been started.
    Lobby,
    /// A round is about to begin.
    Countdown,
    /// The players are playing.
    Running,
    /// The round has ended.
    Over,
}

impl Phase {
    /// Whether no round is counting down or running, so that the next one can be started.
    pub fn is_between_rounds(self) -> bool {
        matches!(self, Self::Lobby | Self::Over)
    }
}

/// A player's points over all the rounds of a race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Total {
    /// Equal points share a rank.
    pub rank: u64,
    /// The player's name.
    pub name: String,
    /// Their points.
    pub points: u64,
    /// It is the player who asked.
    #[serde(rename = "you")]
    pub is_you: bool,
}

/// What the contest knows about the player who asked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct You {
    /// The name in the table. Before a signed player has joined, it is the name that was signed, if any.
    pub name: Option<String>,
    /// False only for a signed player who has not entered yet.
    #[serde(rename = "joined")]
    pub has_joined: bool,
    /// How many attempts the player has started.
    pub used: u64,
    /// The organiser has removed the player.
    #[serde(rename = "removed")]
    pub is_removed: bool,
    /// Their latest attempt. In a race it is that of the current round, once that has begun.
    pub attempt: Option<Attempt>,
    /// Where the player is in the table, if they are in it.
    pub place: Option<Place>,
}

/// How an attempt stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    /// It is also the id of its entry.
    pub id: String,
    /// Its score so far.
    pub score: u64,
    /// Whether it takes more moves.
    #[serde(rename = "playing")]
    pub is_playing: bool,
    /// The organiser has removed its entry.
    #[serde(rename = "removed")]
    pub is_removed: bool,
    /// The time left on its clock, while it is in play and has one.
    pub ms_left: Option<u64>,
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
    /// The game's highest tile.
    pub top: Tile,
    /// The entry's id.
    pub entry: String,
    /// The game is still being played. Any other row leaves this out.
    #[serde(rename = "playing", default, skip_serializing_if = "Not::not")]
    pub is_playing: bool,
    /// Its board, such as `2,0/0,4`. Only the rows near a player in a race have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
}

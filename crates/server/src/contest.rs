//! A contest's rules, and what they accept. Times are milliseconds since 1970.

use game_2048_rules::board::{Size, Tile};
use game_2048_rules::game::{Record, Rules};
use jiff::Timestamp;

use crate::links::Links;
use crate::refusal::Refusal;
use crate::secrets;

/// A player's clock stops this long before their result is due, so that it has time to arrive.
const TRANSIT_MS: i64 = 10_000;

pub fn now() -> i64 {
    Timestamp::now().as_millisecond()
}

pub fn timestamp(milliseconds: i64) -> Timestamp {
    Timestamp::from_millisecond(milliseconds).unwrap_or(Timestamp::MAX)
}

#[derive(Clone)]
pub struct Contest {
    pub id: String,
    pub title: String,
    pub size: Size,
    pub rules: Rules,
    pub ends: Option<i64>,
    /// For each player.
    pub attempts: Option<i64>,
    pub attempt_ms: Option<i64>,
    /// Only players whom a host has signed may enter.
    pub is_signed: bool,
    pub organiser_hash: String,
    /// For the address that was given when it was made.
    pub links: Option<Links>,
    /// When the organiser closed it.
    pub closed: Option<i64>,
}

#[derive(Clone, sqlx::FromRow)]
pub struct Attempt {
    pub id: String,
    pub player: String,
    /// Of the token that was given out with it.
    pub token_hash: String,
    pub name: String,
    pub seed: String,
    /// The last moment at which its result is taken.
    pub due: Option<i64>,
}

/// A game that the server has replayed.
pub struct Replayed {
    pub score: i64,
    pub top: i64,
    pub moves: i64,
    /// Written afresh, so that one game has one text.
    pub record: String,
}

impl Contest {
    /// A classic game on 4×4.
    pub fn without_limits(id: String, title: String, organiser_token: &str) -> Self {
        Self {
            id,
            title,
            size: Size::DEFAULT,
            rules: Rules::Classic,
            ends: None,
            attempts: None,
            attempt_ms: None,
            is_signed: false,
            organiser_hash: secrets::hash(organiser_token),
            links: None,
            closed: None,
        }
    }

    pub fn is_closed(&self, now: i64) -> bool {
        self.closed.is_some() || self.ends.is_some_and(|ends| now > ends)
    }

    /// Whether an attempt that started now would have no time.
    pub fn is_closing(&self, now: i64) -> bool {
        self.ends.is_some_and(|ends| now >= ends - TRANSIT_MS)
    }

    /// For an attempt that starts now.
    pub fn due(&self, now: i64) -> Option<i64> {
        let by_the_clock = self.attempt_ms.map(|allowed| now + allowed + TRANSIT_MS);
        [by_the_clock, self.ends].into_iter().flatten().min()
    }

    pub fn judge(&self, attempt: &Attempt, record: &str) -> Result<Replayed, Refusal> {
        let record = record.parse::<Record>().and_then(|record| record.replay());
        let game = record.map_err(|error| Refusal::Record(error.to_string()))?;
        let (position, side) = (game.position(), self.size.side());
        let fault = if game.seed().as_str() != attempt.seed {
            "the game was not played on this attempt's seed".to_owned()
        } else if position.board().size() != self.size || game.rules() != self.rules {
            format!("the contest is {side}×{side} {}, and the game is not", self.rules.name())
        } else if !game.starts_at_opening() {
            "the game does not start from its seed's opening".to_owned()
        } else if let Some(help) = game.marks().help().next() {
            format!("the game had help: {}", help.name())
        } else {
            return Ok(Replayed {
                score: position.score().cast_signed(),
                top: position.board().top_tile().map_or(0, Tile::value).cast_signed(),
                moves: position.turn().cast_signed(),
                record: game.record().to_string(),
            });
        };
        Err(Refusal::Record(fault))
    }
}

impl Attempt {
    pub fn is_overdue(&self, now: i64) -> bool {
        self.due.is_some_and(|due| now > due)
    }

    /// What the player's clock shows.
    pub fn ms_left(&self, now: i64) -> Option<i64> {
        self.due.map(|due| (due - TRANSIT_MS - now).max(0))
    }
}

//! Contests and attempts: their deadlines, and the check of a game that is handed in.
//! Times are milliseconds since 1970.

use game_2048_contest as message;
use game_2048_rules::board::{Size, Tile};
use game_2048_rules::game::{Record, Rules, Seed};
use jiff::Timestamp;

use crate::error::ApiError;
use crate::public_url::PublicUrl;
use crate::secrets;

/// The id of the contest that the example portal plays in.
pub const EXAMPLE_ID: &str = "example";
/// A player's clock stops this long before their result is due, so that it has time to arrive.
const GRACE_MS: i64 = 10_000;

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
    /// How many attempts each player has.
    pub attempts: Option<i64>,
    /// How long each attempt may take.
    pub attempt_ms: Option<i64>,
    /// Only players whom a host has signed may enter.
    pub is_signed: bool,
    pub organiser_hash: String,
    /// The `--url` that was given to `new` or `relink`.
    pub url: Option<PublicUrl>,
    /// When the organiser closed it.
    pub closed: Option<i64>,
}

#[derive(Clone, sqlx::FromRow)]
pub struct Attempt {
    pub id: String,
    pub player: String,
    /// The hash of the token that was issued with the attempt.
    pub token_hash: String,
    pub name: String,
    pub seed: String,
    /// The deadline for handing in its result.
    pub due: Option<i64>,
}

/// A game that the server has replayed.
pub struct VerifiedGame {
    pub score: i64,
    pub top: i64,
    pub moves: i64,
    /// The record in its canonical form, so that a game sent twice compares equal as text.
    pub record: String,
}

impl Contest {
    /// A contest of classic 4×4 games that is open to everybody.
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
            url: None,
            closed: None,
        }
    }

    pub fn is_closed(&self, now: i64) -> bool {
        self.closed.is_some() || self.ends.is_some_and(|ends| now > ends)
    }

    /// Whether an attempt that started now would have no time.
    pub fn is_closing(&self, now: i64) -> bool {
        self.ends.is_some_and(|ends| now >= ends - GRACE_MS)
    }

    /// The deadline of an attempt that starts now.
    pub fn due(&self, now: i64) -> Option<i64> {
        let by_the_clock = self.attempt_ms.map(|allowed| now + allowed + GRACE_MS);
        [by_the_clock, self.ends].into_iter().flatten().min()
    }

    pub fn info(&self, now: i64) -> message::ContestInfo {
        message::ContestInfo {
            title: self.title.clone(),
            size: self.size,
            rules: self.rules,
            ends: self.ends.map(|ends| timestamp(ends).to_string()),
            attempts: self.attempts.map(i64::cast_unsigned),
            minutes: self.attempt_ms.map(|allowed| allowed as f64 / 60_000.0),
            is_signed: self.is_signed,
            is_closed: self.is_closed(now),
        }
    }

    /// Replays a record, and accepts it only if it is an unaided game of this attempt.
    pub fn verify(&self, attempt: &Attempt, record: &str) -> Result<VerifiedGame, ApiError> {
        let record = record.parse::<Record>().and_then(|record| record.replay());
        let game = record.map_err(|error| ApiError::Record(error.to_string()))?;
        let (position, rows, columns) = (game.position(), self.size.rows(), self.size.columns());
        let problem = if game.seed().as_str() != attempt.seed {
            "the game was not played on this attempt's seed".to_owned()
        } else if position.board().size() != self.size || game.rules() != self.rules {
            format!("the contest is {rows}×{columns} {}, and the game is not", self.rules.name())
        } else if game.has_given_tiles() {
            "the game has tiles that its seed did not deal".to_owned()
        } else if !game.starts_at_opening() {
            "the game does not start from its seed's opening".to_owned()
        } else if let Some(help) = game.marks().help().next() {
            format!("the game had help: {}", help.name())
        } else {
            return Ok(VerifiedGame {
                score: position.score().cast_signed(),
                top: position.board().top_tile().map_or(0, Tile::value).cast_signed(),
                moves: position.turn().cast_signed(),
                record: game.record().to_string(),
            });
        };
        Err(ApiError::Record(problem))
    }
}

impl Attempt {
    pub fn is_overdue(&self, now: i64) -> bool {
        self.due.is_some_and(|due| now > due)
    }

    /// What the page needs to play it.
    pub fn to_message(&self, contest: &Contest, now: i64) -> Result<message::Attempt, ApiError> {
        Ok(message::Attempt {
            id: self.id.clone(),
            seed: Seed::new(&self.seed).map_err(|error| ApiError::Internal(error.into()))?,
            size: contest.size,
            rules: contest.rules,
            ms_left: self.ms_left(now).map(i64::cast_unsigned),
        })
    }

    /// The time left on the player's clock.
    pub fn ms_left(&self, now: i64) -> Option<i64> {
        self.due.map(|due| (due - GRACE_MS - now).max(0))
    }
}

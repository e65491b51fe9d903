//! A contest, and the rounds of a race. Times are milliseconds since 1970.

use game_2048_contest::{ContestInfo, Phase};
use game_2048_rules::board::{Size, Tile};
use game_2048_rules::game::Rules;
use jiff::Timestamp;

use crate::public_url::PublicUrl;

/// The id of the contest that the example portal plays in.
pub const EXAMPLE_ID: &str = "example";
/// A player's clock stops this long before moves are refused, so that a last move has time to arrive.
pub const GRACE_MS: i64 = 500;

pub fn now() -> i64 {
    Timestamp::now().as_millisecond()
}

pub fn timestamp(milliseconds: i64) -> Timestamp {
    Timestamp::from_millisecond(milliseconds).unwrap_or(Timestamp::MAX)
}

/// What a player's clock shows, if moves are taken until `due`.
pub fn clock(due: i64, now: i64) -> u64 {
    (due - GRACE_MS - now).max(0).cast_unsigned()
}

#[derive(Clone, PartialEq)]
pub struct Contest {
    pub id: String,
    pub title: String,
    pub size: Size,
    pub rules: Rules,
    pub ends: Option<i64>,
    /// How many attempts each player has.
    pub attempts: Option<i64>,
    /// How long each attempt, or each round of a race, may take.
    pub attempt_ms: Option<i64>,
    /// Only players whom a host site has signed may enter.
    pub is_signed: bool,
    pub organiser_hash: String,
    /// The `--url` that was given to `new` or `relink`.
    pub url: Option<PublicUrl>,
    pub created: i64,
    /// When the organiser closed it.
    pub closed: Option<i64>,
    /// The organiser lets no new players in.
    pub is_locked: bool,
    /// It goes up whenever the players have to be read again, as after a renaming or a new round.
    pub revision: i64,
    pub race: Option<Race>,
}

#[derive(Clone, PartialEq)]
pub struct Race {
    /// What players type to join.
    pub code: Option<String>,
    /// The first to make this tile wins the round.
    pub goal: Option<Tile>,
    /// A visitor made it, so it has no organiser to wait for: any player may start a round.
    pub is_friendly: bool,
    pub round: Round,
}

/// The latest round of a race. Its number is 0 in the lobby.
#[derive(Clone, Default, PartialEq)]
pub struct Round {
    pub number: i64,
    /// Deals the same tiles to every player.
    pub tile_key: String,
    /// When the countdown ends.
    pub starts: i64,
    /// The last moment at which a move is taken.
    pub due: Option<i64>,
    /// The entry that made the goal first.
    pub winner: Option<String>,
}

impl Contest {
    pub fn is_closed(&self, now: i64) -> bool {
        self.closed.is_some() || self.ends.is_some_and(|ends| now > ends)
    }

    pub fn round(&self) -> Option<&Round> {
        self.race.as_ref().map(|race| &race.round)
    }

    /// An open contest has the one round 0.
    pub fn round_number(&self) -> i64 {
        self.round().map_or(0, |round| round.number)
    }

    /// The last moment at which anybody's move is taken.
    pub fn due(&self) -> Option<i64> {
        let round = self.round().and_then(|round| round.due);
        [self.ends, self.closed, round].into_iter().flatten().min()
    }

    /// An open contest is running until it closes.
    pub fn phase(&self, now: i64) -> Phase {
        match self.round() {
            _ if self.is_closed(now) || self.due().is_some_and(|due| now > due) => Phase::Over,
            Some(round) if round.number == 0 => Phase::Lobby,
            Some(round) if now < round.starts => Phase::Countdown,
            _ => Phase::Running,
        }
    }

    /// The time until the countdown, the round or the open contest ends.
    pub fn ms_left(&self, now: i64) -> Option<u64> {
        match self.phase(now) {
            Phase::Countdown => self.round().map(|round| (round.starts - now).cast_unsigned()),
            Phase::Running => self.due().map(|due| clock(due, now)),
            Phase::Lobby | Phase::Over => None,
        }
    }

    /// The moments at which its state changes with nobody doing anything.
    pub fn turning_points(&self) -> impl Iterator<Item = i64> {
        let starts = self.round().map(|round| round.starts);
        [self.due(), self.ends].into_iter().flatten().map(|last| last + 1).chain(starts)
    }

    /// What an entry is ranked by. Whoever makes a race's goal first wins, even with a lower score.
    pub fn merit(&self, entry: &str, score: i64) -> i64 {
        let is_winner = self.round().is_some_and(|round| round.winner.as_deref() == Some(entry));
        if is_winner { i64::MAX } else { score }
    }

    /// Whether anybody with the link can join. A signed contest is entered through the host site.
    pub fn takes_strangers(&self, now: i64) -> bool {
        !self.is_closed(now) && !self.is_locked && !self.is_signed
    }

    pub fn join_code(&self, now: i64) -> Option<&str> {
        self.race.as_ref()?.code.as_deref().filter(|_| self.takes_strangers(now))
    }

    pub fn info(&self, now: i64) -> ContestInfo {
        ContestInfo {
            title: self.title.clone(),
            size: self.size,
            rules: self.rules,
            ends: self.ends.map(|ends| timestamp(ends).to_string()),
            attempts: self.attempts.map(i64::cast_unsigned),
            minutes: self.attempt_ms.map(|allowed| allowed as f64 / 60_000.0),
            is_signed: self.is_signed,
            is_closed: self.is_closed(now),
            is_race: self.race.is_some(),
        }
    }
}

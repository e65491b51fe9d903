//! An entry is one player's game in a contest. It counts from its first moment, as it stands.

use anyhow::{Context, Result};
use game_2048_rules::board::{Direction, Tile};
use game_2048_rules::game::{Game, Position};

use crate::contest::{Contest, GRACE_MS, clock};
use crate::dealer::Dealer;
use crate::secrets;

#[derive(Clone)]
pub struct Entry {
    pub id: String,
    pub player: String,
    /// 0 in an open contest.
    pub round: i64,
    pub score: i64,
    pub top: i64,
    pub moves: i64,
    /// In a race, this is when the countdown ends.
    pub began: i64,
    /// When its last move arrived.
    pub received: i64,
    pub limits: EntryLimits,
    pub is_removed: bool,
    pub source: Source,
}

/// What ends one entry, whatever happens to its contest.
#[derive(Clone, Copy, PartialEq)]
pub struct EntryLimits {
    /// The last moment at which a move is taken.
    pub due: Option<i64>,
    /// It has no move left, or its player has ended it.
    pub has_ended: bool,
}

/// What an entry's game is rebuilt from.
#[derive(Clone)]
pub enum Source {
    Dealt {
        tile_key: String,
        /// A [`letter`] for each move.
        directions: String,
    },
    /// A release that did not deal stored each finished game whole.
    Record(String),
}

/// How a direction is stored.
pub fn letter(direction: Direction) -> &'static str {
    &direction.name()[..1]
}

pub fn top_value(position: &Position) -> i64 {
    position.board().top_tile().map_or(0, Tile::value).cast_signed()
}

impl Source {
    pub fn tile_key(&self) -> Option<&str> {
        if let Self::Dealt { tile_key, .. } = self { Some(tile_key) } else { None }
    }
}

impl EntryLimits {
    fn due_in(self, contest: &Contest) -> Option<i64> {
        self.due.into_iter().chain(contest.due()).min()
    }

    pub fn allow_move(self, contest: &Contest, now: i64) -> bool {
        !self.has_ended
            && contest.closed.is_none()
            && self.due_in(contest).is_none_or(|due| now <= due)
    }

    pub fn ms_left(self, contest: &Contest, now: i64) -> Option<u64> {
        self.due_in(contest).map(|due| clock(due, now))
    }
}

impl Entry {
    /// A new attempt with its opening. In a race it has the round's tiles and the round's clock.
    pub fn begin(contest: &Contest, player: &str, now: i64) -> (Self, Position) {
        let (tile_key, began, due) = match contest.round() {
            Some(round) => (round.tile_key.clone(), now.max(round.starts), None),
            None => (secrets::token(), now, contest.attempt_ms.map(|ms| now + ms + GRACE_MS)),
        };
        let opening = *Dealer::new(&tile_key).open(contest.rules, contest.size).position();
        let entry = Self {
            id: secrets::id(),
            player: player.to_owned(),
            round: contest.round_number(),
            score: opening.score().cast_signed(),
            top: top_value(&opening),
            moves: 0,
            began,
            received: began,
            limits: EntryLimits { due, has_ended: false },
            is_removed: false,
            source: Source::Dealt { tile_key, directions: String::new() },
        };
        (entry, opening)
    }

    pub fn is_playing(&self, contest: &Contest, now: i64) -> bool {
        self.round == contest.round_number() && self.limits.allow_move(contest, now)
    }

    /// The game with all its moves, and the dealer of its next tile. `None` for a stored record.
    pub async fn replay(&self, contest: &Contest) -> Result<Option<(Game, Dealer)>> {
        let Source::Dealt { tile_key, directions } = self.source.clone() else { return Ok(None) };
        let (rules, size) = (contest.rules, contest.size);
        // Replaying a long game would hold up the other players on this thread.
        let replay = tokio::task::spawn_blocking(move || {
            let dealer = Dealer::new(&tile_key);
            let mut game = dealer.open(rules, size);
            for stored in directions.chars() {
                let direction =
                    Direction::ALL.into_iter().find(|&it| letter(it).starts_with(stored))?;
                dealer.play(&mut game, direction)?;
            }
            Some((game, dealer))
        });
        replay.await?.with_context(|| format!("entry {} has an impossible move", self.id)).map(Some)
    }

    pub async fn record(&self, contest: &Contest) -> Result<String> {
        if let Source::Record(record) = &self.source {
            return Ok(record.clone());
        }
        let (game, _) = self.replay(contest).await?.context("only a stored record has no game")?;
        Ok(game.record().to_string())
    }
}

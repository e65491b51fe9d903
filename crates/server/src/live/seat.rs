//! One socket's copy of its player and their latest attempt, and the dealing of that attempt's tiles.

use std::sync::Arc;

use game_2048_contest::{Attempt, DealtGame, DealtTile, PlayMove, You};
use game_2048_rules::game::{Game, NewTile};
use tokio::time::Instant;

use super::services::Services;
use crate::contest::Contest;
use crate::database::{Player, StoredMove};
use crate::dealer::Dealer;
use crate::entry::Entry;
use crate::error::ApiError;
use crate::identity::Identity;

pub struct Seat {
    services: Arc<Services>,
    pub identity: Identity,
    /// `None` until they have entered the contest.
    pub player: Option<Player>,
    entry: Option<Entry>,
    /// The entry's game and its dealer. It never holds a move that is not stored.
    game: Option<(Game, Dealer)>,
    /// When this copy was last known to agree with the database.
    pub refreshed: Instant,
}

impl Seat {
    pub fn new(services: Arc<Services>, identity: Identity) -> Self {
        Self {
            services,
            identity,
            player: None,
            entry: None,
            game: None,
            refreshed: Instant::now(),
        }
    }

    /// Reads what another tab, another device or the organiser may have changed.
    pub async fn reload(&mut self, contest: &Contest) -> Result<(), ApiError> {
        self.refreshed = Instant::now();
        let (database, Some(id)) = (&self.services.database, &self.identity.player) else {
            return Ok(());
        };
        self.player = database.player(&contest.id, id).await?;
        let entry = match self.player.as_ref().and_then(|player| player.latest_entry.as_ref()) {
            Some(id) => database.entry(&contest.id, id).await?,
            None => None,
        };
        match &entry {
            Some(entry) if self.holds(&entry.id, entry.moves.cast_unsigned()) => {}
            Some(entry) => self.game = entry.replay(contest).await?,
            None => self.game = None,
        }
        self.entry = entry;
        Ok(())
    }

    pub fn moves(&self) -> u64 {
        self.game.as_ref().map_or(0, |(game, _)| game.position().turn())
    }

    /// Whether it has the game of this attempt, with this many moves.
    pub fn holds(&self, attempt: &str, moves: u64) -> bool {
        let is_same_attempt = self.entry.as_ref().is_some_and(|entry| entry.id == attempt);
        is_same_attempt && self.game.is_some() && self.moves() == moves
    }

    /// The attempt that the player may know of. In a race, it is secret until the countdown ends.
    pub fn attempt(&self, contest: &Contest, now: i64) -> Option<Attempt> {
        let has_started = contest.round().is_none_or(|round| now >= round.starts);
        let entry =
            self.entry.as_ref().filter(|it| it.round == contest.round_number() && has_started)?;
        let is_playing = !self.player.as_ref()?.is_removed && entry.is_playing(contest, now);
        Some(Attempt {
            id: entry.id.clone(),
            score: entry.score.cast_unsigned(),
            is_playing,
            is_removed: entry.is_removed,
            ms_left: entry.limits.ms_left(contest, now).filter(|_| is_playing),
        })
    }

    pub fn check_in_play(&self, contest: &Contest, id: &str, now: i64) -> Result<(), ApiError> {
        let attempt = self.attempt(contest, now).filter(|it| it.id == id && it.is_playing);
        attempt.map(drop).ok_or(ApiError::Late)
    }

    /// The last moment at which the attempt's own clock takes a move.
    pub fn due(&self) -> Option<i64> {
        self.entry.as_ref()?.limits.due
    }

    pub fn has_ended(&self) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.limits.has_ended)
    }

    /// Stores a move that arrived at `received`, and only then returns its tile.
    pub async fn play(
        &mut self,
        contest: &Contest,
        request: &PlayMove,
        received: i64,
    ) -> Result<DealtTile, ApiError> {
        self.check_in_play(contest, &request.attempt, received)?;
        let is_next = self.holds(&request.attempt, request.turn);
        let (mut game, dealer) = self.game.take_if(|_| is_next).ok_or(ApiError::WrongTurn)?;
        let Some(played) = dealer.play(&mut game, request.direction) else {
            self.game = Some((game, dealer));
            return Err(ApiError::IllegalMove);
        };
        let position = *game.position();
        let goal = contest.race.as_ref().and_then(|race| race.goal);
        let is_last = position.is_over() || position.turn() >= Game::MOVE_LIMIT as u64;
        let next = StoredMove {
            contest: contest.id.clone(),
            entry: request.attempt.clone(),
            direction: request.direction,
            position,
            is_last,
            wins: goal.is_some_and(|goal| position.board().top_tile() >= Some(goal)),
            received,
        };
        if !self.services.recorder.store(next).await? {
            self.reload(contest).await?;
            self.check_in_play(contest, &request.attempt, received)?;
            // If nobody else has played that turn, the round has ended.
            let is_still_next = self.holds(&request.attempt, request.turn);
            return Err(if is_still_next { ApiError::Late } else { ApiError::WrongTurn });
        }
        (self.game, self.refreshed) = (Some((game, dealer)), Instant::now());
        if let Some(entry) = &mut self.entry {
            (entry.score, entry.limits.has_ended) = (position.score().cast_signed(), is_last);
        }
        let (cell, value) = (played.given.map(NewTile::cell), played.given.map(NewTile::tile));
        Ok(DealtTile { turn: request.turn, cell, value })
    }

    pub fn dealt_game(&self, contest: &Contest, now: i64) -> Option<DealtGame> {
        let (attempt, (game, _)) = (self.attempt(contest, now)?, self.game.as_ref()?);
        Some(DealtGame {
            attempt: attempt.id,
            began: self.entry.as_ref()?.began.cast_unsigned(),
            is_playing: attempt.is_playing,
            record: game.record().to_string(),
        })
    }

    /// All that the player is told about themselves, apart from their place.
    pub fn you(&self, contest: &Contest, now: i64) -> Option<You> {
        let Some(player) = &self.player else {
            let name = self.identity.signed_name.clone();
            return self.identity.player.is_some().then(|| You { name, ..You::default() });
        };
        Some(You {
            name: Some(player.name.clone()),
            has_joined: true,
            used: player.attempts.cast_unsigned(),
            is_removed: player.is_removed,
            attempt: self.attempt(contest, now),
            place: None,
        })
    }
}

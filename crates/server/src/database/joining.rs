//! A player enters a contest, or starts another attempt in it.

use sqlx::{AnyConnection, query_as, query_scalar};

use super::connection::Database;
use super::players::{self, Player};
use super::{entries, names};
use crate::contest::Contest;
use crate::entry::Entry;
use crate::error::ApiError;
use crate::table::ROW_LIMIT;

const MOST_FRIENDS: i64 = 30;

/// Somebody who asks for an attempt.
pub struct Entrant {
    /// The id that they have as a player, or will get.
    pub id: String,
    /// The secret with which their later requests prove who they are.
    pub token: String,
    /// The name for a new player. A player who has entered before keeps theirs.
    pub name: String,
    /// The host site chose the name. They cannot be asked for another, so it need not be unique.
    pub is_name_signed: bool,
    /// They want their attempt in play, if they have one, and not a new one.
    pub resumes: bool,
}

impl Database {
    /// Returns the attempt to play, which is `None` while a race is between rounds.
    pub async fn enter(
        &self,
        contest: &str,
        entrant: &Entrant,
        now: i64,
    ) -> Result<Option<Entry>, ApiError> {
        let (mut transaction, contest) = self.lock(contest).await?;
        if contest.is_closed(now) {
            return Err(ApiError::Closed);
        }
        let player = match players::find(&mut transaction, &contest.id, &entrant.id).await? {
            Some(player) if player.is_removed => return Err(ApiError::Removed),
            Some(player) => player,
            None if contest.is_locked => return Err(ApiError::Locked),
            None => add_player(&mut transaction, &contest, entrant).await?,
        };
        players::add_token(&mut transaction, &contest.id, &player.id, &entrant.token).await?;
        let entry = attempt(&mut transaction, &contest, &player, entrant.resumes, now).await?;
        transaction.commit().await?;
        self.changes.announce(&contest.id);
        Ok(entry)
    }
}

async fn add_player(
    transaction: &mut AnyConnection,
    contest: &Contest,
    entrant: &Entrant,
) -> Result<Player, ApiError> {
    let name = crate::names::player(&entrant.name).map_err(ApiError::Name)?;
    if let Some(race) = &contest.race {
        let most = if race.is_friendly { MOST_FRIENDS } else { ROW_LIMIT };
        let count = query_scalar::<_, i64>(
            "SELECT COUNT(*) FROM players WHERE contest = $1 AND removed = 0",
        );
        if count.bind(&contest.id).fetch_one(&mut *transaction).await? >= most {
            return Err(ApiError::Full(format!("this race has room for {most} players")));
        }
    }
    if !entrant.is_name_signed
        && names::is_taken(transaction, &contest.id, &entrant.id, &name).await?
    {
        return Err(ApiError::NameTaken);
    }
    names::add(transaction, &contest.id, &entrant.id, &name).await?;
    let insert = query_as(
        "INSERT INTO players (contest, id, name, number)
         VALUES ($1, $2, $3, (SELECT COALESCE(MAX(number), 0) + 1 FROM players WHERE contest = $1))
         RETURNING *",
    );
    Ok(insert.bind(&contest.id).bind(&entrant.id).bind(name).fetch_one(transaction).await?)
}

async fn attempt(
    transaction: &mut AnyConnection,
    contest: &Contest,
    player: &Player,
    resumes: bool,
    now: i64,
) -> Result<Option<Entry>, ApiError> {
    let latest = match &player.latest_entry {
        Some(id) => entries::find(transaction, &contest.id, id).await?,
        None => None,
    };
    if contest.race.is_some() {
        // A round gives each player one game. A latecomer gets theirs now.
        let latest = latest.filter(|entry| entry.round == contest.round_number());
        if latest.is_some() || contest.phase(now).is_between_rounds() {
            return Ok(latest.filter(|entry| entry.is_playing(contest, now)));
        }
    } else {
        let in_play = latest.filter(|entry| entry.is_playing(contest, now));
        if resumes && in_play.is_some() {
            return Ok(in_play);
        }
        if contest.attempts.is_some_and(|limit| player.attempts >= limit) {
            return Err(ApiError::NoAttemptsLeft);
        }
        if let Some(entry) = in_play {
            entries::end(transaction, &entry.id).await?;
        }
    }
    Ok(Some(entries::begin(transaction, contest, &player.id, now).await?))
}

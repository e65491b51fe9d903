//! Entries are the games that were handed in. The table shows each player's best entry, not
//! counting those that the organiser has removed.

use futures_util::Stream;
use sqlx::{AnyConnection, query, query_as};

use super::connection::Database;
use super::{ranks, table};
use crate::contest::{Attempt, VerifiedGame};
use crate::error::ApiError;

/// These numbers are stored in the database and written in the SQL, so they must not change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// The player's best entry, which is in the table.
    Ranked = 0,
    /// The player has a better entry.
    Bettered = 1,
    Removed = 2,
}

impl From<i64> for Status {
    fn from(number: i64) -> Self {
        match number {
            0 => Self::Ranked,
            1 => Self::Bettered,
            _ => Self::Removed,
        }
    }
}

#[derive(sqlx::FromRow)]
pub struct Entry {
    pub id: String,
    pub player: String,
    pub name: String,
    pub score: i64,
    pub top: i64,
    pub moves: i64,
    pub received: i64,
    #[sqlx(try_from = "i64")]
    pub status: Status,
    pub record: String,
}

impl Database {
    /// Stores an attempt's result. Sending the same result again succeeds and changes nothing, even
    /// after the deadline, so a client can safely retry.
    pub async fn add_entry(
        &self,
        contest: &str,
        attempt: &Attempt,
        game: &VerifiedGame,
        received: i64,
    ) -> Result<(), ApiError> {
        let (mut transaction, contest) = self.lock(contest).await?;
        let finish = query("UPDATE attempts SET finished = 1 WHERE id = $1 AND finished = 0");
        if finish.bind(&attempt.id).execute(&mut *transaction).await?.rows_affected() == 0 {
            let earlier = find(&mut transaction, &contest.id, &attempt.id).await?;
            return earlier
                .filter(|it| it.record == game.record)
                .map(drop)
                .ok_or(ApiError::Finished);
        } else if contest.is_closed(received) {
            return Err(ApiError::Closed);
        } else if attempt.is_overdue(received) {
            return Err(ApiError::Late);
        }
        // Inserting the entry with its final status is faster than calling `rank_best` afterwards.
        let old_best = table::best(&mut transaction, &contest.id, &attempt.player).await?;
        let is_best = old_best.as_ref().is_none_or(|&(_, score, _)| game.score > score);
        let status = if is_best { Status::Ranked } else { Status::Bettered };
        query(
            "INSERT INTO entries
                 (id, contest, player, name, score, top, moves, received, status, record)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        )
        .bind(&attempt.id)
        .bind(&contest.id)
        .bind(&attempt.player)
        .bind(&attempt.name)
        .bind(game.score)
        .bind(game.top)
        .bind(game.moves)
        .bind(received)
        .bind(status as i64)
        .bind(&game.record)
        .execute(&mut *transaction)
        .await?;
        if is_best {
            ranks::tally(&mut transaction, &contest.id, game.score, 1).await?;
            if let Some((id, score, _)) = old_best {
                set_status(
                    &mut transaction,
                    &contest.id,
                    (&id, score),
                    Status::Ranked,
                    Status::Bettered,
                )
                .await?;
            }
        }
        Ok(transaction.commit().await?)
    }

    /// Takes an entry out of the contest, or puts it back.
    pub async fn set_removed(
        &self,
        contest: &str,
        id: &str,
        removed: bool,
    ) -> Result<(), ApiError> {
        let (mut transaction, _) = self.lock(contest).await?;
        let entry = find(&mut transaction, contest, id).await?.ok_or(ApiError::Missing("entry"))?;
        let status = if removed { Status::Removed } else { Status::Bettered };
        set_status(&mut transaction, contest, (&entry.id, entry.score), entry.status, status)
            .await?;
        rank_best(&mut transaction, contest, &entry.player).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn entry(&self, contest: &str, id: &str) -> sqlx::Result<Option<Entry>> {
        find(&mut *self.readers.acquire().await?, contest, id).await
    }

    /// Lists the ranked entries in the table's order, then the bettered ones, then the removed ones.
    pub fn entries<'a>(
        &'a self,
        contest: &'a str,
        offset: i64,
        limit: i64,
    ) -> impl Stream<Item = sqlx::Result<Entry>> + 'a {
        query_as(
            "SELECT * FROM entries WHERE contest = $1
             ORDER BY status, score DESC, received, id LIMIT $2 OFFSET $3",
        )
        .bind(contest)
        .bind(limit)
        .bind(offset)
        .fetch(&self.readers)
    }
}

async fn find(
    connection: &mut AnyConnection,
    contest: &str,
    id: &str,
) -> sqlx::Result<Option<Entry>> {
    let select = query_as("SELECT * FROM entries WHERE id = $1 AND contest = $2");
    select.bind(id).bind(contest).fetch_optional(connection).await
}

/// Puts the player's best entry in the table, in place of any other.
async fn rank_best(
    transaction: &mut AnyConnection,
    contest: &str,
    player: &str,
) -> sqlx::Result<()> {
    // A unary `+` stops a column from matching an index. The query planner then uses the index of
    // the player's few entries, rather than the index of the whole contest.
    let entries: Vec<(String, i64, i64)> = query_as(
        "SELECT id, score, status FROM entries WHERE player = $1 AND contest = $2 AND +status < 2
         ORDER BY +score DESC, received, id",
    )
    .bind(player)
    .bind(contest)
    .fetch_all(&mut *transaction)
    .await?;
    for (place, (id, score, status)) in entries.into_iter().enumerate() {
        let wanted = if place == 0 { Status::Ranked } else { Status::Bettered };
        set_status(transaction, contest, (&id, score), status.into(), wanted).await?;
    }
    Ok(())
}

/// Changes an entry's status, and updates the tallies if the entry joins or leaves the table.
async fn set_status(
    transaction: &mut AnyConnection,
    contest: &str,
    (id, score): (&str, i64),
    old: Status,
    new: Status,
) -> sqlx::Result<()> {
    if old == new {
        return Ok(());
    }
    let update = query("UPDATE entries SET status = $2 WHERE id = $1");
    update.bind(id).bind(new as i64).execute(&mut *transaction).await?;
    match (old, new) {
        (Status::Ranked, _) => ranks::tally(transaction, contest, score, -1).await,
        (_, Status::Ranked) => ranks::tally(transaction, contest, score, 1).await,
        _ => Ok(()),
    }
}

//! Results. Of each player's, the best that the organiser has not removed is in the table.

use futures_util::Stream;
use sqlx::{AnyConnection, query, query_as};

use super::{Database, ranks, table};
use crate::contest::{Attempt, Replayed};
use crate::refusal::Refusal;

/// The numbers are stored, and the queries spell them out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Ranked = 0,
    /// The player has a better one.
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
    /// The same result again changes nothing, however late it comes.
    pub async fn add_entry(
        &self,
        contest: &str,
        attempt: &Attempt,
        game: &Replayed,
        received: i64,
    ) -> Result<(), Refusal> {
        let (mut change, contest) = self.lock(contest).await?;
        let finish = query("UPDATE attempts SET finished = 1 WHERE id = $1 AND finished = 0");
        if finish.bind(&attempt.id).execute(&mut *change).await?.rows_affected() == 0 {
            let earlier = find(&mut change, &contest.id, &attempt.id).await?;
            return earlier
                .filter(|it| it.record == game.record)
                .map(drop)
                .ok_or(Refusal::Finished);
        } else if contest.is_closed(received) {
            return Err(Refusal::Closed);
        } else if attempt.is_overdue(received) {
            return Err(Refusal::Late);
        }
        // Going in with its right status spares most results a second write of the same pages.
        let rival = table::best(&mut change, &contest.id, &attempt.player).await?;
        let is_best = rival.as_ref().is_none_or(|&(_, score, _)| game.score > score);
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
        .execute(&mut *change)
        .await?;
        if is_best {
            ranks::tally(&mut change, &contest.id, game.score, 1).await?;
            if let Some((id, score, _)) = rival {
                set_status(
                    &mut change,
                    &contest.id,
                    (&id, score),
                    Status::Ranked,
                    Status::Bettered,
                )
                .await?;
            }
        }
        Ok(change.commit().await?)
    }

    /// Takes an entry out of the contest, or puts it back.
    pub async fn set_removed(&self, contest: &str, id: &str, removed: bool) -> Result<(), Refusal> {
        let (mut change, _) = self.lock(contest).await?;
        let entry = find(&mut change, contest, id).await?.ok_or(Refusal::Missing("entry"))?;
        let status = if removed { Status::Removed } else { Status::Bettered };
        set_status(&mut change, contest, (&entry.id, entry.score), entry.status, status).await?;
        rank_best(&mut change, contest, &entry.player).await?;
        Ok(change.commit().await?)
    }

    pub async fn entry(&self, contest: &str, id: &str) -> sqlx::Result<Option<Entry>> {
        find(&mut *self.readers.acquire().await?, contest, id).await
    }

    /// The table in its order, then the bettered entries, then the removed.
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
    database: &mut AnyConnection,
    contest: &str,
    id: &str,
) -> sqlx::Result<Option<Entry>> {
    let select = query_as("SELECT * FROM entries WHERE id = $1 AND contest = $2");
    select.bind(id).bind(contest).fetch_optional(database).await
}

/// Puts the player's best entry in the table, in place of any other.
async fn rank_best(change: &mut AnyConnection, contest: &str, player: &str) -> sqlx::Result<()> {
    // Sorting by `+score` keeps the planner on the player's index, and off the whole contest's.
    let entries: Vec<(String, i64, i64)> = query_as(
        "SELECT id, score, status FROM entries WHERE player = $1 AND contest = $2 AND +status < 2
         ORDER BY +score DESC, received, id",
    )
    .bind(player)
    .bind(contest)
    .fetch_all(&mut *change)
    .await?;
    for (place, (id, score, status)) in entries.into_iter().enumerate() {
        let wanted = if place == 0 { Status::Ranked } else { Status::Bettered };
        set_status(change, contest, (&id, score), status.into(), wanted).await?;
    }
    Ok(())
}

/// Keeps the tallies in step.
async fn set_status(
    change: &mut AnyConnection,
    contest: &str,
    (id, score): (&str, i64),
    old: Status,
    new: Status,
) -> sqlx::Result<()> {
    if old == new {
        return Ok(());
    }
    let update = query("UPDATE entries SET status = $2 WHERE id = $1");
    update.bind(id).bind(new as i64).execute(&mut *change).await?;
    match (old, new) {
        (Status::Ranked, _) => ranks::tally(change, contest, score, -1).await,
        (_, Status::Ranked) => ranks::tally(change, contest, score, 1).await,
        _ => Ok(()),
    }
}

//! Queries on entries. The table shows each player's best, not counting those that were removed.

use futures_util::Stream;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row, query, query_as};

use super::connection::{Database, flag};
use crate::contest::Contest;
use crate::entry::{Entry, EntryLimits, Source};
use crate::error::ApiError;

/// The columns of an [`Entry`], with the parts of its moves joined.
macro_rules! entry_columns {
    () => {
        "entries.*,
         (SELECT STRING_AGG(directions, '' ORDER BY part) FROM moves WHERE entry = entries.id) AS directions"
    };
}

/// The query for [`ListedEntry`]s, without its conditions. The numbers are those of [`Status`].
macro_rules! select_listed {
    () => {
        concat!(
            "SELECT ",
            entry_columns!(),
            ", COALESCE(entries.name, players.name) AS shown_name, players.number,
             CAST(CASE WHEN entries.removed = 1 OR players.removed = 1 THEN 2
                       WHEN players.best_entry = entries.id THEN 0 ELSE 1 END AS BIGINT) AS status
             FROM entries JOIN players ON players.contest = entries.contest AND players.id = entries.player "
        )
    };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// It is in the table.
    Ranked,
    /// The player has a better entry, or it is from an earlier round.
    Bettered,
    /// The organiser has removed it, or its player.
    Removed,
}

/// An entry with what the organiser's list says about it.
pub struct ListedEntry {
    pub entry: Entry,
    pub name: String,
    pub player_number: i64,
    pub status: Status,
}

impl FromRow<'_, AnyRow> for Entry {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let directions = row.try_get::<Option<String>, _>("directions")?.unwrap_or_default();
        Ok(Self {
            id: row.try_get("id")?,
            player: row.try_get("player")?,
            round: row.try_get("round")?,
            score: row.try_get("score")?,
            top: row.try_get("top")?,
            moves: row.try_get("moves")?,
            began: row.try_get("began")?,
            received: row.try_get("received")?,
            limits: EntryLimits { due: row.try_get("due")?, has_ended: flag(row, "ended")? },
            is_removed: flag(row, "removed")?,
            source: match row.try_get("tile_key")? {
                Some(tile_key) => Source::Dealt { tile_key, directions },
                None => Source::Record(row.try_get("record")?),
            },
        })
    }
}

impl FromRow<'_, AnyRow> for ListedEntry {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let status = match row.try_get::<i64, _>("status")? {
            0 => Status::Ranked,
            1 => Status::Bettered,
            _ => Status::Removed,
        };
        Ok(Self {
            entry: Entry::from_row(row)?,
            name: row.try_get("shown_name")?,
            player_number: row.try_get("number")?,
            status,
        })
    }
}

impl Database {
    pub async fn entry(&self, contest: &str, id: &str) -> sqlx::Result<Option<Entry>> {
        find(&mut *self.readers.acquire().await?, contest, id).await
    }

    pub async fn listed_entry(&self, contest: &str, id: &str) -> sqlx::Result<Option<ListedEntry>> {
        let select =
            query_as(concat!(select_listed!(), "WHERE entries.id = $1 AND entries.contest = $2"));
        select.bind(id).bind(contest).fetch_optional(&self.readers).await
    }

    /// A player's entries, the earliest first.
    pub async fn entries_of(&self, contest: &str, player: &str) -> sqlx::Result<Vec<Entry>> {
        let select = query_as(concat!(
            "SELECT ",
            entry_columns!(),
            " FROM entries WHERE contest = $1 AND player = $2 ORDER BY began, id"
        ));
        select.bind(contest).bind(player).fetch_all(&self.readers).await
    }

    /// The ranked entries in the table's order, then the bettered ones, then the removed ones.
    pub fn all_entries<'a>(
        &'a self,
        contest: &'a Contest,
    ) -> impl Stream<Item = sqlx::Result<ListedEntry>> + 'a {
        query_as(concat!(
            select_listed!(),
            "WHERE entries.contest = $1
             ORDER BY status, entries.round DESC, entries.id = $2 DESC, entries.score DESC,
                      entries.received, entries.id"
        ))
        .bind(&contest.id)
        .bind(contest.round().and_then(|round| round.winner.clone()).unwrap_or_default())
        .fetch(&self.readers)
    }

    /// Ends an attempt where it stands.
    pub async fn end_entry(&self, contest: &str, id: &str) -> sqlx::Result<()> {
        end(&mut *self.writers.acquire().await?, id).await?;
        self.changes.announce(contest);
        Ok(())
    }

    /// Takes an entry out of the contest, or puts it back.
    pub async fn set_entry_removed(
        &self,
        contest: &str,
        id: &str,
        is_removed: bool,
    ) -> Result<(), ApiError> {
        let (mut transaction, contest) = self.lock(contest).await?;
        let entry =
            find(&mut transaction, &contest.id, id).await?.ok_or(ApiError::Missing("entry"))?;
        let update = query("UPDATE entries SET removed = $2 WHERE id = $1");
        update.bind(id).bind(i64::from(is_removed)).execute(&mut *transaction).await?;
        rank_best(&mut transaction, &contest, &entry.player).await?;
        Ok(self.commit_revision(transaction, &contest.id).await?)
    }
}

pub(super) async fn find(
    connection: &mut AnyConnection,
    contest: &str,
    id: &str,
) -> sqlx::Result<Option<Entry>> {
    let select = query_as(concat!(
        "SELECT ",
        entry_columns!(),
        " FROM entries WHERE id = $1 AND contest = $2"
    ));
    select.bind(id).bind(contest).fetch_optional(connection).await
}

pub(super) async fn end(connection: &mut AnyConnection, id: &str) -> sqlx::Result<()> {
    query("UPDATE entries SET ended = 1 WHERE id = $1").bind(id).execute(connection).await.map(drop)
}

/// Starts an attempt. If it is the player's first, it puts them in the table.
pub(super) async fn begin(
    transaction: &mut AnyConnection,
    contest: &Contest,
    player: &str,
    now: i64,
) -> sqlx::Result<Entry> {
    let (entry, opening) = Entry::begin(contest, player, now);
    query(
        "INSERT INTO entries
             (id, contest, player, round, score, top, moves, board, began, received, due, ended, removed, tile_key)
         VALUES ($1, $2, $3, $4, $5, $6, 0, $7, $8, $8, $9, 0, 0, $10)",
    )
    .bind(&entry.id)
    .bind(&contest.id)
    .bind(player)
    .bind(entry.round)
    .bind(entry.score)
    .bind(entry.top)
    .bind(opening.board().to_string())
    .bind(entry.began)
    .bind(entry.limits.due)
    .bind(entry.source.tile_key())
    .execute(&mut *transaction)
    .await?;
    query(
        "UPDATE players SET attempts = attempts + 1, latest_entry = $3,
             score = CASE WHEN best_entry IS NULL THEN $4 ELSE score END,
             reached = CASE WHEN best_entry IS NULL THEN $5 ELSE reached END,
             best_entry = COALESCE(best_entry, $3)
         WHERE contest = $1 AND id = $2",
    )
    .bind(&contest.id)
    .bind(player)
    .bind(&entry.id)
    .bind(entry.score)
    .bind(entry.began)
    .execute(transaction)
    .await?;
    Ok(entry)
}

/// Puts the player's best entry in the table, in place of any other.
async fn rank_best(
    transaction: &mut AnyConnection,
    contest: &Contest,
    player: &str,
) -> sqlx::Result<()> {
    let best: Option<(String, i64, i64)> = query_as(
        "SELECT id, score, received FROM entries
         WHERE contest = $1 AND player = $2 AND round = $3 AND removed = 0
         ORDER BY score DESC, received, id LIMIT 1",
    )
    .bind(&contest.id)
    .bind(player)
    .bind(contest.round_number())
    .fetch_optional(&mut *transaction)
    .await?;
    let (id, score, reached) = best.map_or((None, 0, 0), |(id, score, at)| (Some(id), score, at));
    query("UPDATE players SET best_entry = $3, score = $4, reached = $5 WHERE contest = $1 AND id = $2")
        .bind(&contest.id)
        .bind(player)
        .bind(id)
        .bind(score)
        .bind(reached)
        .execute(transaction)
        .await
        .map(drop)
}

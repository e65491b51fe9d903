//! Queries on the `contests` table.

use game_2048_rules::board::{Size, Tile};
use game_2048_rules::game::Rules;
use sqlx::any::AnyRow;
use sqlx::{Any, AnyConnection, FromRow, Row, Transaction, query, query_as, query_scalar};

use super::connection::{Database, flag};
use crate::codes;
use crate::contest::{Contest, Race, Round};
use crate::public_url::PublicUrl;

/// How many codes are tried for a race. Only a server with very many open races needs a second.
const CODE_TRIES: usize = 20;

impl FromRow<'_, AnyRow> for Contest {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let unknown = || sqlx::Error::Decode("a contest has an unknown size or rules".into());
        let count = |name| usize::try_from(row.try_get::<i64, _>(name)?).map_err(|_| unknown());
        Ok(Self {
            id: row.try_get("id")?,
            title: row.try_get("title")?,
            size: Size::rectangle(count("row_count")?, count("column_count")?)
                .ok_or_else(unknown)?,
            rules: Rules::from_name(&row.try_get::<String, _>("rules")?).ok_or_else(unknown)?,
            ends: row.try_get("ends")?,
            attempts: row.try_get("attempts")?,
            attempt_ms: row.try_get("attempt_ms")?,
            is_signed: flag(row, "signed")?,
            organiser_hash: row.try_get("organiser_hash")?,
            url: row.try_get::<Option<String>, _>("url")?.and_then(|url| url.parse().ok()),
            created: row.try_get("created")?,
            closed: row.try_get("closed")?,
            is_locked: flag(row, "locked")?,
            revision: row.try_get("revision")?,
            race: flag(row, "race")?.then(|| race(row)).transpose()?,
        })
    }
}

fn race(row: &AnyRow) -> sqlx::Result<Race> {
    let goal: Option<i64> = row.try_get("goal")?;
    Ok(Race {
        code: row.try_get("code")?,
        goal: goal.and_then(|goal| Tile::from_value(goal.cast_unsigned())),
        is_friendly: flag(row, "friendly")?,
        round: Round {
            number: row.try_get("round")?,
            tile_key: row.try_get("round_key")?,
            starts: row.try_get("round_starts")?,
            due: row.try_get("round_due")?,
            winner: row.try_get("round_winner")?,
        },
    })
}

impl Database {
    /// Stores a contest, and gives it a code if it is a race. Fails if its id is taken.
    pub async fn add_contest(&self, contest: &mut Contest) -> sqlx::Result<()> {
        let mut tries = 0;
        loop {
            if let Some(race) = &mut contest.race {
                race.code = Some(codes::random(codes::ROOM_DIGITS));
            }
            tries += 1;
            match self.insert_contest(contest).await {
                Err(sqlx::Error::Database(error))
                    if error.is_unique_violation()
                        && contest.race.is_some()
                        && tries < CODE_TRIES => {}
                outcome => return outcome,
            }
        }
    }

    async fn insert_contest(&self, contest: &Contest) -> sqlx::Result<()> {
        let race = contest.race.as_ref();
        query(
            "INSERT INTO contests
                 (id, title, row_count, column_count, rules, ends, attempts, attempt_ms, signed,
                  organiser_hash, url, created, race, friendly, code, goal)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)",
        )
        .bind(&contest.id)
        .bind(&contest.title)
        .bind(contest.size.rows() as i64)
        .bind(contest.size.columns() as i64)
        .bind(contest.rules.name())
        .bind(contest.ends)
        .bind(contest.attempts)
        .bind(contest.attempt_ms)
        .bind(i64::from(contest.is_signed))
        .bind(&contest.organiser_hash)
        .bind(contest.url.as_ref().map(PublicUrl::to_string))
        .bind(contest.created)
        .bind(i64::from(race.is_some()))
        .bind(i64::from(race.is_some_and(|race| race.is_friendly)))
        .bind(race.and_then(|race| race.code.clone()))
        .bind(race.and_then(|race| race.goal).map(|goal| goal.value().cast_signed()))
        .execute(&self.writers)
        .await
        .map(drop)
    }

    pub async fn contest(&self, id: &str) -> sqlx::Result<Option<Contest>> {
        find(&mut *self.readers.acquire().await?, id).await
    }

    /// The id of the race that has this code.
    pub async fn race_with_code(&self, code: &str) -> sqlx::Result<Option<String>> {
        let select = query_scalar("SELECT id FROM contests WHERE code = $1 AND signed = 0");
        select.bind(code).fetch_optional(&self.readers).await
    }

    /// The newest first. It leaves out the rooms that visitors have made.
    pub async fn contests(&self) -> sqlx::Result<Vec<Contest>> {
        let sql = "SELECT * FROM contests WHERE friendly = 0 ORDER BY created DESC, title, id";
        query_as(sql).fetch_all(&self.readers).await
    }

    pub async fn count_friendly_rooms(&self) -> sqlx::Result<i64> {
        query_scalar("SELECT COUNT(*) FROM contests WHERE friendly = 1")
            .fetch_one(&self.readers)
            .await
    }

    /// Deletes the visitors' rooms that ended before `moment`, with all their players and games.
    pub async fn delete_friendly_rooms(&self, moment: i64) -> sqlx::Result<()> {
        let delete = query("DELETE FROM contests WHERE friendly = 1 AND ends < $1");
        delete.bind(moment).execute(&self.writers).await.map(drop)
    }

    pub async fn relink(&self, id: &str, hash: &str, url: Option<&PublicUrl>) -> sqlx::Result<()> {
        let update = query("UPDATE contests SET organiser_hash = $2, url = $3 WHERE id = $1");
        let update = update.bind(id).bind(hash).bind(url.map(PublicUrl::to_string));
        update.execute(&self.writers).await.map(drop)
    }

    pub async fn set_locked(&self, id: &str, is_locked: bool) -> sqlx::Result<()> {
        let update = query("UPDATE contests SET locked = $2 WHERE id = $1");
        update.bind(id).bind(i64::from(is_locked)).execute(&self.writers).await?;
        self.changes.announce(id);
        Ok(())
    }

    /// Games in play count as they stand.
    pub async fn close_contest(&self, id: &str, now: i64) -> sqlx::Result<()> {
        let (mut transaction, _) = self.lock(id).await?;
        let update =
            query("UPDATE contests SET closed = $2, code = NULL WHERE id = $1 AND closed IS NULL");
        update.bind(id).bind(now).execute(&mut *transaction).await?;
        self.commit_revision(transaction, id).await
    }

    /// Begins a transaction for changing a contest's players, and returns the contest as it now is.
    /// The `UPDATE` changes nothing, but it locks the contest's row on both databases, so these
    /// transactions run one at a time across all copies of the server. Only a move that wins a round takes it too.
    pub(super) async fn lock(
        &self,
        id: &str,
    ) -> sqlx::Result<(Transaction<'static, Any>, Contest)> {
        let mut transaction = self.writers.begin().await?;
        let update = query_as("UPDATE contests SET closed = closed WHERE id = $1 RETURNING *");
        let contest = update.bind(id).fetch_one(&mut *transaction).await?;
        Ok((transaction, contest))
    }

    /// Commits a change after which every open socket has to read its player again.
    pub(super) async fn commit_revision(
        &self,
        mut transaction: Transaction<'static, Any>,
        id: &str,
    ) -> sqlx::Result<()> {
        let update = query("UPDATE contests SET revision = revision + 1 WHERE id = $1");
        update.bind(id).execute(&mut *transaction).await?;
        transaction.commit().await?;
        self.changes.announce(id);
        Ok(())
    }
}

pub(super) async fn find(
    connection: &mut AnyConnection,
    id: &str,
) -> sqlx::Result<Option<Contest>> {
    query_as("SELECT * FROM contests WHERE id = $1").bind(id).fetch_optional(connection).await
}

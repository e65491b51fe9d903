//! Queries on the `contests` table.

use game_2048_rules::board::Size;
use game_2048_rules::game::Rules;
use sqlx::any::AnyRow;
use sqlx::{Any, FromRow, Row, Transaction, query, query_as};

use super::connection::Database;
use crate::contest::Contest;
use crate::public_url::PublicUrl;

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
            is_signed: row.try_get::<i64, _>("signed")? != 0,
            organiser_hash: row.try_get("organiser_hash")?,
            url: row.try_get::<Option<String>, _>("url")?.and_then(|url| url.parse().ok()),
            closed: row.try_get("closed")?,
        })
    }
}

impl Database {
    /// Fails if its id is taken.
    pub async fn add_contest(&self, contest: &Contest) -> sqlx::Result<()> {
        query(
            "INSERT INTO contests
                 (id, title, row_count, column_count, rules, ends, attempts, attempt_ms, signed,
                  organiser_hash, url)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)",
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
        .execute(&self.writers)
        .await
        .map(drop)
    }

    pub async fn contest(&self, id: &str) -> sqlx::Result<Option<Contest>> {
        query_as("SELECT * FROM contests WHERE id = $1")
            .bind(id)
            .fetch_optional(&self.readers)
            .await
    }

    pub async fn contests(&self) -> sqlx::Result<Vec<Contest>> {
        query_as("SELECT * FROM contests ORDER BY title, id").fetch_all(&self.readers).await
    }

    pub async fn relink(&self, id: &str, hash: &str, url: Option<&PublicUrl>) -> sqlx::Result<()> {
        let update = query("UPDATE contests SET organiser_hash = $2, url = $3 WHERE id = $1");
        let update = update.bind(id).bind(hash).bind(url.map(PublicUrl::to_string));
        update.execute(&self.writers).await.map(drop)
    }

    pub async fn close_contest(&self, id: &str, now: i64) -> sqlx::Result<()> {
        let update = query("UPDATE contests SET closed = $2 WHERE id = $1 AND closed IS NULL");
        update.bind(id).bind(now).execute(&self.writers).await.map(drop)
    }

    /// Begins a transaction for changing a contest's entries, and returns the contest as it now is.
    /// The `UPDATE` changes nothing, but it locks the contest's row on both databases, so these
    /// transactions run one at a time across all copies of the server.
    pub(super) async fn lock(
        &self,
        id: &str,
    ) -> sqlx::Result<(Transaction<'static, Any>, Contest)> {
        let mut transaction = self.writers.begin().await?;
        let update = query_as("UPDATE contests SET closed = closed WHERE id = $1 RETURNING *");
        let contest = update.bind(id).fetch_one(&mut *transaction).await?;
        Ok((transaction, contest))
    }
}

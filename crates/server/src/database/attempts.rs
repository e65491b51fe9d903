//! Players, and the attempts that they have been given.

use sqlx::{query, query_as, query_scalar};

use super::connection::Database;
use crate::contest::{Attempt, Contest};
use crate::error::ApiError;

/// What a player has done in a contest.
#[derive(sqlx::FromRow)]
pub struct Progress {
    pub attempts: i64,
    #[sqlx(flatten)]
    pub latest: Attempt,
    /// The status of the latest attempt's entry, or `None` if it has not been handed in.
    pub status: Option<i64>,
}

impl Database {
    pub async fn add_attempt(&self, contest: &Contest, attempt: &Attempt) -> Result<(), ApiError> {
        let mut transaction = self.writers.begin().await?;
        // This locks the player's row until the commit, so simultaneous requests cannot both take
        // the last attempt.
        let used: i64 = query_scalar(
            "INSERT INTO players (contest, id, attempts, latest_attempt) VALUES ($1, $2, 1, $3)
             ON CONFLICT (contest, id)
             DO UPDATE SET attempts = players.attempts + 1, latest_attempt = $3
             RETURNING attempts",
        )
        .bind(&contest.id)
        .bind(&attempt.player)
        .bind(&attempt.id)
        .fetch_one(&mut *transaction)
        .await?;
        if contest.attempts.is_some_and(|limit| used > limit) {
            return Err(ApiError::NoAttemptsLeft);
        }
        query(
            "INSERT INTO attempts (id, contest, player, token_hash, name, seed, due)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
        )
        .bind(&attempt.id)
        .bind(&contest.id)
        .bind(&attempt.player)
        .bind(&attempt.token_hash)
        .bind(&attempt.name)
        .bind(&attempt.seed)
        .bind(attempt.due)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    pub async fn attempt(&self, contest: &str, id: &str) -> sqlx::Result<Option<Attempt>> {
        let select = query_as("SELECT * FROM attempts WHERE id = $1 AND contest = $2");
        select.bind(id).bind(contest).fetch_optional(&self.readers).await
    }

    /// Counts the attempts with no result. Returns how many still have time, and how many are overdue.
    pub async fn unfinished(&self, contest: &str, now: i64) -> sqlx::Result<(i64, i64)> {
        let select = query_as(
            "SELECT COUNT(CASE WHEN due IS NULL OR due >= $2 THEN 1 END),
                    COUNT(CASE WHEN due < $2 THEN 1 END)
             FROM attempts WHERE contest = $1 AND finished = 0",
        );
        select.bind(contest).bind(now).fetch_one(&self.readers).await
    }

    /// `None` for a player who has had no attempt.
    pub async fn progress(&self, contest: &str, player: &str) -> sqlx::Result<Option<Progress>> {
        query_as(
            "SELECT players.attempts, attempts.*, entries.status
             FROM players
             JOIN attempts ON attempts.id = players.latest_attempt
             LEFT JOIN entries ON entries.id = attempts.id
             WHERE players.contest = $1 AND players.id = $2",
        )
        .bind(contest)
        .bind(player)
        .fetch_optional(&self.readers)
        .await
    }
}

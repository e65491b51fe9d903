//! Finding players, and what the organiser and the players themselves may change about them.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row, query, query_as, query_scalar};

use super::connection::{Database, flag};
use super::names;
use crate::error::ApiError;
use crate::names::folded;
use crate::secrets;

#[derive(Clone)]
pub struct Player {
    pub id: String,
    /// The order of joining, from 1. Routes name a player by it, because the id is a secret's hash.
    pub number: i64,
    pub name: String,
    pub is_removed: bool,
    pub attempts: i64,
    pub latest_entry: Option<String>,
    pub best_entry: Option<String>,
    /// The score of the best entry.
    pub score: i64,
}

impl FromRow<'_, AnyRow> for Player {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            number: row.try_get("number")?,
            name: row.try_get("name")?,
            is_removed: flag(row, "removed")?,
            attempts: row.try_get("attempts")?,
            latest_entry: row.try_get("latest_entry")?,
            best_entry: row.try_get("best_entry")?,
            score: row.try_get("score")?,
        })
    }
}

impl Database {
    pub async fn player(&self, contest: &str, id: &str) -> sqlx::Result<Option<Player>> {
        find(&mut *self.readers.acquire().await?, contest, id).await
    }

    /// The id of the player to whom this server issued `token`.
    pub async fn owner_of(&self, contest: &str, token: &str) -> sqlx::Result<Option<String>> {
        let select = query_scalar("SELECT player FROM tokens WHERE hash = $1 AND contest = $2");
        select.bind(secrets::hash(token)).bind(contest).fetch_optional(&self.readers).await
    }

    /// Players in the order of joining, who have `search` in a name that they have used.
    pub async fn players(
        &self,
        contest: &str,
        search: &str,
        after_number: i64,
        limit: i64,
    ) -> sqlx::Result<Vec<Player>> {
        query_as(
            "SELECT * FROM players WHERE contest = $1 AND number > $3 AND ($2 = '' OR id IN (
                 SELECT player FROM names WHERE contest = $1 AND REPLACE(folded, $2, '') <> folded
             )) ORDER BY number LIMIT $4",
        )
        .bind(contest)
        .bind(folded(search))
        .bind(after_number)
        .bind(limit)
        .fetch_all(&self.readers)
        .await
    }

    pub async fn rename_player(
        &self,
        contest: &str,
        number: i64,
        name: &str,
    ) -> Result<(), ApiError> {
        let (mut transaction, _) = self.lock(contest).await?;
        let update = query_scalar(
            "UPDATE players SET name = $3 WHERE contest = $1 AND number = $2 RETURNING id",
        );
        let update = update.bind(contest).bind(number).bind(name);
        let id: Option<String> = update.fetch_optional(&mut *transaction).await?;
        let id = id.ok_or(ApiError::Missing("player"))?;
        if names::is_taken(&mut transaction, contest, &id, name).await? {
            return Err(ApiError::NameTaken);
        }
        names::add(&mut transaction, contest, &id, name).await?;
        // A migrated entry has a name of its own, which would hide the new one. Other entries are not
        // touched, because locking an entry in play could deadlock with a move that is being stored.
        let update = query(
            "UPDATE entries SET name = NULL WHERE contest = $1 AND player = $2 AND name IS NOT NULL",
        );
        update.bind(contest).bind(&id).execute(&mut *transaction).await?;
        Ok(self.commit_revision(transaction, contest).await?)
    }

    /// Takes a player out of the contest with all their entries, or puts them back.
    pub async fn set_player_removed(
        &self,
        contest: &str,
        number: i64,
        is_removed: bool,
    ) -> Result<(), ApiError> {
        let (mut transaction, _) = self.lock(contest).await?;
        let update = query("UPDATE players SET removed = $3 WHERE contest = $1 AND number = $2");
        let update = update.bind(contest).bind(number).bind(i64::from(is_removed));
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Err(ApiError::Missing("player"));
        }
        Ok(self.commit_revision(transaction, contest).await?)
    }

    /// Returns another token for the player.
    pub async fn issue_token(&self, contest: &str, player: &str) -> sqlx::Result<String> {
        let token = secrets::token();
        add_token(&mut *self.writers.acquire().await?, contest, player, &token).await?;
        Ok(token)
    }

    /// Lets `code` move the player to another device. It replaces any earlier code of theirs.
    pub async fn offer_transfer(
        &self,
        contest: &str,
        player: &str,
        code: &str,
        expires: i64,
    ) -> sqlx::Result<()> {
        query("UPDATE players SET transfer_hash = $3, transfer_expires = $4 WHERE contest = $1 AND id = $2")
            .bind(contest)
            .bind(player)
            .bind(secrets::hash(code))
            .bind(expires)
            .execute(&self.writers)
            .await
            .map(drop)
    }

    /// The id of the contest in which `code` moves a player. Looking does not use the code up.
    pub async fn contest_of_transfer(&self, code: &str, now: i64) -> sqlx::Result<Option<String>> {
        let select = query_scalar(
            "SELECT contest FROM players WHERE transfer_hash = $1 AND transfer_expires > $2",
        );
        select.bind(secrets::hash(code)).bind(now).fetch_optional(&self.readers).await
    }

    /// Uses up a code, and returns another token for its player.
    pub async fn take_transfer(
        &self,
        contest: &str,
        code: &str,
        now: i64,
    ) -> Result<String, ApiError> {
        let mut transaction = self.writers.begin().await?;
        let update = query_scalar(
            "UPDATE players SET transfer_hash = NULL
             WHERE transfer_hash = $1 AND transfer_expires > $2 AND contest = $3 RETURNING id",
        );
        let update = update.bind(secrets::hash(code)).bind(now).bind(contest);
        let player: Option<String> = update.fetch_optional(&mut *transaction).await?;
        let token = secrets::token();
        add_token(&mut transaction, contest, &player.ok_or(ApiError::Missing("code"))?, &token)
            .await?;
        transaction.commit().await?;
        Ok(token)
    }
}

pub(super) async fn find(
    connection: &mut AnyConnection,
    contest: &str,
    id: &str,
) -> sqlx::Result<Option<Player>> {
    let select = query_as("SELECT * FROM players WHERE contest = $1 AND id = $2");
    select.bind(contest).bind(id).fetch_optional(connection).await
}

pub(super) async fn add_token(
    transaction: &mut AnyConnection,
    contest: &str,
    player: &str,
    token: &str,
) -> sqlx::Result<()> {
    let insert = query("INSERT INTO tokens VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
    insert
        .bind(secrets::hash(token))
        .bind(contest)
        .bind(player)
        .execute(transaction)
        .await
        .map(drop)
}

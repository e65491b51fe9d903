//! Starting and ending the rounds of a race.

use sqlx::{query, query_scalar};

use super::connection::Database;
use super::{entries, table};
use crate::contest::{GRACE_MS, Round, now};
use crate::error::ApiError;
use crate::secrets;

/// Long enough for every player to hear of the round, and to look up.
const COUNTDOWN_MS: i64 = 4000;

impl Database {
    /// Adds up the last round's points, and gives every player a game in round `number`. Asking for a
    /// round that has been started already changes nothing.
    pub async fn start_round(&self, id: &str, number: i64) -> Result<(), ApiError> {
        let (mut transaction, mut contest) = self.lock(id).await?;
        let asked = now();
        if contest.is_closed(asked) {
            return Err(ApiError::Closed);
        } else if contest.race.is_some() && (1..=contest.round_number()).contains(&number) {
            return Ok(());
        } else if contest.race.is_none()
            || number != contest.round_number() + 1
            || !contest.phase(asked).is_between_rounds()
        {
            return Err(ApiError::Missing("round to start"));
        }

        for line in table::read(&mut transaction, contest.clone()).await?.lines {
            let update =
                query("UPDATE players SET points = points + $3 WHERE contest = $1 AND number = $2");
            update
                .bind(id)
                .bind(line.player)
                .bind(line.round_points)
                .execute(&mut *transaction)
                .await?;
        }
        let reset = query("UPDATE players SET best_entry = NULL, score = 0 WHERE contest = $1");
        reset.bind(id).execute(&mut *transaction).await?;

        let tile_key = secrets::token();
        if let Some(race) = &mut contest.race {
            let (tile_key, starts) = (tile_key.clone(), now() + COUNTDOWN_MS);
            race.round = Round { number, tile_key, starts, ..Round::default() };
        }
        // A removed player gets a game too, so that restoring them brings them back into the round.
        let select =
            query_scalar::<_, String>("SELECT id FROM players WHERE contest = $1").bind(id);
        for player in select.fetch_all(&mut *transaction).await? {
            entries::begin(&mut transaction, &contest, &player, asked).await?;
        }

        // Dealing to a large race takes a while, which must not come out of its countdown.
        let starts = now() + COUNTDOWN_MS;
        query(
            "UPDATE contests
             SET round = $2, round_key = $3, round_starts = $4, round_due = $5, round_winner = NULL
             WHERE id = $1",
        )
        .bind(id)
        .bind(number)
        .bind(tile_key)
        .bind(starts)
        .bind(contest.attempt_ms.map(|allowed| starts + allowed + GRACE_MS))
        .execute(&mut *transaction)
        .await?;
        Ok(self.commit_revision(transaction, id).await?)
    }

    /// Ends round `number` with the games as they stand, unless it has ended.
    pub async fn end_round(&self, id: &str, number: i64) -> sqlx::Result<()> {
        let (mut transaction, _) = self.lock(id).await?;
        let update = query(
            "UPDATE contests SET round_due = $3
             WHERE id = $1 AND round = $2 AND round > 0 AND (round_due IS NULL OR round_due > $3)",
        );
        // A move of this very millisecond is already too late.
        update.bind(id).bind(number).bind(now() - 1).execute(&mut *transaction).await?;
        self.commit_revision(transaction, id).await
    }
}

//! Every name that has been used in a contest. No new player may take one, so a name that the organiser
//! has replaced cannot come back.

use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::connection::Database;
use crate::names::folded;

/// Whether another player has or had a name like this one, and this player never did. The caller holds the
/// contest's lock.
pub(super) async fn is_taken(
    transaction: &mut AnyConnection,
    contest: &str,
    player: &str,
    name: &str,
) -> sqlx::Result<bool> {
    let select = query_scalar("SELECT player FROM names WHERE contest = $1 AND folded = $2");
    let holders: Vec<String> =
        select.bind(contest).bind(folded(name)).fetch_all(transaction).await?;
    Ok(!holders.is_empty() && !holders.iter().any(|holder| holder == player))
}

pub(super) async fn add(
    transaction: &mut AnyConnection,
    contest: &str,
    player: &str,
    name: &str,
) -> sqlx::Result<()> {
    let insert = query("INSERT INTO names VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
    insert.bind(contest).bind(folded(name)).bind(player).execute(transaction).await.map(drop)
}

impl Database {
    /// Finishes migration 4. SQL cannot fold a name as Rust does, so that left an empty one for each player.
    pub(super) async fn fold_migrated_names(&self) -> sqlx::Result<()> {
        let select = query_as(
            "SELECT names.contest, player, name FROM names
             JOIN players ON players.contest = names.contest AND players.id = names.player
             WHERE folded = ''",
        );
        let players: Vec<(String, String, String)> = select.fetch_all(&self.writers).await?;
        if players.is_empty() {
            return Ok(());
        }
        let mut transaction = self.writers.begin().await?;
        query("DELETE FROM names WHERE folded = ''").execute(&mut *transaction).await?;
        for (contest, player, name) in players {
            add(&mut transaction, &contest, &player, &name).await?;
        }
        transaction.commit().await
    }
}

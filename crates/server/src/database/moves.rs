//! Stores many players' moves in one transaction, so that they share one wait for the disk.

use std::collections::HashSet;

use game_2048_rules::board::Direction;
use game_2048_rules::game::Position;
use sqlx::{AnyConnection, AssertSqlSafe, query, query_scalar};

use super::connection::Database;
use crate::entry::{letter, top_value};

/// How many moves one row of `moves` holds.
const PART_LENGTH: i64 = 256;

pub struct StoredMove {
    pub contest: String,
    pub entry: String,
    pub direction: Direction,
    /// The position after the move and its tile.
    pub position: Position,
    /// No move can follow it.
    pub is_last: bool,
    /// It makes the goal of a race.
    pub wins: bool,
    /// When it arrived. This decides whether it is in time, however long storing it takes.
    pub received: i64,
}

impl StoredMove {
    /// How many moves came before it.
    fn turn(&self) -> i64 {
        self.position.turn().cast_signed() - 1
    }
}

impl Database {
    /// Stores the moves that are in time and are next in their games, and returns the ids of those
    /// games' entries. No two of the moves may be for the same entry.
    pub async fn store_moves(&self, moves: &[&StoredMove]) -> sqlx::Result<HashSet<String>> {
        let mut transaction = self.writers.begin().await?;
        let advanced = advance_entries(&mut transaction, moves).await?;
        let taken: Vec<_> =
            moves.iter().copied().filter(|it| advanced.contains(&it.entry)).collect();
        if taken.is_empty() {
            return Ok(advanced);
        }
        for winner in taken.iter().filter(|it| it.wins) {
            declare_winner(&mut transaction, winner).await?;
        }
        append_directions(&mut transaction, &taken).await?;
        raise_bests(&mut transaction, &taken).await?;
        transaction.commit().await?;
        for contest in taken.iter().map(|it| &it.contest).collect::<HashSet<_>>() {
            self.changes.announce(contest);
        }
        Ok(advanced)
    }
}

/// The placeholders of a `VALUES` list, such as `($1, $2), ($3, $4)`.
fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| {
        let cells = (1..=columns).map(|column| format!("${}", row * columns + column));
        format!("({})", cells.collect::<Vec<_>>().join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}

/// This statement decides which moves count. Another tab, or another copy of the server, may have
/// played the same turn or ended the round since the caller looked.
async fn advance_entries(
    transaction: &mut AnyConnection,
    moves: &[&StoredMove],
) -> sqlx::Result<HashSet<String>> {
    let sql = format!(
        "WITH batch (entry, turn, new_score, new_top, new_board, is_last, arrived) AS (VALUES {})
         UPDATE entries
         SET moves = turn + 1, score = new_score, top = new_top, board = new_board, ended = is_last,
             received = arrived
         FROM batch
         WHERE id = entry AND moves = turn AND ended = 0 AND arrived <= COALESCE(due, arrived) AND (
             SELECT contests.round = entries.round AND arrived <= COALESCE(ends, arrived)
                 AND arrived <= COALESCE(closed, arrived) AND arrived <= COALESCE(round_due, arrived)
             FROM contests WHERE contests.id = entries.contest
         )
         RETURNING id",
        placeholders(moves.len(), 7)
    );
    let update = moves.iter().fold(query_scalar(AssertSqlSafe(sql)), |update, each| {
        update
            .bind(&each.entry)
            .bind(each.turn())
            .bind(each.position.score().cast_signed())
            .bind(top_value(&each.position))
            .bind(each.position.board().to_string())
            .bind(i64::from(each.is_last))
            .bind(each.received)
    });
    Ok(update.fetch_all(transaction).await?.into_iter().collect())
}

async fn append_directions(
    transaction: &mut AnyConnection,
    moves: &[&StoredMove],
) -> sqlx::Result<()> {
    let sql = format!(
        "INSERT INTO moves (entry, part, directions) VALUES {}
         ON CONFLICT (entry, part) DO UPDATE SET directions = moves.directions || excluded.directions",
        placeholders(moves.len(), 3)
    );
    let insert = moves.iter().fold(query(AssertSqlSafe(sql)), |insert, each| {
        insert.bind(&each.entry).bind(each.turn() / PART_LENGTH).bind(letter(each.direction))
    });
    insert.execute(transaction).await.map(drop)
}

/// Moves each player up the table if their entry has passed their best. On PostgreSQL the next round can
/// start while this transaction waits, so this and `declare_winner` check the round again.
async fn raise_bests(transaction: &mut AnyConnection, moves: &[&StoredMove]) -> sqlx::Result<()> {
    let sql = format!(
        "UPDATE players SET best_entry = entries.id, score = entries.score, reached = entries.received
         FROM entries
         WHERE entries.id IN {} AND entries.removed = 0
             AND players.contest = entries.contest AND players.id = entries.player
             AND (entries.score > players.score OR players.best_entry IS NULL)
             AND (entries.round = 0 OR players.latest_entry = entries.id)",
        placeholders(1, moves.len())
    );
    let update =
        moves.iter().fold(query(AssertSqlSafe(sql)), |update, each| update.bind(&each.entry));
    update.execute(transaction).await.map(drop)
}

async fn declare_winner(transaction: &mut AnyConnection, winner: &StoredMove) -> sqlx::Result<()> {
    let update = query(
        "UPDATE contests SET round_winner = $2, round_due = $3, revision = revision + 1
         WHERE id = $1 AND round_winner IS NULL AND round = (SELECT round FROM entries WHERE id = $2)",
    );
    let update = update.bind(&winner.contest).bind(&winner.entry).bind(winner.received);
    update.execute(transaction).await.map(drop)
}

//! Reading the table: a row for each player. Equal scores share a rank, the earliest first.

use game_2048_contest::{Place, Row};
use game_2048_rules::board::Tile;
use serde::Serialize;
use sqlx::{AnyConnection, query_as, query_scalar};

use super::connection::Database;
use super::ranks;

/// Some consecutive rows of the table. It is also the answer to `GET /leaderboard`.
#[derive(Serialize)]
pub struct Leaderboard {
    pub entries: Vec<Row>,
    /// The number of rows in the whole table.
    pub players: u64,
}

/// How many rows a player sees on each side of their own.
const NEIGHBOURS: i64 = 2;

impl Database {
    pub async fn leaderboard(
        &self,
        contest: &str,
        offset: i64,
        limit: i64,
    ) -> sqlx::Result<Leaderboard> {
        let mut snapshot = self.snapshot().await?;
        let entries = rows(&mut snapshot, contest, offset, limit).await?;
        let players = ranks::players(&mut snapshot, contest).await?.cast_unsigned();
        Ok(Leaderboard { entries, players })
    }

    pub async fn players(&self, contest: &str) -> sqlx::Result<i64> {
        ranks::players(&mut *self.readers.acquire().await?, contest).await
    }

    pub async fn rank_of_score(&self, contest: &str, score: i64) -> sqlx::Result<i64> {
        Ok(ranks::above(&mut *self.readers.acquire().await?, contest, score).await? + 1)
    }

    /// `None` for a player who is not in the table.
    pub async fn rank(&self, contest: &str, player: &str) -> sqlx::Result<Option<i64>> {
        let best = best(&mut *self.readers.acquire().await?, contest, player).await?;
        let Some((_, score, _)) = best else { return Ok(None) };
        self.rank_of_score(contest, score).await.map(Some)
    }

    pub async fn place(&self, contest: &str, player: &str) -> sqlx::Result<Option<Place>> {
        let mut snapshot = self.snapshot().await?;
        let Some((entry, score, received)) = best(&mut snapshot, contest, player).await? else {
            return Ok(None);
        };
        let above = ranks::above(&mut snapshot, contest, score).await?;
        let tied_before: i64 = query_scalar(
            "SELECT COUNT(*) FROM entries
             WHERE contest = $1 AND status = 0 AND score = $2 AND (received, id) < ($3, $4)",
        )
        .bind(contest)
        .bind(score)
        .bind(received)
        .bind(&entry)
        .fetch_one(&mut *snapshot)
        .await?;
        let own = above + tied_before;
        let offset = (own - NEIGHBOURS).max(0);
        let near = rows(&mut snapshot, contest, offset, own - offset + 1 + NEIGHBOURS).await?;
        Ok(Some(Place {
            rank: (above + 1).cast_unsigned(),
            score: score.cast_unsigned(),
            entry,
            offset: offset.cast_unsigned(),
            near,
        }))
    }
}

/// The id of the player's entry in the table, its score, and when it was received.
pub(super) async fn best(
    connection: &mut AnyConnection,
    contest: &str,
    player: &str,
) -> sqlx::Result<Option<(String, i64, i64)>> {
    // The unary `+` makes the query planner use the player's index rather than the whole contest's.
    let select = query_as(
        "SELECT id, score, received FROM entries WHERE player = $1 AND contest = $2 AND +status = 0",
    );
    select.bind(player).bind(contest).fetch_optional(connection).await
}

async fn rows(
    snapshot: &mut AnyConnection,
    contest: &str,
    offset: i64,
    limit: i64,
) -> sqlx::Result<Vec<Row>> {
    let Some((score, above)) = ranks::score_at(snapshot, contest, offset).await? else {
        return Ok(Vec::new());
    };
    let entries: Vec<(String, String, i64, i64)> = query_as(
        "SELECT id, name, score, top FROM entries WHERE contest = $1 AND status = 0 AND score <= $2
         ORDER BY score DESC, received, id LIMIT $3 OFFSET $4",
    )
    .bind(contest)
    .bind(score)
    .bind(limit)
    .bind(offset - above)
    .fetch_all(snapshot)
    .await?;
    let mut ranking = Ranking { score, rank: above + 1, rows: offset };
    let mut rows = Vec::new();
    for (entry, name, score, top) in entries {
        let top = Tile::from_value(top.cast_unsigned());
        let top = top.ok_or_else(|| sqlx::Error::Decode("an entry has an invalid tile".into()))?;
        let rank = ranking.next(score).cast_unsigned();
        rows.push(Row { rank, name, score: score.cast_unsigned(), top, entry });
    }
    Ok(rows)
}

/// Gives ranks to rows that come in the table's order.
pub struct Ranking {
    /// The previous row's score and rank.
    pub score: i64,
    pub rank: i64,
    /// How many rows of the table come before the next one.
    pub rows: i64,
}

impl Ranking {
    pub const START: Self = Self { score: i64::MAX, rank: 1, rows: 0 };

    pub fn next(&mut self, score: i64) -> i64 {
        self.rows += 1;
        if score != self.score {
            (self.score, self.rank) = (score, self.rows);
        }
        self.rank
    }
}

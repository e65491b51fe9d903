//! Reading the table: a row for each player. Equal scores share a rank, the earliest first.

use serde::Serialize;
use sqlx::{AnyConnection, query_as, query_scalar};

use super::{Database, ranks};

#[derive(Serialize, sqlx::FromRow)]
pub struct Row {
    #[sqlx(skip)]
    pub rank: i64,
    pub name: String,
    pub score: i64,
    pub top: i64,
    #[sqlx(rename = "id")]
    pub entry: String,
}

pub struct Page {
    pub rows: Vec<Row>,
    /// In the whole table.
    pub players: i64,
}

/// Where a player stands.
#[derive(Serialize)]
pub struct Place {
    pub rank: i64,
    pub score: i64,
    pub entry: String,
    /// How many rows come before the first of `near`.
    pub offset: i64,
    /// Their own row, and those on each side of it.
    pub near: Vec<Row>,
}

const NEIGHBOURS: i64 = 2;

impl Database {
    pub async fn page(&self, contest: &str, offset: i64, limit: i64) -> sqlx::Result<Page> {
        let mut snapshot = self.snapshot().await?;
        let rows = rows(&mut snapshot, contest, offset, limit).await?;
        Ok(Page { rows, players: ranks::players(&mut snapshot, contest).await? })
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
        Ok(Some(Place { rank: above + 1, score, entry, offset, near }))
    }
}

/// The id of the player's entry in the table, its score and when it came.
pub(super) async fn best(
    database: &mut AnyConnection,
    contest: &str,
    player: &str,
) -> sqlx::Result<Option<(String, i64, i64)>> {
    // The `+` keeps the planner on the player's index, and off the whole contest's.
    let select = query_as(
        "SELECT id, score, received FROM entries WHERE player = $1 AND contest = $2 AND +status = 0",
    );
    select.bind(player).bind(contest).fetch_optional(database).await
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
    let mut rows: Vec<Row> = query_as(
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
    rows.iter_mut().for_each(|row| row.rank = ranking.next(row.score));
    Ok(rows)
}

/// Gives ranks to rows that come in the table's order.
pub struct Ranking {
    /// The last row's score and rank.
    pub score: i64,
    pub rank: i64,
    /// How many have gone by.
    pub rows: i64,
}

impl Ranking {
    pub const FROM_THE_TOP: Self = Self { score: i64::MAX, rank: 1, rows: 0 };

    pub fn next(&mut self, score: i64) -> i64 {
        self.rows += 1;
        if score != self.score {
            (self.score, self.rank) = (score, self.rows);
        }
        self.rank
    }
}

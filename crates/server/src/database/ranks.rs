//! Counts the players above a score without reading their rows.
//!
//! The table `tallies` is a tree of four levels. A bucket of level 0 counts the players with one
//! score, and one of each higher level those of 64 buckets below it. So a rank, or the score at a
//! place, takes at most 64 rows from each level, however many players there are.

use sqlx::{AnyConnection, query, query_as, query_scalar};

const BITS: i64 = 6;
const TOP_LEVEL: i64 = 3;

fn bucket(score: i64, level: i64) -> i64 {
    score >> (BITS * level)
}

/// The last bucket that has the same parent.
fn last_sibling(bucket: i64, level: i64) -> i64 {
    if level == TOP_LEVEL { i64::MAX } else { bucket | ((1 << BITS) - 1) }
}

/// Adds `players`, which may be negative, to the count of `score` at every level.
pub async fn tally(
    transaction: &mut AnyConnection,
    contest: &str,
    score: i64,
    players: i64,
) -> sqlx::Result<()> {
    let insert = query(
        "INSERT INTO tallies (contest, players, level, bucket)
         VALUES ($1, $2, 0, $3), ($1, $2, 1, $4), ($1, $2, 2, $5), ($1, $2, 3, $6)
         ON CONFLICT (contest, level, bucket) DO UPDATE SET players = tallies.players + $2",
    );
    let insert = insert.bind(contest).bind(players);
    let insert = (0..=TOP_LEVEL).fold(insert, |insert, level| insert.bind(bucket(score, level)));
    insert.execute(transaction).await.map(drop)
}

/// How many players are in the table.
pub async fn players(connection: &mut AnyConnection, contest: &str) -> sqlx::Result<i64> {
    let select = query_scalar(
        "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM tallies
         WHERE contest = $1 AND level = $2",
    );
    select.bind(contest).bind(TOP_LEVEL).fetch_one(connection).await
}

/// How many players have a higher score than `score`.
pub async fn above(connection: &mut AnyConnection, contest: &str, score: i64) -> sqlx::Result<i64> {
    let mut select = query_scalar(
        "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM (
             SELECT players FROM tallies
             WHERE contest = $1 AND level = 0 AND bucket > $2 AND bucket <= $3
             UNION ALL SELECT players FROM tallies
             WHERE contest = $1 AND level = 1 AND bucket > $4 AND bucket <= $5
             UNION ALL SELECT players FROM tallies
             WHERE contest = $1 AND level = 2 AND bucket > $6 AND bucket <= $7
             UNION ALL SELECT players FROM tallies
             WHERE contest = $1 AND level = 3 AND bucket > $8 AND bucket <= $9
         ) AS higher",
    )
    .bind(contest);
    for level in 0..=TOP_LEVEL {
        let ours = bucket(score, level);
        select = select.bind(ours).bind(last_sibling(ours, level));
    }
    select.fetch_one(connection).await
}

/// The score of the row that has `offset` rows before it, and how many players are above that score.
pub async fn score_at(
    connection: &mut AnyConnection,
    contest: &str,
    offset: i64,
) -> sqlx::Result<Option<(i64, i64)>> {
    let (mut parent, mut above) = (0, 0);
    'levels: for level in (0..=TOP_LEVEL).rev() {
        let first = parent << BITS;
        let children: Vec<(i64, i64)> = query_as(
            "SELECT bucket, players FROM tallies
             WHERE contest = $1 AND level = $2 AND bucket BETWEEN $3 AND $4 ORDER BY bucket DESC",
        )
        .bind(contest)
        .bind(level)
        .bind(first)
        .bind(last_sibling(first, level))
        .fetch_all(&mut *connection)
        .await?;
        for (bucket, players) in children {
            if above + players > offset {
                parent = bucket;
                continue 'levels;
            }
            above += players;
        }
        return Ok(None);
    }
    Ok(Some((parent, above)))
}

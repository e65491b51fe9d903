//! Reads the table, in the order of the index `players_in_table`.

use game_2048_contest::Place;
use game_2048_rules::board::Tile;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row, query_as, query_scalar};

use super::connection::{Database, flag};
use super::contests;
use crate::contest::Contest;
use crate::entry::EntryLimits;
use crate::table::{Line, NEIGHBOURS, ROW_LIMIT, Ranking, Table};

/// The condition for a player of contest `$1` to be in the table. It matches that of the index.
macro_rules! in_table {
    () => {
        " FROM players WHERE contest = $1 AND best_entry IS NOT NULL AND removed = 0"
    };
}

impl FromRow<'_, AnyRow> for Line {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let top = Tile::from_value(row.try_get::<i64, _>("top")?.cast_unsigned());
        Ok(Self {
            rank: 0,
            round_points: 0,
            player: row.try_get("number")?,
            name: row.try_get("name")?,
            earlier_points: row.try_get("points")?,
            entry: row.try_get("best_entry")?,
            score: row.try_get("score")?,
            top: top.ok_or_else(|| sqlx::Error::Decode("an entry has an invalid tile".into()))?,
            moves: row.try_get("moves")?,
            board: row.try_get("board")?,
            limits: EntryLimits { due: row.try_get("due")?, has_ended: flag(row, "ended")? },
        })
    }
}

impl Database {
    /// The contest and the top of its table, as they were at one moment.
    pub async fn table(&self, id: &str) -> sqlx::Result<Option<Table>> {
        let mut snapshot = self.snapshot().await?;
        let Some(contest) = contests::find(&mut snapshot, id).await? else { return Ok(None) };
        read(&mut snapshot, contest).await.map(Some)
    }

    /// Any page of an open contest's table, and the number of its rows.
    pub async fn page(
        &self,
        contest: &str,
        offset: i64,
        limit: i64,
    ) -> sqlx::Result<(Vec<Line>, i64)> {
        let mut snapshot = self.snapshot().await?;
        let lines = ranked_lines(&mut snapshot, contest, offset, limit).await?;
        Ok((lines, count(&mut snapshot, contest).await?))
    }

    /// The place of a player who is too far down to be in a [`Table`]. It takes longer the further down they are.
    pub async fn place(
        &self,
        contest: &Contest,
        player: &str,
        now: i64,
    ) -> sqlx::Result<Option<Place>> {
        let mut snapshot = self.snapshot().await?;
        let select =
            query_as(concat!("SELECT best_entry, score, reached", in_table!(), " AND id = $2"));
        let best: Option<(String, i64, i64)> =
            select.bind(&contest.id).bind(player).fetch_optional(&mut *snapshot).await?;
        let Some((entry, score, reached)) = best else { return Ok(None) };
        let tied_before: i64 = query_scalar(concat!(
            "SELECT COUNT(*)",
            in_table!(),
            " AND score = $2 AND (reached, best_entry) < ($3, $4)"
        ))
        .bind(&contest.id)
        .bind(score)
        .bind(reached)
        .bind(&entry)
        .fetch_one(&mut *snapshot)
        .await?;
        let above = count_above(&mut snapshot, &contest.id, score).await?;
        let (own, neighbours) = (above + tied_before, NEIGHBOURS as i64);
        let offset = (own - neighbours).max(0);
        let near =
            ranked_lines(&mut snapshot, &contest.id, offset, own - offset + 1 + neighbours).await?;
        Ok(Some(Place {
            rank: (above + 1).cast_unsigned(),
            score: score.cast_unsigned(),
            entry,
            offset: offset.cast_unsigned(),
            near: near.iter().map(|line| line.to_row(contest, now)).collect(),
        }))
    }
}

pub(super) async fn read(connection: &mut AnyConnection, contest: Contest) -> sqlx::Result<Table> {
    let lines = lines(connection, &contest.id, 0, ROW_LIMIT).await?;
    let players = match lines.len() as i64 {
        ROW_LIMIT => count(connection, &contest.id).await?,
        all => all,
    };
    let mut waiting = Vec::new();
    if contest.race.is_some() {
        let select = query_as(
            "SELECT number, name FROM players
             WHERE contest = $1 AND removed = 0 AND latest_entry IS NULL ORDER BY number",
        );
        waiting = select.bind(&contest.id).fetch_all(connection).await?;
    }
    Ok(Table::new(contest, lines, players, waiting))
}

/// The lines have no ranks yet.
async fn lines(
    connection: &mut AnyConnection,
    contest: &str,
    offset: i64,
    limit: i64,
) -> sqlx::Result<Vec<Line>> {
    // The innermost query reads only the index, so the rows before the offset cost little.
    let select = query_as(concat!(
        "SELECT number, players.name, points, page.best_entry, page.score, top, moves, board, due, ended
         FROM (SELECT best_entry, score, reached",
        in_table!(),
        " ORDER BY score DESC, reached, best_entry LIMIT $2 OFFSET $3) AS page
         JOIN entries ON entries.id = page.best_entry
         JOIN players ON players.contest = entries.contest AND players.id = entries.player
         ORDER BY page.score DESC, page.reached, page.best_entry"
    ));
    select.bind(contest).bind(limit).bind(offset).fetch_all(connection).await
}

async fn ranked_lines(
    connection: &mut AnyConnection,
    contest: &str,
    offset: i64,
    limit: i64,
) -> sqlx::Result<Vec<Line>> {
    let mut lines = lines(connection, contest, offset, limit).await?;
    let Some(score) = lines.first().map(|line| line.score) else { return Ok(lines) };
    let rank = count_above(connection, contest, score).await? + 1;
    let mut ranking = Ranking::from_row(offset, score, rank);
    lines.iter_mut().for_each(|line| line.rank = ranking.next(line.score));
    Ok(lines)
}

async fn count(connection: &mut AnyConnection, contest: &str) -> sqlx::Result<i64> {
    count_above(connection, contest, -1).await
}

async fn count_above(
    connection: &mut AnyConnection,
    contest: &str,
    score: i64,
) -> sqlx::Result<i64> {
    let select = query_scalar(concat!("SELECT COUNT(*)", in_table!(), " AND score > $2"));
    select.bind(contest).bind(score).fetch_one(connection).await
}

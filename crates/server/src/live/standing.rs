//! Builds what one player is told about a table.

use game_2048_contest::{Phase, Race, Standing, Total, You};

use crate::public_url::PublicUrl;
use crate::table::{Line, Table};

const TOP_ROWS: usize = 10;
const NAMES_IN_LOBBY: usize = 60;

/// `player` is the number of the player who is told, and `url` is where others reach the server.
pub fn standing(
    table: &Table,
    you: Option<You>,
    player: Option<i64>,
    url: &PublicUrl,
    now: i64,
) -> Standing {
    let contest = &table.contest;
    Standing {
        contest: contest.info(now),
        race: race(table, player, now),
        join: url.join_page(),
        top: table.lines.iter().take(TOP_ROWS).map(|line| line.to_row(contest, now)).collect(),
        players: table.players.cast_unsigned(),
        you,
        warning: None,
    }
}

fn race(table: &Table, player: Option<i64>, now: i64) -> Option<Race> {
    let (contest, phase) = (&table.contest, table.contest.phase(now));
    let race = contest.race.as_ref()?;
    let latest = &table.waiting[table.waiting.len().saturating_sub(NAMES_IN_LOBBY)..];
    Some(Race {
        code: contest.join_code(now).map(str::to_owned),
        goal: race.goal,
        winner: table.winner().map(|line| line.name.clone()),
        round: race.round.number.cast_unsigned(),
        phase,
        ms_left: contest.ms_left(now),
        is_friendly: race.is_friendly,
        joined: table.joined().cast_unsigned(),
        waiting: latest.iter().map(|(_, name)| name.clone()).collect(),
        totals: if phase == Phase::Over { totals(table, player) } else { Vec::new() },
    })
}

fn totals(table: &Table, player: Option<i64>) -> Vec<Total> {
    let is_you = |line: &Line| Some(line.player) == player;
    let shown =
        table.totals().enumerate().filter(|(index, (_, line))| *index < TOP_ROWS || is_you(line));
    let total = |(_, (rank, line)): (usize, (i64, &Line))| Total {
        rank: rank.cast_unsigned(),
        name: line.name.clone(),
        points: line.total_points().cast_unsigned(),
        is_you: is_you(line),
    };
    shown.map(total).collect()
}

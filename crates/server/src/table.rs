//! A contest's table at one moment: its ranks, and the points of a race.

use std::cmp::Reverse;
use std::collections::HashMap;

use game_2048_contest::{Place, Row};
use game_2048_rules::board::{Board, Tile};

use crate::contest::Contest;
use crate::entry::EntryLimits;

/// How many rows a [`Table`] holds. A race takes no more players than this.
pub const ROW_LIMIT: i64 = 2000;
/// How many rows a player sees on each side of their own.
pub const NEIGHBOURS: usize = 2;

/// One player's row, with their best entry.
#[derive(Clone, PartialEq)]
pub struct Line {
    pub rank: i64,
    /// The player's number.
    pub player: i64,
    pub name: String,
    pub entry: String,
    pub score: i64,
    pub top: Tile,
    pub moves: i64,
    /// It is empty for an entry that the server did not deal.
    pub board: String,
    pub limits: EntryLimits,
    pub earlier_points: i64,
    /// What this round brings if it ends as it stands.
    pub round_points: i64,
}

#[derive(PartialEq)]
pub struct Table {
    pub contest: Contest,
    /// The first [`ROW_LIMIT`] rows.
    pub lines: Vec<Line>,
    /// The number of rows in the whole table.
    pub players: i64,
    /// The number and the name of each player of a race who has not had a round yet.
    pub waiting: Vec<(i64, String)>,
    /// The rank and the index of each line, by the points over all rounds. It is empty in an open contest.
    totals: Vec<(i64, usize)>,
    index_of_player: HashMap<i64, usize>,
}

impl Line {
    /// `None` for an entry that the server did not deal.
    pub fn board(&self) -> Option<Board> {
        self.board.parse().ok()
    }

    pub fn total_points(&self) -> i64 {
        self.earlier_points + self.round_points
    }

    pub fn to_row(&self, contest: &Contest, now: i64) -> Row {
        Row {
            rank: self.rank.cast_unsigned(),
            name: self.name.clone(),
            score: self.score.cast_unsigned(),
            top: self.top,
            entry: self.entry.clone(),
            is_playing: self.limits.allow_move(contest, now),
            board: None,
        }
    }
}

impl Table {
    /// `lines` are in the order of their scores.
    pub fn new(
        contest: Contest,
        mut lines: Vec<Line>,
        players: i64,
        waiting: Vec<(i64, String)>,
    ) -> Self {
        lines.sort_by_key(|line| Reverse(contest.merit(&line.entry, line.score)));
        let starters = lines.iter().filter(|line| line.moves > 0).count() as i64;
        let mut ranking = Ranking::START;
        for line in &mut lines {
            line.rank = ranking.next(contest.merit(&line.entry, line.score));
            // A round brings a point for taking part, and one for each starter who is not ahead.
            line.round_points = if line.moves > 0 { starters - line.rank + 1 } else { 0 };
        }
        let totals = if contest.race.is_some() { rank_by_points(&lines) } else { Vec::new() };
        let index_of_player =
            lines.iter().enumerate().map(|(index, it)| (it.player, index)).collect();
        Self { contest, lines, players, waiting, totals, index_of_player }
    }

    pub fn line_of(&self, player: i64) -> Option<&Line> {
        self.lines.get(*self.index_of_player.get(&player)?)
    }

    /// `None` for a player who is not among these lines.
    pub fn place(&self, player: i64, now: i64) -> Option<Place> {
        let index = *self.index_of_player.get(&player)?;
        let (own, offset) = (&self.lines[index], index.saturating_sub(NEIGHBOURS));
        // The opening is secret until the countdown ends.
        let shows_boards = self.contest.round().is_some_and(|round| now >= round.starts);
        let with_board = |line: &Line| Row {
            board: shows_boards.then(|| line.board.clone()),
            ..line.to_row(&self.contest, now)
        };
        Some(Place {
            rank: own.rank.cast_unsigned(),
            score: own.score.cast_unsigned(),
            entry: own.entry.clone(),
            offset: offset as u64,
            near: self
                .lines
                .iter()
                .take(index + 1 + NEIGHBOURS)
                .skip(offset)
                .map(with_board)
                .collect(),
        })
    }

    /// A race's lines by their points over all rounds, each with its rank in that order.
    pub fn totals(&self) -> impl Iterator<Item = (i64, &Line)> {
        self.totals.iter().map(|&(rank, index)| (rank, &self.lines[index]))
    }

    /// Whoever has made the race's goal in its latest round.
    pub fn winner(&self) -> Option<&Line> {
        let winner = self.contest.round()?.winner.as_ref()?;
        self.lines.first().filter(|line| line.entry == *winner)
    }

    /// How many players are in a race's room.
    pub fn joined(&self) -> i64 {
        self.players + self.waiting.len() as i64
    }
}

fn rank_by_points(lines: &[Line]) -> Vec<(i64, usize)> {
    let mut order: Vec<usize> = (0..lines.len()).collect();
    order.sort_by_key(|&index| Reverse(lines[index].total_points()));
    let mut ranking = Ranking::START;
    order.into_iter().map(|index| (ranking.next(lines[index].total_points()), index)).collect()
}

/// Gives ranks to rows that come in order, the highest first. Equal scores share a rank.
pub struct Ranking {
    /// The previous row's score and rank.
    score: i64,
    rank: i64,
    /// How many rows come before the next one.
    rows: i64,
}

impl Ranking {
    pub const START: Self = Self::from_row(0, i64::MAX, 1);

    /// Starts in the middle of a table, at a row whose score and rank are known.
    pub const fn from_row(offset: i64, score: i64, rank: i64) -> Self {
        Self { score, rank, rows: offset }
    }

    pub fn next(&mut self, score: i64) -> i64 {
        self.rows += 1;
        if score != self.score {
            (self.score, self.rank) = (score, self.rows);
        }
        self.rank
    }
}

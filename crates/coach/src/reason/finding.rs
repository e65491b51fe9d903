//! Finds the true facts about a move, and those that tell two moves apart.

use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;

use super::facts::{Kind, Reason};
use super::traced::{Piece, Traced};
use crate::corner::{held_corners, is_cornered, keeps_corner};
use crate::moves::{deals, slid, with_tile};

/// The tiles that a move makes: first that of a chain of merges which it starts, and then its own.
pub(super) fn merges(board: &Board, direction: Direction) -> Vec<Reason> {
    let start = Traced::new(*board);
    let own = Move::new(&start, direction);
    let merge = |piece| Some(own.reason(Kind::Merges, piece, start.holding(piece.sources)?));
    own.chain().into_iter().chain(own.merged().filter_map(merge)).collect()
}

/// The flaws of `worse` that `better` lacks, and the merits of `better` that `worse` lacks.
pub(super) fn differences(
    board: &Board,
    rules: Rules,
    better: Direction,
    worse: Direction,
) -> Vec<Reason> {
    let start = Traced::new(*board);
    let (good, bad) = (Move::new(&start, better), Move::new(&start, worse));
    let mut found = Vec::new();
    let mut add = |reason: Option<Reason>| found.extend(reason);

    let ends = |it: &Move| it.risk(rules, &|dealt| dealt.is_stuck());
    let ((risk, tile), (good_risk, _)) = (ends(&bad), ends(&good));
    let kind = if risk > 0.999 { Kind::Doomed } else { Kind::DeadEnd };
    add((risk > good_risk).then(|| Reason { tile, ..Reason::plain(kind, worse) }));
    add((risk > 0.0 && good_risk == 0.0).then(|| Reason::plain(Kind::Survives, better)));
    add(corner_reason(&start, &good, &bad, rules));

    for piece in bad.after.pieces.iter().filter(|piece| !piece.is_merged()) {
        let is_free =
            |it: &Traced| it.holding(piece.sources).and_then(|own| it.smallest_wall(own)).is_none();
        let smallest_wall =
            bad.after.smallest_wall(piece).filter(|_| is_free(&start) && is_free(&good.after));
        add(smallest_wall.map(|smallest_wall| bad.reason(Kind::Traps, smallest_wall, piece)));
    }
    for large in &start.pieces {
        let is_partner = |it: &&Piece| it.tile == large.tile || it.tile.doubled() == large.tile;
        for small in start.pieces.iter().filter(is_partner) {
            let together =
                [&start, &good.after, &bad.after].map(|it| it.has_together(large, small));
            let is_whole =
                |it: &Move| it.merged().all(|it| it.sources & (large.sources | small.sources) == 0);
            add(match together {
                [true, true, false] if is_whole(&bad) => {
                    Some(bad.reason(Kind::Parts, large, small))
                }
                [false, true, false] if is_whole(&good) => {
                    Some(good.reason(Kind::LinesUp, large, small))
                }
                _ => None,
            });
        }
    }

    let (merged, ready) = (|it: &Move| merged_cells(&it.after), Move::ready_cells);
    for (kind, cells) in [(Kind::Room, merged as fn(&Move) -> u64), (Kind::Ready, ready)] {
        let has_more = cells(&good).count_ones() > cells(&bad).count_ones();
        add(has_more.then(|| Reason { cells: cells(&good), ..Reason::plain(kind, better) }));
    }
    let spared: Vec<Reason> = found.iter().filter_map(|flaw| spared_by(better, flaw)).collect();
    [found, spared].concat()
}

/// The merit of `better` that lies in not having this flaw.
fn spared_by(better: Direction, flaw: &Reason) -> Option<Reason> {
    let kind = match flaw.kind {
        Kind::LeavesCorner | Kind::ForcesOut => Kind::KeepsCorner,
        Kind::Parts => Kind::KeepsTogether,
        Kind::Traps => Kind::KeepsFree,
        _ => return None,
    };
    Some(Reason { kind, direction: better, ..*flaw })
}

fn corner_reason(start: &Traced, good: &Move, bad: &Move, rules: Rules) -> Option<Reason> {
    let (board, corners) = (&start.board, held_corners(&start.board));
    if corners == 0 {
        let corner = held_corners(&good.after.board).checked_ilog2()? as usize;
        let top = good.after.at(corner).filter(|_| !is_cornered(&bad.after.board))?;
        return Some(good.reason(Kind::TakesCorner, top, top));
    }
    let corner = (corners & held_corners(&good.after.board)).checked_ilog2()? as usize;
    let top = start.at(corner)?;
    if bad.after.holding(top.sources)?.cell != corner {
        return Some(bad.reason(Kind::LeavesCorner, top, top));
    }
    let is_forced_out = |dealt: &Board| {
        let keeps = |way| dealt.can_slide(way) && keeps_corner(dealt, &slid(*dealt, way));
        !dealt.is_stuck() && !Direction::ALL.into_iter().any(keeps)
    };
    let [risk, good_risk] = [bad, good].map(|it| it.risk(rules, &is_forced_out).0);
    let is_same_tile = bad.after.board.top_tile() == board.top_tile();
    (risk > good_risk && is_same_tile && !rules.description().may_pass)
        .then(|| bad.reason(Kind::ForcesOut, top, top))
}

fn merged_cells(traced: &Traced) -> u64 {
    traced.pieces.iter().filter(|piece| piece.is_merged()).fold(0, |all, piece| all | piece.sources)
}

/// One of the two moves, and the board after it.
struct Move {
    direction: Direction,
    after: Traced,
}

impl Move {
    fn new(start: &Traced, direction: Direction) -> Self {
        Self { direction, after: start.slid(direction) }
    }

    fn reason(&self, kind: Kind, one: &Piece, other: &Piece) -> Reason {
        let cells = one.sources | other.sources;
        Reason { tile: one.tile, other: other.tile, cells, ..Reason::plain(kind, self.direction) }
    }

    fn merged(&self) -> impl Iterator<Item = &Piece> {
        self.after.pieces.iter().filter(|piece| piece.is_merged())
    }

    /// The chance that the new tile makes a bad board, and the smallest tile that does.
    fn risk(&self, rules: Rules, is_bad: &dyn Fn(&Board) -> bool) -> (f32, Tile) {
        let deals = deals(&self.after.board, rules);
        // A press that leaves no room for its tile ends the game.
        let mut risk = if deals.is_empty() { (1.0, Tile::TWO) } else { (0.0, Tile::FOUR) };
        for (cell, tile, chance) in deals {
            if is_bad(&with_tile(self.after.board, cell, tile)) {
                risk = (risk.0 + chance, risk.1.min(tile));
            }
        }
        risk
    }

    /// The largest tile that repeated merges make, if this move is played again and again. New
    /// tiles can be ignored, because they land behind the tiles that have slid and never between
    /// them.
    fn chain(&self) -> Option<Reason> {
        let (mut traced, mut longest) = (self.after.clone(), None::<Reason>);
        for _ in 2..traced.board.size().side() {
            traced = traced.slid(self.direction);
        }
        for piece in traced.pieces.iter().filter(|piece| piece.sources.count_ones() > 2) {
            if longest.is_none_or(|chain| piece.tile > chain.tile) {
                longest = Some(self.reason(Kind::Chain, piece, piece));
            }
        }
        longest
    }

    /// A cell for each tile that the best next slide would merge.
    fn ready_cells(&self) -> u64 {
        let fresh = Traced::new(self.after.board);
        let [across, down] =
            [Direction::Left, Direction::Up].map(|it| merged_cells(&fresh.slid(it)));
        let ready = if across.count_ones() >= down.count_ones() { across } else { down };
        let pieces = self.after.pieces.iter().filter(|piece| ready >> piece.cell & 1 == 1);
        pieces.fold(0, |all, piece| all | 1 << piece.sources.trailing_zeros())
    }
}

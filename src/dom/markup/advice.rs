//! How the coach points at a board: arrows, rings around tiles, and a reason in words.

use crate::app::phrase::{Phrase, Text};
use crate::board::{Board, Direction};
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{grid, words};
use game_2048_coach::reason::{Kind, Reason};

/// An arrow at a board's edge, with a word for how good that way is.
pub fn arrow(tag: &'static str, host: &Host, direction: Direction, grade: Text) -> Node {
    node(tag)
        .child(words("span", host, grade))
        .attr("class", "arrow")
        .attr("data-way", direction.name())
        .attr("data-grade", grade.key())
}

/// Lies over a board, with a ring for each bit of `cells`. Each arrow is between two rows or
/// columns, clear of the numbers.
pub fn overlay(board: &Board, cells: u64, arrows: impl IntoIterator<Item = Node>) -> Node {
    let ring = |cell| on_cell("i.ring", board, cell);
    grid("div.arrows", board)
        .attr("aria-hidden", "true")
        .children((0..board.size().area()).filter(|cell| cells >> cell & 1 == 1).map(ring))
        .children(arrows)
}

/// An element of an [`overlay`] that covers one cell.
pub fn on_cell(selector: &'static str, board: &Board, cell: usize) -> Node {
    let (row, column) = board.size().place_of(cell);
    node(selector).attr("--row", row.to_string()).attr("--column", column.to_string())
}

/// A text with its `{direction}` filled in.
pub fn about(host: &Host, key: Text, direction: Direction) -> Phrase {
    Phrase::new(key).text("direction", host.word(Text::of_direction(direction)))
}

pub fn because(host: &Host, reason: &Reason) -> String {
    let key = match reason.kind {
        Kind::DeadEnd => Text::WHY_DEAD_END,
        Kind::Doomed => Text::WHY_DOOMED,
        Kind::LeavesCorner => Text::WHY_LEAVES_CORNER,
        Kind::ForcesOut => Text::WHY_FORCES_OUT,
        Kind::Traps => Text::WHY_TRAPS,
        Kind::Parts => Text::WHY_PARTS,
        Kind::BreaksChain => Text::WHY_BREAKS_CHAIN,
        Kind::ShiftsChain => Text::WHY_SHIFTS_CHAIN,
        Kind::Survives => Text::WHY_SURVIVES,
        Kind::KeepsCorner => Text::WHY_KEEPS_CORNER,
        Kind::KeepsTogether => Text::WHY_KEEPS_TOGETHER,
        Kind::KeepsFree => Text::WHY_KEEPS_FREE,
        Kind::JoinsChain => Text::WHY_JOINS_CHAIN,
        Kind::HoldsChain => Text::WHY_HOLDS_CHAIN,
        Kind::RoomBesideChain => Text::WHY_ROOM_BESIDE_CHAIN,
        Kind::Chain => Text::WHY_CHAIN,
        Kind::TakesCorner => Text::WHY_TAKES_CORNER,
        Kind::Merges => Text::WHY_MERGES,
        Kind::LinesUp => Text::WHY_LINES_UP,
        Kind::Room => Text::WHY_ROOM,
        Kind::Ready => Text::WHY_READY,
        Kind::OnlyMove => Text::WHY_ONLY_MOVE,
        Kind::Equal => Text::WHY_EQUAL,
        Kind::General => Text::WHY_GENERAL,
    };
    let phrase = about(host, key, reason.direction).text("tile", reason.tile.value().to_string());
    let phrase = phrase.number("count", reason.free_cells.into());
    host.say(&phrase.text("other", reason.other.value().to_string()))
}

//! The facts about a late game's chain: the largest tile, with each next largest beside the one before.

use game_2048_rules::board::{Board, Direction, Tile};

use super::facts::{Kind, Reason};
use super::traced::{Piece, Traced};

/// Smaller tiles come and go within a few moves, and are no part of a chain.
const SMALLEST_LINK: u64 = 32;
const SMALLEST_LARGE_LINK: u64 = 256;

/// The chain, from its largest tile down.
fn links(traced: &Traced) -> Vec<Piece> {
    let mut rest = traced.pieces.clone();
    rest.retain(|piece| piece.tile.value() >= SMALLEST_LINK);
    let mut chain: Vec<Piece> = Vec::new();
    while let Some(largest) = rest.iter().map(|piece| piece.tile).max() {
        let is_next = |piece: &Piece| {
            piece.tile == largest
                && chain.last().is_none_or(|end| traced.touch(end.cell, piece.cell))
        };
        let Some(index) = rest.iter().position(is_next) else { break };
        chain.push(rest.swap_remove(index));
    }
    chain
}

/// The cells of the chain's tiles that a player keeps in place for long, from the largest down.
pub fn large_links(board: &Board) -> Vec<usize> {
    let links = links(&Traced::new(*board)).into_iter();
    links.filter(|link| link.tile.value() >= SMALLEST_LARGE_LINK).map(|link| link.cell).collect()
}

/// The facts about `direction`, which turns `start` into `after`.
pub fn facts(start: &Traced, direction: Direction, after: &Traced) -> Vec<Reason> {
    let (old, new) = (links(start), links(after));
    let (Some(top), Some(end)) = (old.first(), old.last()) else { return Vec::new() };
    let cells_of = |pieces: &[Piece]| pieces.iter().fold(0, |all, piece| all | piece.sources);
    let fact = |kind, tile: Tile, other: Tile, cells| Reason {
        tile,
        other,
        cells,
        free_cells: after.board.gaps().count_ones() as u8,
        ..Reason::plain(kind, direction)
    };
    let stays = |link: &&Piece| after.holding(link.sources).is_some_and(|it| it.cell == link.cell);
    let shifted = old.iter().find(|link| !stays(link));
    let mut found = vec![match shifted {
        None if old.len() > 1 => fact(Kind::HoldsChain, top.tile, end.tile, cells_of(&old)),
        _ => fact(Kind::RoomBesideChain, top.tile, top.tile, cells_of(&old)),
    }];
    found.extend(shifted.map(|it| fact(Kind::ShiftsChain, it.tile, it.tile, it.sources)));
    let is_whole = cells_of(&old) & !cells_of(&new) == 0;
    let joined = new.iter().find(|piece| is_whole && piece.sources & cells_of(&old) == 0);
    found.extend(joined.map(|it| fact(Kind::JoinsChain, it.tile, it.tile, it.sources)));
    let broken = old.windows(2).find(|pair| !after.has_together(&pair[0], &pair[1]));
    found.extend(broken.map(|it| fact(Kind::BreaksChain, it[0].tile, it[1].tile, cells_of(it))));
    found
}

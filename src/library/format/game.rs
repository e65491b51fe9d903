//! The fields of a game's entry.

use super::fields::Fields;
use super::packed_tree::PackedTree;
use crate::board::{Board, Size, Tile};
use crate::game::{Marks, Origin, Seed};
use crate::library::clock::{Clock, Time};
use crate::library::game_entry::{Dated, Figures, GameEntry, Start};
use crate::library::game_id::GameId;
use crate::library::key::{Key, variant_name, variant_named};
use crate::library::kind::Kind;
use crate::library::moves::{Moves, Trees};
use crate::library::rival::Rival;

pub fn encode(game: &GameEntry, fields: &mut Fields) {
    fields.put("kind", kind_name(game.kind));
    fields.put("variant", &variant_name(game.start.variant));
    fields.put("origin", game.start.origin.name());
    fields.put("seed", game.start.seed.as_ref().map_or("", Seed::as_str));
    fields.put_number("start", game.start.position.into());
    fields.put_number("marks", game.marks.bits());
    fields.put_number("revision", game.revision);
    // It is counted from the game's start, which makes it half as long.
    fields.put_number("played", game.played.saturating_sub(game.id.begun()));
    fields.put_number("score", game.figures.score);
    fields.put_number("turn", game.figures.turn);
    fields.put_number("top", game.figures.top.exponent().into());
    fields.put_number("over", game.figures.is_over.into());
    if let Some(Figures { score, turn, top, .. }) = game.earlier_ending() {
        fields.put_numbers("ending", &[score, turn, top.exponent().into()]);
    }
    if let Some(Clock { seconds, tiles }) = &game.clock {
        let numbers =
            |&(tile, time): &(Tile, Time)| [tile.exponent().into(), time.seconds, time.turn];
        fields.put_numbers("seconds", &[*seconds]);
        fields.put_numbers("tiles", &tiles.iter().flat_map(numbers).collect::<Vec<_>>());
    }
    fields.put_number("deleted", game.deleted_below);
    fields.put("name", &game.name.value);
    fields.put_number("name-at", game.name.set_at);
    fields.put_number("star", game.star.value.into());
    fields.put_number("star-at", game.star.set_at);
    fields.put_numbers("rivals", &Vec::from_iter(game.rivals.iter().map(|rival| rival.score)));
    for (index, rival) in game.rivals.iter().enumerate() {
        fields.put(&numbered("rival-name", index), &rival.name);
    }
    fields.put("rival", &game.rival.value);
    fields.put_number("rival-at", game.rival.set_at);
    fields.put_number("from-link", game.is_from_link.into());
    fields.put_number("dropped", game.is_dropped.into());
    if let Some(moves) = &game.moves {
        encode_moves(moves, fields);
    }
}

/// `None` if it names a kind, a variant or an origin that this release does not have.
pub fn decode(key: &Key, fields: &mut Fields) -> Option<GameEntry> {
    let id = GameId(key.name.parse().ok()?);
    let (kind, origin) = (fields.take("kind"), fields.take("origin"));
    let kind = Kind::SAVED.into_iter().find(|&it| kind_name(it) == kind)?;
    let start = Start {
        variant: variant_named(&fields.take("variant"))?,
        origin: Origin::from_name(&origin)?,
        seed: Seed::new(&fields.take("seed")).ok(),
        position: fields.take_number("start") as u32,
    };
    let figures = Figures {
        score: fields.take_number("score"),
        turn: fields.take_number("turn"),
        top: tile(fields.take_number("top"))?,
        is_over: fields.take_number("over") != 0,
    };
    let mut game = GameEntry::new(id, &key.storage_key, kind, start, figures);
    game.marks = Marks::from_bits(fields.take_number("marks"));
    game.revision = fields.take_number("revision");
    game.played = id.begun().saturating_add(fields.take_number("played"));
    if let [score, turn, top] = fields.take_numbers("ending")[..] {
        game.ending =
            game.ending.max(Some(Figures { score, turn, top: tile(top)?, is_over: true }));
    }
    game.clock = decode_clock(fields);
    game.deleted_below = fields.take_number("deleted");
    game.name = Dated { set_at: fields.take_number("name-at"), value: fields.take("name") };
    game.star = Dated { set_at: fields.take_number("star-at"), value: fields.take("star") == "1" };
    for (index, score) in fields.take_numbers("rivals").into_iter().enumerate() {
        game.rivals.push(Rival { score, name: fields.take(&numbered("rival-name", index)) });
    }
    game.rival = Dated { set_at: fields.take_number("rival-at"), value: fields.take("rival") };
    game.is_from_link = fields.take_number("from-link") != 0;
    game.is_dropped = fields.take_number("dropped") != 0;
    game.moves = decode_moves(game.start.variant.size, fields);
    Some(game)
}

fn kind_name(kind: Kind) -> &'static str {
    if kind == Kind::Loaded { "loaded" } else { kind.name() }
}

fn tile(exponent: u64) -> Option<Tile> {
    Tile::from_exponent(exponent.try_into().ok()?)
}

fn decode_clock(fields: &mut Fields) -> Option<Clock> {
    let (seconds, tiles) = (fields.take_numbers("seconds"), fields.take_numbers("tiles"));
    let made =
        |&[exponent, seconds, turn]: &[u64; 3]| Some((tile(exponent)?, Time { seconds, turn }));
    let tiles = tiles.as_chunks().0.iter().filter_map(made).collect();
    Some(Clock { seconds: *seconds.first()?, tiles })
}

fn encode_moves(moves: &Moves, fields: &mut Fields) {
    let exponents = moves.board.cells().iter().map(|&cell| Tile::to_byte(cell).into());
    fields.put_numbers("board", &exponents.collect::<Vec<_>>());
    fields.put_number("outdated", moves.is_outdated.into());
    let trees = moves.packed();
    for (index, PackedTree { record, lines }) in trees.iter().enumerate() {
        fields.put(&numbered("record", index), record);
        fields.put(&numbered("lines", index), lines);
    }
}

fn decode_moves(size: Size, fields: &mut Fields) -> Option<Moves> {
    let mut board = Board::empty(size);
    for (cell, exponent) in board.cells_mut().iter_mut().zip(fields.take_numbers("board")) {
        *cell = tile(exponent);
    }
    let is_outdated = fields.take_number("outdated") != 0;
    let tree = |index| {
        let [record, lines] = ["record", "lines"].map(|it| fields.take(&numbered(it, index)));
        (!record.is_empty()).then_some(PackedTree { record, lines })
    };
    let trees: Vec<PackedTree> = (0..).map_while(tree).collect();
    (!trees.is_empty()).then_some(Moves { board, is_outdated, trees: Trees::Packed(trees) })
}

/// A field of an item in a list: `record` for the first, `record-1` for the second, and so on.
fn numbered(name: &str, index: usize) -> String {
    if index == 0 { name.to_owned() } else { format!("{name}-{index}") }
}

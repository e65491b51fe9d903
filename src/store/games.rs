//! One game in storage: sealed chunks of moves, and a small head that is written last.
//!
//! Each piece is a record of its own, starting from a position. So a move rewrites only the
//! head, losing a piece loses only the moves before it, and shortening a game is a removal.

use super::head::Head;
use super::keys::{GameKeys, Note};
use super::mirror::Mirror;
use super::saved_game::SavedGame;
use super::value;
use crate::game::{Game, Record};

pub const CHUNK_MOVES: u64 = 2048;

/// Saves a game that is new to the mirror, or that was saved one step ago.
pub fn write(mirror: &mut Mirror, keys: &GameKeys, saved: &SavedGame, played: u64) -> Head {
    let game = &saved.game;
    let (first, cursor, last) = (game.first_turn(), game.position().turn(), game.last_turn());
    let chunk_start = |number: u64| first.max(number * CHUNK_MOVES);
    let open_chunk = last / CHUNK_MOVES;

    let old = mirror.head(keys);
    let separate = old.map_or(keys.namespace.is_derived(), |old| old.separate);
    // A merge tells the later of two states by this, so it rises even if the clock does not.
    let played = old.map_or(played, |old| played.max(old.played.saturating_add(1)));
    let from = if old.is_none() { first } else { cursor.saturating_sub(1).max(first) };
    for number in from / CHUNK_MOVES..open_chunk {
        let key = keys.chunk(number);
        // With nothing to redo, the last move may have ended a chunk in a new way.
        if mirror.get(&key).is_some() && cursor < last {
            break;
        }
        let chunk = game.excerpt(chunk_start(number), chunk_start(number + 1));
        mirror.put(&key, Some(value::seal(&[], &chunk.to_string())));
    }

    let head = Head { separate, ..Head::new(saved, played, chunk_start(open_chunk), last) };
    mirror.put(&keys.head(), Some(head.to_value()));

    // Chunks that held moves which were undone and replaced, or folded into the start.
    let mut stale = open_chunk;
    while mirror.get(&keys.chunk(stale)).is_some() {
        mirror.put(&keys.chunk(stale), None);
        stale += 1;
    }
    if let Some(folded) = (first / CHUNK_MOVES).checked_sub(1) {
        mirror.put(&keys.chunk(folded), None);
    }
    head
}

pub fn read(mirror: &Mirror, keys: &GameKeys) -> Option<SavedGame> {
    let head = mirror.head(keys).filter(|head| !head.deleted)?;
    let game = join(&pieces(mirror, keys, head), head.cursor)?;
    Some(SavedGame { id: keys.id, kind: head.kind, clock: head.clock, game })
}

/// The chunks that come before the head's own moves, and then those.
pub fn pieces(mirror: &Mirror, keys: &GameKeys, head: &Head) -> Vec<Record> {
    let mut pieces = chunks(mirror, keys);
    pieces.retain(|chunk| chunk.start().turn() < head.tail.start().turn());
    pieces.push(head.tail.clone());
    for piece in &mut pieces {
        piece.set_marks(head.tail.marks());
    }
    pieces
}

pub fn chunks(mirror: &Mirror, keys: &GameKeys) -> Vec<Record> {
    let stored = mirror.starting_with(&keys.chunk_prefix());
    stored.iter().filter_map(|chunk| value::open(&chunk.value)?.1.parse().ok()).collect()
}

/// Plays the unbroken run of pieces that holds `cursor`, or else the nearest one.
pub fn join(pieces: &[Record], cursor: u64) -> Option<Game> {
    let (first, rest) = pieces.split_first()?;
    let mut game = first.replay().ok()?;
    for piece in rest {
        if game.leads_to(piece) {
            game.append(piece).ok()?;
        } else if cursor < piece.start().turn() && cursor <= game.last_turn() {
            break;
        } else {
            game = piece.replay().ok()?;
        }
    }
    game.seek(cursor);
    Some(game)
}

/// Removes a game's chunks and notes, and puts `head` in place of its head.
pub fn replace(mirror: &mut Mirror, keys: &GameKeys, head: Option<&Head>) {
    while let Some(chunk) = mirror.starting_with(&keys.chunk_prefix()).first() {
        mirror.put_first(&chunk.key.clone(), None);
    }
    for note in Note::ALL {
        mirror.put_first(&keys.note(note), None);
    }
    mirror.put_first(&keys.head(), head.map(Head::to_value));
}

//! One game in storage: sealed chunks of moves, and a small head that is written last.
//!
//! Each piece is a record of its own, starting from a position. So a move rewrites only the
//! head, losing a piece loses only the moves before it, and shortening a game is a removal.

use super::keys::GameKeys;
use super::mirror::Mirror;
use super::value;
use crate::board::Tile;
use crate::game::{Game, Help, Origin, Record};

pub const CHUNK_MOVES: u64 = 2048;

const GUEST: u64 = 1;
const OVER: u64 = 2;
const DELETED: u64 = 4;

/// A game, and what only this player's storage knows about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: u64,
    /// It came from a record, so somebody else may have played it.
    pub guest: bool,
    pub game: Game,
}

/// A game's last moves, and enough to list it without replaying it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Head {
    /// Milliseconds since 1970.
    pub played: u64,
    pub cursor: u64,
    pub score: u64,
    pub top: Tile,
    pub guest: bool,
    pub over: bool,
    /// Only its place in the statistics is left.
    pub deleted: bool,
    pub tail: Record,
}

impl Head {
    /// The head of `saved` that holds the moves between two turns.
    pub fn new(saved: &SavedGame, played: u64, from: u64, to: u64) -> Self {
        let position = saved.game.position();
        Self {
            played,
            cursor: position.turn(),
            score: position.score(),
            top: position.board().top_tile().unwrap_or(Tile::TWO),
            guest: saved.guest,
            over: position.is_over(),
            deleted: false,
            tail: saved.game.excerpt(from, to),
        }
    }

    pub fn read(mirror: &Mirror, keys: &GameKeys) -> Option<Self> {
        let (numbers, record) = value::open(mirror.get(&keys.head())?)?;
        let [played, cursor, score, top, flags] = numbers[..] else { return None };
        Some(Self {
            played,
            cursor,
            score,
            top: Tile::from_value(top)?,
            guest: flags & GUEST != 0,
            over: flags & OVER != 0,
            deleted: flags & DELETED != 0,
            tail: record.parse().ok()?,
        })
    }

    pub fn to_value(&self) -> String {
        let flag = |set: bool, bit: u64| u64::from(set) * bit;
        let flags = flag(self.guest, GUEST) | flag(self.over, OVER) | flag(self.deleted, DELETED);
        let numbers = [self.played, self.cursor, self.score, self.top.value(), flags];
        value::seal(&numbers, &self.tail.to_string())
    }

    /// Whether the game is still just a seed's opening, with nothing in it to lose.
    pub fn is_untouched(&self) -> bool {
        let chosen = matches!(self.tail.origin, Origin::SetUp | Origin::Imported);
        !chosen && self.tail.start.turn() == 0 && self.tail.moves.is_empty()
    }

    /// Whether the game is the player's own work, and so counts towards bests and statistics.
    pub fn counts(&self) -> bool {
        !self.guest && self.tail.origin != Origin::SetUp && !self.tail.marks.had(Help::Autoplay)
    }
}

/// Every game whose key starts with `prefix`, deleted ones included.
pub fn heads(mirror: &Mirror, prefix: &str) -> Vec<(GameKeys, Head)> {
    let mut heads = Vec::new();
    for (key, _) in mirror.starting_with(prefix) {
        if let Some(keys) = GameKeys::of_head(key)
            && let Some(head) = Head::read(mirror, &keys)
        {
            heads.push((keys, head));
        }
    }
    heads
}

/// Saves a game that is new to the mirror, or that was saved one step ago.
pub fn write(mirror: &mut Mirror, keys: &GameKeys, saved: &SavedGame, played: u64) -> Head {
    let game = &saved.game;
    let (first, cursor, last) = (game.first_turn(), game.position().turn(), game.last_turn());
    let chunk_start = |number: u64| first.max(number * CHUNK_MOVES);
    let open_chunk = last / CHUNK_MOVES;

    let is_new = mirror.get(&keys.head()).is_none();
    let from = if is_new { first } else { cursor.saturating_sub(1).max(first) };
    for number in from / CHUNK_MOVES..open_chunk {
        let key = keys.chunk(number);
        // With nothing to redo, the last move may have ended a chunk in a new way.
        if mirror.get(&key).is_some() && cursor < last {
            break;
        }
        let chunk = game.excerpt(chunk_start(number), chunk_start(number + 1));
        mirror.put(&key, Some(value::seal(&[], &chunk.to_string())));
    }

    let head = Head::new(saved, played, chunk_start(open_chunk), last);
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
    let head = Head::read(mirror, keys).filter(|head| !head.deleted)?;
    let mut pieces = chunks(mirror, keys);
    pieces.retain(|chunk| chunk.start.turn() < head.tail.start.turn());
    let marks = head.tail.marks;
    pieces.push(head.tail);
    for piece in &mut pieces {
        piece.marks = marks;
    }
    Some(SavedGame { id: keys.id, guest: head.guest, game: join(&pieces, head.cursor)? })
}

pub fn chunks(mirror: &Mirror, keys: &GameKeys) -> Vec<Record> {
    let stored = mirror.starting_with(&keys.chunk_prefix());
    stored.iter().filter_map(|(_, chunk)| value::open(chunk)?.1.parse().ok()).collect()
}

/// Plays the unbroken run of pieces that holds `cursor`, or else the nearest one.
pub fn join(pieces: &[Record], cursor: u64) -> Option<Game> {
    let (first, rest) = pieces.split_first()?;
    let mut game = first.replay().ok()?;
    for piece in rest {
        if game.leads_to(piece) {
            game.append(piece).ok()?;
        } else if cursor < piece.start.turn() && cursor <= game.last_turn() {
            break;
        } else {
            game = piece.replay().ok()?;
        }
    }
    game.seek(cursor);
    Some(game)
}

/// Removes a game's chunks, and puts `head` in place of its head.
pub fn replace(mirror: &mut Mirror, keys: &GameKeys, head: Option<&Head>) {
    while let Some((key, _)) = mirror.starting_with(&keys.chunk_prefix()).first() {
        mirror.put_first(&key.clone(), None);
    }
    mirror.put_first(&keys.head(), head.map(Head::to_value));
}

/// Keeps only a game's position, or with `deleted` only its place in the statistics.
pub fn strip(mirror: &mut Mirror, keys: &GameKeys, deleted: bool) {
    if let (Some(old), Some(saved)) = (Head::read(mirror, keys), read(mirror, keys)) {
        let turn = saved.game.position().turn();
        replace(mirror, keys, Some(&Head { deleted, ..Head::new(&saved, old.played, turn, turn) }));
    }
}

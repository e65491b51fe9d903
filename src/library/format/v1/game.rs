//! A game in format 1: a head with its figures and its last moves, chunks with the moves before those,
//! and notes with its rivals and its undone moves.

use super::value;
use crate::board::{Size, Tile};
use crate::game::{Game, Help, Origin, Record, RecordError, Rules, Variant};
use crate::library::clock::{Clock, Time};
use crate::library::game_entry::{Figures, GameEntry, Start};
use crate::library::game_id::{GameId, IDS_PER_MILLISECOND};
use crate::library::kind::Kind;
use crate::library::moves::{Moves, join_all};
use crate::library::rival::Rival;
use crate::library::tree::Tree;

/// The values of one game's keys.
pub struct Parts<'data> {
    pub id: GameId,
    pub storage_key: &'data str,
    pub head: &'data str,
    /// In the order of play.
    pub chunks: Vec<&'data str>,
    pub undone: &'data str,
    pub rival: &'data str,
}

/// Some bits of a head's flags: the lowest of them, and how many.
#[derive(Clone, Copy)]
struct Bits(u32, u32);

const GUEST: Bits = Bits(0, 1);
const DELETED: Bits = Bits(2, 1);
const SEPARATE: Bits = Bits(3, 1);
const TIMED: Bits = Bits(4, 1);
const KIND: Bits = Bits(5, 3);
const SECONDS: Bits = Bits(8, 20);
const WIN_SECONDS: Bits = Bits(28, 18);
const WIN_TURN: Bits = Bits(46, 18);

impl Bits {
    fn of(self, flags: u64) -> u64 {
        flags >> self.0 & ((1 << self.1) - 1)
    }
}

/// Whether a game under a link's key was begun in an embedded element, and not on the site.
pub fn is_separate(head: &str) -> bool {
    value::open(head).is_some_and(|(numbers, _)| SEPARATE.of(value::first::<5>(&numbers)[4]) != 0)
}

pub fn read(parts: &Parts) -> Result<GameEntry, RecordError> {
    let (numbers, tail) = value::open(parts.head).ok_or(RecordError::Damaged)?;
    let [played, cursor, _score, _top, flags, ..] = numbers[..] else {
        return Err(RecordError::Damaged);
    };
    let tail: Record = tail.parse()?;
    let mut pieces = records(&parts.chunks);
    // A save that was cut off may have left chunks with moves that were undone since.
    pieces.retain(|chunk| chunk.start().turn() < tail.start().turn());
    pieces.push(tail.clone());
    let game = join(&pieces, cursor).ok_or(RecordError::Damaged)?;

    let undone = value::open(parts.undone).map_or("", |(_, text)| text).split(',');
    pieces.extend(undone.filter_map(|line| line.parse().ok()));
    let mut entry = entry(parts, kind(flags, &tail), &game, pieces);
    entry.marks = tail.marks();
    entry.played = played.max(entry.played);
    entry.clock = (TIMED.of(flags) != 0).then(|| clock(flags));
    if let Some((scores, record)) = value::open(parts.rival) {
        entry.rivals =
            scores.into_iter().map(|score| Rival { score, name: String::new() }).collect();
        entry.rival.value = record.to_owned();
    }
    if DELETED.of(flags) != 0 {
        entry.delete();
    }
    Ok(entry)
}

/// A game whose head is damaged goes on from its last chunk. Whose game it was went with the head.
pub fn read_without_head(parts: &Parts) -> Option<GameEntry> {
    let game = join(&records(&parts.chunks), u64::MAX)?;
    Some(entry(parts, Kind::Loaded, &game, Vec::new()))
}

/// The games that were dropped to make room. Each has seven numbers.
pub fn read_dropped(storage_key: &str, numbers: &[u64]) -> Vec<GameEntry> {
    let mut games: Vec<GameEntry> = Vec::new();
    for &[begun, _seed_hash, variant, top, score, turn, flags] in numbers.as_chunks().0 {
        // Its id is lost, so it gets one that no other game has: the last that is free in its millisecond.
        let twins = games.iter().rev().take_while(|game| game.id.begun() == begun).count() as u64;
        let last_id = begun.saturating_add(1).saturating_mul(IDS_PER_MILLISECOND) - 1;
        let read = || {
            let size = Size::new(usize::try_from(variant / 10).ok()?)?;
            let variant = Variant { size, rules: *Rules::ALL.get((variant % 10) as usize)? };
            let start = Start { variant, origin: Origin::Random, seed: None, position: 0 };
            let top = Tile::from_exponent(top.try_into().ok()?)?;
            let figures = Figures { score, turn, top, is_over: flags & 2 != 0 };
            let kind = if flags & 1 != 0 { Kind::Own } else { Kind::Practice };
            let mut game =
                GameEntry::new(GameId(last_id - twins), storage_key, kind, start, figures);
            // Whether it had help is lost too, so it must not set a best without help.
            game.marks.add_help(Help::Undo);
            (game.revision, game.is_dropped) = (turn, true);
            Some(game)
        };
        games.extend(read());
    }
    games
}

fn records(values: &[&str]) -> Vec<Record> {
    values.iter().filter_map(|chunk| value::open(chunk)?.1.parse().ok()).collect()
}

/// Plays the unbroken run of pieces that holds `cursor`, or else the nearest one.
fn join(pieces: &[Record], cursor: u64) -> Option<Game> {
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

/// Those of `pieces` that are not part of `game` become its other lines.
fn entry(parts: &Parts, kind: Kind, game: &Game, mut pieces: Vec<Record>) -> GameEntry {
    let main = game.excerpt(game.first_turn(), game.last_turn());
    pieces.retain(|piece| !is_part_of(game, piece));
    let trees = join_all([main].into_iter().chain(pieces).map(Tree::new));
    let figures = Figures::of(game.position());
    let mut entry = GameEntry::new(parts.id, parts.storage_key, kind, Start::of(game), figures);
    let end = Figures::of(&game.position_at(game.last_turn()));
    entry.ending = entry.ending.max(end.is_over.then_some(end));
    entry.marks = game.marks();
    // Of two copies, the one with more moves behind it was played further.
    entry.revision = game.first_turn() + trees.iter().map(Tree::size).sum::<u64>();
    entry.moves = Some(Moves::new(*game.position().board(), trees));
    entry
}

fn is_part_of(game: &Game, piece: &Record) -> bool {
    let (from, to) = (piece.start().turn(), piece.last_turn());
    game.first_turn() <= from && to <= game.last_turn() && {
        let ours = game.excerpt(from, to);
        (ours.start(), ours.moves()) == (piece.start(), piece.moves())
    }
}

fn kind(flags: u64, record: &Record) -> Kind {
    match KIND.of(flags) {
        1 => Kind::Own,
        2 => Kind::Daily,
        3 => Kind::Challenge,
        4 | 6 => Kind::Practice,
        5 => Kind::Loaded,
        7 => Kind::Contest,
        // The first release saved no kind. These make a game count as it did then.
        _ if GUEST.of(flags) != 0 => Kind::Loaded,
        _ if record.origin() == Origin::Daily => Kind::Daily,
        _ if record.origin() == Origin::SetUp || record.marks().had(Help::Autoplay) => {
            Kind::Practice
        }
        _ => Kind::Own,
    }
}

fn clock(flags: u64) -> Clock {
    let win = Time { seconds: WIN_SECONDS.of(flags), turn: WIN_TURN.of(flags) };
    let tiles = Vec::from_iter((win.turn > 0).then_some((Tile::GOAL, win)));
    Clock { seconds: SECONDS.of(flags), tiles }
}

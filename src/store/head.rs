//! The value that describes a saved game.

use super::game_id::GameId;
use super::kind::{Clock, Kind, Win};
use super::saved_game::SavedGame;
use super::value;
use crate::board::Tile;
use crate::game::{Help, Record};

/// Some bits of the flags: the lowest of them, and how many.
#[derive(Clone, Copy)]
struct Field(u32, u32);

/// Only read, and only in a head that has no kind: the game came from a record.
const GUEST: Field = Field(0, 1);
const OVER: Field = Field(1, 1);
const DELETED: Field = Field(2, 1);
const SEPARATE: Field = Field(3, 1);
const TIMED: Field = Field(4, 1);
const KIND: Field = Field(5, 3);
const SECONDS: Field = Field(8, 20);
const WIN_SECONDS: Field = Field(28, 18);
const WIN_TURN: Field = Field(46, 18);

impl Field {
    fn most(self) -> u64 {
        (1 << self.1) - 1
    }

    fn read(self, flags: u64) -> u64 {
        flags >> self.0 & self.most()
    }

    fn write(self, number: u64) -> u64 {
        number.min(self.most()) << self.0
    }
}

/// A game's last moves, and enough to list it without replaying it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Head {
    pub id: GameId,
    /// When it last changed, in milliseconds since 1970.
    pub played: u64,
    pub cursor: u64,
    pub score: u64,
    pub top: Tile,
    pub kind: Kind,
    pub clock: Option<Clock>,
    pub over: bool,
    /// It is not listed, and keeps its place in the statistics.
    pub deleted: bool,
    /// It was begun under a key derived from a seed or a board, and not on the site.
    pub separate: bool,
    pub tail: Record,
}

impl Head {
    /// The head of `saved` that holds the moves between two turns.
    pub fn new(saved: &SavedGame, played: u64, from: u64, to: u64) -> Self {
        let position = saved.game.position();
        Self {
            id: saved.id,
            played,
            cursor: position.turn(),
            score: position.score(),
            top: position.board().top_tile().unwrap_or(Tile::TWO),
            kind: saved.kind,
            clock: saved.clock,
            over: position.is_over(),
            deleted: false,
            separate: false,
            tail: saved.game.excerpt(from, to),
        }
    }

    pub fn from_value(id: GameId, stored: &str) -> Option<Self> {
        let (numbers, record) = value::open(stored)?;
        let [played, cursor, score, top, flags, ..] = numbers[..] else { return None };
        let tail: Record = record.parse().ok()?;
        let is = |field: Field| field.read(flags) != 0;
        let kind = Kind::SAVED.get((KIND.read(flags) as usize).wrapping_sub(1)).copied();
        let win = Win::from_numbers([WIN_SECONDS.read(flags), WIN_TURN.read(flags)]);
        Some(Self {
            id,
            played,
            cursor,
            score,
            top: Tile::from_value(top)?,
            kind: kind.unwrap_or(Kind::of_old_game(is(GUEST), &tail)),
            clock: is(TIMED).then_some(Clock { seconds: SECONDS.read(flags), win }),
            over: is(OVER),
            deleted: is(DELETED),
            separate: is(SEPARATE),
            tail,
        })
    }

    pub fn to_value(&self) -> String {
        let Clock { seconds, win } = self.clock.unwrap_or_default();
        let flags = OVER.write(self.over.into())
            | DELETED.write(self.deleted.into())
            | SEPARATE.write(self.separate.into())
            | TIMED.write(self.clock.is_some().into())
            | KIND.write(self.kind as u64 + 1)
            | SECONDS.write(seconds)
            | win.map_or(0, |win| WIN_SECONDS.write(win.seconds) | WIN_TURN.write(win.turn));
        let numbers = [self.played, self.cursor, self.score, self.top.value(), flags];
        value::seal(&numbers, &self.tail.to_string())
    }

    /// When it began, in milliseconds since 1970, or later if the clock had been set back.
    pub fn begun(&self) -> u64 {
        self.id.begun()
    }

    /// Higher for a newer game, whatever has happened to the clock.
    pub fn recency(&self) -> u64 {
        self.played.max(self.begun())
    }

    /// Whether there is nothing in it to lose.
    pub fn is_untouched(&self) -> bool {
        let is_opening = self.tail.start().turn() == 0 && !self.tail.origin().has_chosen_start();
        self.kind == Kind::Untried || is_opening && self.tail.moves().is_empty()
    }

    pub fn is_listed(&self) -> bool {
        !self.deleted && !self.is_untouched()
    }

    /// Whether it counts towards bests and statistics. An old daily game may have been autoplayed.
    pub fn counts(&self) -> bool {
        self.kind.counts() && !self.tail.marks().had(Help::Autoplay)
    }

    pub fn is_unaided(&self) -> bool {
        self.tail.marks().help().next().is_none()
    }

    pub fn unaided_win(&self) -> Option<Win> {
        self.clock?.win.filter(|_| self.counts() && self.is_unaided())
    }

    /// Of the games with one start, the highest is the result. Two devices can each make a first
    /// attempt: then it is a finished one, and the earliest.
    pub fn precedence(&self) -> [u64; 4] {
        let counts = self.kind.counts();
        let standing = u64::from(counts) + u64::from(self.kind == Kind::Daily);
        let order = if counts { u64::MAX - self.begun() } else { self.id.0 };
        [standing, (counts && self.over).into(), order, self.score]
    }
}

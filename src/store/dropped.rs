//! What is left of the games that made room: enough to count each of them once, on any device.

use super::head::Head;
use super::keys::Namespace;
use super::mirror::Mirror;
use super::value;
use crate::board::{Size, Tile};
use crate::game::{Rules, Variant};
use game_2048_rules::hash::checksum;

const NUMBERS_A_GAME: usize = 7;

/// A game's figures, without its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    pub begun: u64,
    /// Of its seed. With `begun`, this tells it from the games of other devices.
    mark: u64,
    pub variant: Variant,
    pub top: Tile,
    pub score: u64,
    turn: u64,
    pub counts: bool,
    over: bool,
    pub deleted: bool,
}

impl Outline {
    pub fn of(head: &Head) -> Self {
        Self {
            begun: head.begun(),
            mark: u64::from(checksum(head.tail.seed().as_str().as_bytes()) % 10_000),
            variant: head.tail.variant(),
            top: head.top,
            score: head.score,
            turn: head.cursor,
            counts: head.counts(),
            over: head.over,
            deleted: head.deleted,
        }
    }

    pub fn is_same_state(&self, other: &Self) -> bool {
        self.is_same_game(other) && (self.turn, self.score) == (other.turn, other.score)
    }

    /// Without the moves, this can only be judged by length and score.
    pub fn comes_after(&self, other: &Self) -> bool {
        self.is_same_game(other)
            && !other.over
            && self.turn > other.turn
            && self.score >= other.score
    }

    fn is_same_game(&self, other: &Self) -> bool {
        (self.begun, self.mark, self.variant) == (other.begun, other.mark, other.variant)
    }

    fn to_numbers(self) -> [u64; NUMBERS_A_GAME] {
        let variant = self.variant.size.side() as u64 * 10 + self.variant.rules as u64;
        let flags =
            u64::from(self.counts) | u64::from(self.over) << 1 | u64::from(self.deleted) << 2;
        [self.begun, self.mark, variant, self.top.exponent().into(), self.score, self.turn, flags]
    }

    fn from_numbers(numbers: &[u64]) -> Option<Self> {
        let [begun, mark, variant, top, score, turn, flags] = *numbers else { return None };
        let size = Size::new(usize::try_from(variant / 10).ok()?)?;
        Some(Self {
            begun,
            mark,
            variant: Variant { size, rules: *Rules::ALL.get((variant % 10) as usize)? },
            top: Tile::from_exponent(top.try_into().ok()?)?,
            score,
            turn,
            counts: flags & 1 != 0,
            over: flags & 2 != 0,
            deleted: flags & 4 != 0,
        })
    }
}

/// The outlines of one `storage-key`, in the order in which their games began.
#[derive(Default)]
pub struct Dropped(pub Vec<Outline>);

impl Dropped {
    pub fn read(mirror: &Mirror, namespace: &Namespace) -> Self {
        let numbers = value::numbers(mirror.get(&namespace.key("dropped")));
        Self(numbers.chunks(NUMBERS_A_GAME).filter_map(Outline::from_numbers).collect())
    }

    pub fn to_value(&self) -> Option<String> {
        let numbers: Vec<u64> = self.0.iter().flat_map(|outline| outline.to_numbers()).collect();
        (!numbers.is_empty()).then(|| value::seal(&numbers, ""))
    }

    pub fn write(&self, mirror: &mut Mirror, namespace: &Namespace) {
        mirror.put(&namespace.key("dropped"), self.to_value());
    }

    /// The places of those that began in this millisecond.
    pub fn begun_at(&self, begun: u64) -> std::ops::Range<usize> {
        self.0.partition_point(|it| it.begun < begun)
            ..self.0.partition_point(|it| it.begun <= begun)
    }

    /// Whether one of them is this game as it stands, or later.
    pub fn accounts_for(&self, game: &Outline) -> bool {
        let mut kin = self.0.get(self.begun_at(game.begun)).unwrap_or_default().iter();
        kin.any(|ours| ours.is_same_state(game) || ours.comes_after(game))
    }

    pub fn insert(&mut self, game: Outline) {
        self.0.insert(self.begun_at(game.begun).end, game);
    }

    /// Adds one from another device, unless it is here already.
    pub fn merge(&mut self, game: Outline) {
        for index in self.begun_at(game.begun).rev() {
            let ours = &mut self.0[index];
            if ours.is_same_state(&game) {
                ours.deleted |= game.deleted;
            } else if game.comes_after(ours) {
                self.0.remove(index);
            }
        }
        if !self.accounts_for(&game) {
            self.insert(game);
        }
    }
}

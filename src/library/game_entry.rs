//! What the library knows about one game, and how two copies of that merge.

use super::clock::{Clock, Time};
use super::game_id::GameId;
use super::kind::Kind;
use super::moves::Moves;
use super::rival::Rival;
use super::saved_game::SavedGame;
use super::values::Best;
use crate::board::{Board, Tile};
use crate::game::{Game, Help, Marks, Origin, Position, Record, Seed, Variant};
use game_2048_rules::hash::{checksum, fnv1a};

/// The most characters in the name of a game.
pub const NAME_LIMIT: usize = 60;
const MOST_RIVALS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct GameEntry {
    pub id: GameId,
    /// The `storage-key` that it belongs to.
    pub(super) storage_key: String,
    pub kind: Kind,
    pub start: Start,
    pub marks: Marks,
    /// Goes up with every move, undo and redo. Of two copies, the higher one is where play goes on.
    pub(super) revision: u64,
    /// When it was last played, in milliseconds since 1970.
    pub played: u64,
    /// How it stands at its cursor.
    pub figures: Figures,
    /// Its best game over. Undo does not take that back.
    pub ending: Option<Figures>,
    pub clock: Option<Clock>,
    /// The revision that was deleted, plus one, or else 0. A copy that was played further outlives that.
    pub(super) deleted_below: u64,
    pub name: Dated<String>,
    pub star: Dated<bool>,
    /// The results that friends have made against it, the latest first.
    pub rivals: Vec<Rival>,
    /// The record of the latest friend's game.
    pub rival: Dated<String>,
    /// Format 1 kept it under the key of a link. Only the site lists it, and no embedded element.
    pub(super) is_from_link: bool,
    /// Format 1 dropped it to make room, and kept only its figures and the millisecond of its start.
    pub(super) is_dropped: bool,
    /// `None` if it is deleted, or if only its figures have come from another device.
    pub(super) moves: Option<Moves>,
}

/// What decides a game's tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub variant: Variant,
    pub origin: Origin,
    /// A host's text leaves out a random seed along with the moves.
    pub seed: Option<Seed>,
    /// A checksum of the position, if somebody chose it, and otherwise 0.
    pub position: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Figures {
    pub score: u64,
    pub turn: u64,
    pub top: Tile,
    pub is_over: bool,
}

/// A value with the time at which it was set, in milliseconds since 1970. The later of two wins.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dated<T> {
    pub(super) set_at: u64,
    pub value: T,
}

impl<T> Dated<T> {
    /// The new value wins over the old even if the clock has been set back.
    pub(super) fn set(&mut self, value: T, now: u64) {
        *self = Self { set_at: now.max(self.set_at.saturating_add(1)), value };
    }
}

impl Start {
    pub fn of(game: &Game) -> Self {
        let first = game.position_at(game.first_turn());
        let describe = || format!("{} {}", first.board(), first.score());
        let is_chosen = game.origin().has_chosen_start();
        Self {
            variant: game.variant(),
            origin: game.origin(),
            seed: Some(game.seed().clone()),
            position: if is_chosen { checksum(describe().as_bytes()) } else { 0 },
        }
    }

    /// Whether two games begin on the same board, whatever their seeds.
    pub fn has_same_board(&self, other: &Self) -> bool {
        (self.variant, self.position) == (other.variant, other.position)
    }

    /// Whether the same moves bring the same tiles in both games.
    pub fn has_same_tiles(&self, other: &Self) -> bool {
        self.has_same_board(other) && self.seed == other.seed
    }
}

impl Figures {
    pub fn of(position: &Position) -> Self {
        Self {
            score: position.score(),
            turn: position.turn(),
            top: position.board().top_tile().unwrap_or(Tile::TWO),
            is_over: position.is_over(),
        }
    }
}

impl GameEntry {
    /// An entry that has figures and nothing else.
    pub(super) fn new(
        id: GameId,
        storage_key: &str,
        kind: Kind,
        start: Start,
        figures: Figures,
    ) -> Self {
        Self {
            id,
            storage_key: storage_key.to_owned(),
            kind,
            start,
            marks: Marks::default(),
            revision: 0,
            played: id.begun(),
            figures,
            ending: figures.is_over.then_some(figures),
            clock: None,
            deleted_below: 0,
            name: Dated::default(),
            star: Dated::default(),
            rivals: Vec::new(),
            rival: Dated::default(),
            is_from_link: false,
            is_dropped: false,
            moves: None,
        }
    }

    /// Takes the game as it stands on the board. Returns the turn up to which its moves are unchanged.
    pub(super) fn update(&mut self, SavedGame { game, clock, .. }: &SavedGame, now: u64) -> u64 {
        self.marks = self.marks.union(game.marks());
        self.revision = self.revision.saturating_add(1).max(self.deleted_below);
        if self.kind == Kind::Contest {
            // Its moves can arrive many at once, and the copy with the most of them has to lead.
            self.revision = self.revision.max(game.last_turn() + 1);
        }
        self.played = now.max(self.id.begun());
        self.figures = Figures::of(game.position());
        self.ending = self.ending.max(self.figures.is_over.then_some(self.figures));
        self.clock.clone_from(clock);
        let board = *game.position().board();
        let moves = self.moves.get_or_insert_with(|| Moves::new(board, Vec::new()));
        moves.update(board, game.excerpt(game.first_turn(), game.last_turn()))
    }

    pub(super) fn delete(&mut self) {
        self.deleted_below = self.revision.saturating_add(1);
        self.erase_if_deleted();
    }

    /// The result is the same whichever of the two is `self`.
    pub(super) fn merge(&mut self, mut other: Self) {
        if other.rank() > self.rank() {
            std::mem::swap(self, &mut other);
        }
        self.kind = self.kind.min(other.kind);
        self.start.seed = self.start.seed.take().or(other.start.seed);
        self.marks = self.marks.union(other.marks);
        self.ending = self.ending.max(other.ending);
        self.deleted_below = self.deleted_below.max(other.deleted_below);
        self.name = other.name.max(std::mem::take(&mut self.name));
        self.star = other.star.max(std::mem::take(&mut self.star));
        self.is_from_link &= other.is_from_link;
        if (other.rival.set_at, &other.rivals) > (self.rival.set_at, &self.rivals) {
            std::mem::swap(&mut self.rivals, &mut other.rivals);
        }
        self.add_earlier_rivals(&other.rivals);
        self.rival = other.rival.max(std::mem::take(&mut self.rival));
        match (&mut self.moves, other.moves) {
            (Some(ours), Some(theirs)) => ours.join(&theirs),
            (None, Some(theirs)) => self.moves = Some(Moves { is_outdated: true, ..theirs }),
            (_, None) => {}
        }
        self.erase_if_deleted();
    }

    /// The copy that ranks higher gives the merged game its main line and its figures. An attempt's
    /// ending is final, so it outranks any other way of playing on.
    fn rank(&self) -> impl Ord + use<> {
        let is_final = self.kind.is_attempt() && self.figures.is_over;
        let board = self.board().map(|board| board.cells().to_vec());
        let seconds = self.clock.as_ref().map(|clock| clock.seconds);
        (is_final, self.revision, self.played, self.figures, board, seconds)
    }

    pub(super) fn add_earlier_rivals(&mut self, rivals: &[Rival]) {
        for rival in rivals {
            if !self.rivals.contains(rival) && self.rivals.len() < MOST_RIVALS {
                self.rivals.push(rival.clone());
            }
        }
    }

    /// A deleted game keeps only what a merge and the statistics need.
    fn erase_if_deleted(&mut self) {
        if self.is_deleted() {
            (self.moves, self.name, self.star, self.rival) = Default::default();
            self.rivals.clear();
        }
    }

    pub fn is_deleted(&self) -> bool {
        self.revision < self.deleted_below
    }

    /// The board at the cursor. `None` if the moves that lead there are not on this device.
    pub fn board(&self) -> Option<&Board> {
        self.moves.as_ref().filter(|moves| !moves.is_outdated).map(|moves| &moves.board)
    }

    /// Whether it can be opened.
    pub fn has_moves(&self) -> bool {
        self.board().is_some()
    }

    /// Its main line, with the moves that wait for redo.
    fn main_line(&self) -> Option<Record> {
        let mut main =
            self.moves.as_ref().filter(|_| self.has_moves())?.trees().first()?.main.clone();
        main.set_marks(self.marks);
        Some(main)
    }

    /// Its moves up to the cursor. This replays nothing.
    pub fn record(&self) -> Option<Record> {
        let mut record = self.main_line()?;
        let count = usize::try_from(self.figures.turn.checked_sub(record.start().turn())?).ok()?;
        record.set_moves(record.moves().get(..count)?.to_vec());
        Some(record)
    }

    /// Replays the main line.
    pub fn open(&self) -> Option<SavedGame> {
        let mut game = self.main_line()?.replay().ok()?;
        game.seek(self.figures.turn);
        Some(SavedGame { id: self.id, kind: self.kind, clock: self.clock.clone(), game })
    }

    /// The game up to where it had these figures, on whichever of its lines that was.
    pub fn find(&self, figures: Figures) -> Option<Game> {
        let trees = self.moves.as_ref()?.trees();
        let is_wanted = |position: &Position| Figures::of(position) == figures;
        let mut game = trees.iter().find_map(|tree| tree.find(figures.turn, &is_wanted))?;
        self.marks.help().for_each(|help| game.add_help(help));
        Some(game)
    }

    /// The figures that count: its ending, unless play has since passed that score.
    pub fn result(&self) -> Figures {
        self.ending
            .filter(|_| !self.kind.is_attempt())
            .map_or(self.figures, |it| it.max(self.figures))
    }

    /// Its best game over, if undo has since led elsewhere.
    pub fn earlier_ending(&self) -> Option<Figures> {
        self.ending.filter(|&ending| ending != self.figures)
    }

    /// Whether there is nothing in it to lose: its seed dealt it, and no move was ever made.
    pub fn is_untouched(&self) -> bool {
        let has_moved = self.figures.turn > 0 || self.marks.had(Help::Undo);
        // A contest's game has given tiles, but nobody chose its opening.
        !has_moved && (self.kind == Kind::Contest || !self.start.origin.has_chosen_start())
    }

    pub fn is_listed(&self) -> bool {
        !self.is_deleted() && !self.is_dropped && !self.is_untouched()
    }

    /// Whether it counts towards bests and statistics. An old daily game may have been autoplayed.
    pub fn counts(&self) -> bool {
        self.kind.counts() && !self.marks.had(Help::Autoplay)
    }

    pub fn is_unaided(&self) -> bool {
        self.marks.help().next().is_none()
    }

    /// The bests that it sets, if it counts.
    pub(super) fn as_best(&self) -> Best {
        let score = self.figures.score;
        Best { any: score, unaided: if self.is_unaided() { score } else { 0 } }
    }

    pub fn time_to(&self, tile: Tile) -> Option<Time> {
        self.clock.as_ref()?.time_to(tile)
    }

    /// Of the games with one start, the highest is the result. Two devices can each make a first
    /// attempt: then it is a finished one, and the earliest.
    pub fn precedence(&self) -> impl Ord + Copy + use<> {
        let counts = self.kind.counts();
        let is_finished = counts && self.figures.is_over;
        // Among practice games, the latest is the one to go on with.
        let by_age = if counts { u64::MAX - self.id.0 } else { self.id.0 };
        (counts, self.kind == Kind::Daily, is_finished, by_age)
    }
}

/// The groups of two or more games that share a seed.
pub fn by_seed(mut games: Vec<&GameEntry>) -> Vec<Vec<&GameEntry>> {
    games.retain(|game| game.start.seed.is_some());
    let hash = |seed: &Seed| fnv1a(seed.as_str().as_bytes());
    games.sort_by_cached_key(|game| game.start.seed.as_ref().map_or(0, hash));
    let groups = games.chunk_by(|one, other| one.start.seed == other.start.seed);
    groups.filter(|group| group.len() > 1).map(<[_]>::to_vec).collect()
}

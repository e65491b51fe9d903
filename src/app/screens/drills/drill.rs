//! What a drill is, and how the player's own are saved.

use game_2048_coach::learn::DRILLS;
use game_2048_coach::learn::drills::ShippedDrill;
use game_2048_coach::question::{Terms, next_tile};
use game_2048_rules::hash::checksum;

use crate::app::page::DrillId;
use crate::board::{Board, Tile};
use crate::game::Rules;
use crate::library::Library;

const NOTE_PREFIX: &str = "drill-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub title: Title,
    pub rules: Rules,
    pub board: Board,
    /// An attempt succeeds when a merge makes this tile.
    pub target: Tile,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Title {
    Shipped(ShippedDrill),
    /// The name that the player gave it, which may be empty.
    Own(String),
}

impl Drill {
    /// A drill of the player's own, for the board's next tile.
    pub fn new(rules: Rules, board: Board) -> Self {
        Self { title: Title::Own(String::new()), rules, board, target: next_tile(&board) }
    }

    pub fn shipped() -> Vec<Self> {
        let drill = |shipped: &ShippedDrill| {
            let drill = Self::new(Rules::Classic, shipped.board.parse().ok()?);
            Some(Self { title: Title::Shipped(*shipped), ..drill })
        };
        DRILLS.iter().filter_map(drill).collect()
    }

    /// The player's own drills, from the smallest target up.
    pub fn own(library: &Library) -> Vec<Self> {
        let notes = library.notes(NOTE_PREFIX).into_iter();
        let mut drills: Vec<Self> = notes.filter_map(|(_, text)| Self::read(text)).collect();
        drills.sort_by_cached_key(|drill| drill.target.value());
        drills
    }

    pub fn find(id: DrillId, library: &Library) -> Option<Self> {
        Self::own(library).into_iter().chain(Self::shipped()).find(|drill| drill.id() == id)
    }

    /// It leaves out the name, so a drill that is renamed keeps its attempts. An own drill may have
    /// the position of one that comes with the game, and is still another drill.
    pub fn id(&self) -> DrillId {
        let maker = if matches!(self.title, Title::Own(_)) { "own" } else { "shipped" };
        DrillId(checksum(format!("{maker} {}", self.definition()).as_bytes()))
    }

    /// How a board in an attempt is judged.
    pub fn terms_on(&self, board: &Board) -> Terms {
        Terms { target: Some(self.target), ..Terms::for_board(board, self.rules) }
    }

    /// The name of the note that holds an unfinished attempt.
    pub(super) fn attempt_note(&self) -> String {
        format!("attempt-{}", self.id().0)
    }

    pub fn save(&self, library: &mut Library, now: u64) {
        if let Title::Own(name) = &self.title {
            library.set_note(&self.note_name(), format!("{} {name}", self.definition()), now);
        }
    }

    pub fn delete(&self, library: &mut Library, now: u64) {
        library.delete_note(&self.note_name(), now);
        library.delete_note(&self.attempt_note(), now);
    }

    fn note_name(&self) -> String {
        format!("{NOTE_PREFIX}{}", self.id().0)
    }

    /// It is part of the saved format, and of every id.
    fn definition(&self) -> String {
        format!("{} {} {}", self.rules.name(), self.board, self.target.value())
    }

    fn read(text: &str) -> Option<Self> {
        let mut parts = text.splitn(4, ' ');
        Some(Self {
            rules: Rules::from_name(parts.next()?)?,
            board: parts.next()?.parse().ok()?,
            target: Tile::from_value(parts.next()?.parse().ok()?)?,
            title: Title::Own(parts.next()?.to_owned()),
        })
    }
}

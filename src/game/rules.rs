//! The rule sets, and a description of how they differ.

/// A rule set. Tiles slide and merge in the same way in all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The original's rules. Two tiles open the game, one new tile in ten is a 4, a press that
    /// moves nothing does nothing, and the score is the sum of all tiles made by merging.
    Classic,
    /// Every press is a turn and brings a 2; one that leaves no room for it ends the game. One
    /// tile opens the game, and the score is the sum of the tiles on the board.
    Relentless,
}

/// All that sets one rule set apart from another. The game and the coach's search both read it.
pub struct Description {
    name: &'static str,
    /// How many tiles open the game: 1 or 2.
    pub opening_tiles: u8,
    /// One new tile in this many is a 4. With `None`, every new tile is a 2.
    pub four_one_in: Option<u32>,
    /// Whether a press that moves nothing is a turn, and so brings a tile.
    pub may_pass: bool,
    /// How the score is counted.
    pub scoring: Scoring,
}

/// A way to count the score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scoring {
    /// The sum of every tile that a merge has made.
    Merges,
    /// The sum of the tiles on the board.
    Tiles,
}

impl Rules {
    /// Every rule set. Records hold a rule set's index in this list, so a new one goes at the end.
    pub const ALL: [Self; 2] = [Self::Classic, Self::Relentless];

    /// How this rule set differs from the others.
    pub fn description(self) -> &'static Description {
        match self {
            Self::Classic => &Description {
                name: "classic",
                opening_tiles: 2,
                four_one_in: Some(10),
                may_pass: false,
                scoring: Scoring::Merges,
            },
            Self::Relentless => &Description {
                name: "relentless",
                opening_tiles: 1,
                four_one_in: None,
                may_pass: true,
                scoring: Scoring::Tiles,
            },
        }
    }

    /// Its name in links and attributes, such as `classic`.
    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// The rule set with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rules| rules.name() == name)
    }
}

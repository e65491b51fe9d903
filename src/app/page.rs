//! The names of the dialog's pages. A [`Page`] is like an address: it says what to show, and
//! `screens` holds the state of a page that is open.

use crate::library::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Menu,
    /// A second page of the menu.
    Group(Group),
    /// Chooses the size of the board, and the rules.
    Variants,
    HowToPlay,
    /// The day's game and puzzle, and the streak that they keep.
    Today,
    /// The result of the race against a friend.
    Challenge,
    Contest,
    Share(Subject),
    /// Shows a challenge's link to a friend's camera.
    QrCode,
    Analysis(Subject),
    Autoplay,
    Lessons,
    Puzzles,
    /// Plays one lesson or puzzle after another.
    Exercise(Pick),
    Drills,
    Drill(DrillId),
    /// Names a drill and chooses its target.
    DrillForm,
    History,
    Statistics,
    SetUp,
    Backup,
    Settings,
    Keys,
}

/// Pages that belong together, and are one choice in the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Learn,
    Study,
    Games,
}

/// The game that a page is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The game on the board.
    Current,
    Saved(GameId),
    /// A saved game up to its best game over, which undo has since left behind.
    Ending(GameId),
    /// The friend's game that the current one races against.
    Rival,
    /// A game that only the page underneath has: an entry in a contest, a position that was set up,
    /// or an attempt at a drill.
    Unsaved,
}

/// A checksum of a drill's rules, board and target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrillId(pub u32);

/// Which exercise to show. It also decides which one comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The lesson with this index in the course.
    Lesson(usize),
    /// Today's puzzle.
    Daily,
    /// The next unsolved puzzle at the player's level.
    Run,
    /// The puzzle that the page's address names.
    Link,
    /// The lesson or puzzle that was open when the page was reloaded.
    Resumed,
    /// A position from one of the player's analysed games.
    Moment,
}

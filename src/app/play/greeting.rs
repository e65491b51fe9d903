//! What the site remembers, to open on Today at the right moment.

use crate::app::date::Date;

#[derive(Default)]
pub(super) struct Greeting {
    /// The day on which this page last saw the player.
    pub seen_on: Option<Date>,
    /// Today should open, once storage has told whether a game is in progress.
    pub is_due: bool,
    /// The line above the board has its button for Today.
    pub has_sign: bool,
}

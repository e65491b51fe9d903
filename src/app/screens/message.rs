use super::{backup, daily, history, learn, replay, review, set_up, share, statistics};
use crate::app::page::{Page, Subject};
use crate::app::settings::Setting;
use crate::game::Variant;
use crate::library::{GameId, Library};

/// Something that happens on the page that the dialog shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Opens a page on top of this one.
    Open(Page),
    Set(Setting),
    /// Hides the line that says how the last action went.
    ClearReport,

    // Each of these puts a game on the board.
    /// Switches to this size and these rules.
    Choose(Variant),
    Resume(GameId),
    PlayDaily,
    /// Races the same friend again, for practice.
    RaceAgain,
    NewGame,
    /// Leaves the Autoplay page open, so that it can ask for a speed.
    NewGameToWatch,
    /// Plays on from the position that the replay or the review shows.
    PlayOn,

    // Each of these belongs to one screen.
    Backup(backup::Message),
    Daily(daily::Message),
    History(history::Message),
    Learn(learn::Message),
    Replay(replay::Message),
    Review(review::Message),
    SetUp(set_up::Message),
    /// Picks the figures to show.
    Statistics(statistics::Selection),
    /// Several screens have something to share.
    Share(share::Message),
}

impl Message {
    /// The saved game that has to be replayed to handle this message.
    pub fn opened_game(&self, library: &Library) -> Option<GameId> {
        match *self {
            Self::Open(Page::Replay(subject) | Page::Review(subject) | Page::Share(subject))
            | Self::Share(
                share::Message::SaveAsFile(subject) | share::Message::SaveAsVrs(subject),
            ) => {
                if let Subject::Saved(id) | Subject::Ending(id) = subject {
                    Some(id)
                } else {
                    None
                }
            }
            Self::Resume(id) => Some(id),
            Self::Choose(variant) => library.playing(variant).id,
            _ => None,
        }
    }
}

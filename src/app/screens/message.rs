use game_2048_coach::question::Appraisal;

use super::drills::{self, Drill};
use super::{analysis, backup, daily, history, learn, set_up, share, statistics};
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
    /// Opens the analysis of the position that is being set up, of the attempt at a drill, or of the
    /// game that the player has been asked about.
    Analyse,
    /// Opens the form that makes this drill one of the player's own, or changes it.
    EditDrill(Box<Drill>),
    /// Opens the page that shows this link as a QR code.
    ShowQrCode(String),
    /// The coach's answer about one board, for the analysis or a drill.
    Appraised(Appraisal),
    /// The coach could not load for one of those.
    CoachFailed(String),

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
    /// Plays on from the position that the analysis shows.
    PlayOn,

    // Each of these belongs to one screen.
    Analysis(analysis::Message),
    Backup(backup::Message),
    Daily(daily::Message),
    Drill(drills::practice::Message),
    DrillForm(drills::form::Message),
    History(history::Message),
    Learn(learn::Message),
    SetUp(set_up::Message),
    /// Picks the figures to show.
    Statistics(statistics::Selection),
    /// Several screens have something to share.
    Share(share::Message),
}

impl Message {
    pub fn is_from_coach(&self) -> bool {
        use analysis::Message::{Judged, Solved};
        matches!(
            self,
            Self::Appraised(_) | Self::CoachFailed(_) | Self::Analysis(Judged(_) | Solved(_))
        )
    }

    /// The saved game that has to be replayed to handle this message.
    pub fn opened_game(&self, library: &Library) -> Option<GameId> {
        match *self {
            Self::Open(Page::Analysis(subject) | Page::Share(subject))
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

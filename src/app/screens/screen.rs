use super::analysis::Analysis;
use super::backup::Backup;
use super::daily::Calendar;
use super::drills::Drill;
use super::drills::form::DrillForm;
use super::drills::practice::Practice;
use super::game_copy::GameCopy;
use super::history::History;
use super::learn::Learning;
use super::set_up::SetUp;
use super::statistics::{Period, Selection};
use crate::app::context::Context;
use crate::app::page::{Group, Page, Subject};
use crate::app::play::{OnBoard, Play};
use crate::app::task::Task;
use crate::library::Kind;

/// An open [`Page`], with the state that it keeps.
pub enum Screen {
    Menu,
    Group(Group),
    Variants,
    HowToPlay,
    Today(Calendar),
    Challenge,
    Contest,
    /// A game that is not on the board is copied, so that drawing does not replay it every time.
    Share(Subject, Option<Box<GameCopy>>),
    /// It holds the link that the code stands for.
    QrCode(String),
    Analysis(Subject, Box<Analysis>),
    /// Asks before it opens this analysis, which would mark an unfinished game as helped.
    BeforeAnalysis(Subject, Box<Analysis>),
    Autoplay,
    Lessons,
    Puzzles,
    Exercise(Box<Learning>),
    Drills,
    Drill(Box<Practice>),
    DrillForm(Box<DrillForm>),
    History(History),
    Statistics(Selection),
    SetUp(Box<SetUp>),
    Backup(Box<Backup>),
    Settings,
    Keys,
}

impl Screen {
    /// The screen for a page that has just been opened. `None` if it has nothing to show.
    pub fn open(page: Page, play: &mut Play, cx: &mut Context) -> Option<Self> {
        Some(match page {
            Page::Menu => Self::Menu,
            Page::Group(group) => Self::Group(group),
            Page::Variants => Self::Variants,
            Page::HowToPlay => Self::HowToPlay,
            Page::Today => Self::Today(Calendar::default()),
            Page::Challenge => Self::Challenge,
            Page::Contest => Self::Contest,
            Page::Share(Subject::Current) => Self::Share(Subject::Current, None),
            Page::Share(subject) => {
                Self::Share(subject, Some(Box::new(GameCopy::of(subject, play)?)))
            }
            Page::Analysis(subject) => {
                // A game that was sent or shown to the player is for watching, so its end is not given away.
                let is_sent = match subject {
                    Subject::Current => matches!(play.on_board, OnBoard::Shared(_)),
                    Subject::Saved(_) => false,
                    Subject::Ending(_) | Subject::Rival | Subject::Unsaved => true,
                };
                let is_watched = is_sent || !play.config.features.coach;
                let open = if is_watched { Analysis::from_start } else { Analysis::from_end };
                Self::Analysis(subject, Box::new(open(GameCopy::of(subject, play)?)))
            }
            Page::Autoplay => Self::Autoplay,
            Page::Lessons => Self::Lessons,
            Page::Puzzles => Self::Puzzles,
            Page::Exercise(pick) => Self::Exercise(Box::new(Learning::open(pick, play, cx)?)),
            Page::Drills => Self::Drills,
            Page::Drill(id) => {
                let drill = Drill::find(id, &play.library)?;
                Self::Drill(Box::new(Practice::open(drill, &play.library, cx)))
            }
            // These need a drill or a link, so `Message::EditDrill` and `Message::ShowQrCode` open them.
            Page::DrillForm | Page::QrCode => return None,
            Page::History => Self::History(History::default()),
            Page::Statistics => Self::Statistics(Selection {
                variant: play.game().variant(),
                period: Period::AllTime,
                is_elsewhere: play.on_board.kind() == Kind::Elsewhere,
            }),
            Page::SetUp => Self::SetUp(Box::new(SetUp::new(*play.game().position().board()))),
            Page::Backup => Self::Backup(Box::default()),
            Page::Settings => Self::Settings,
            Page::Keys => Self::Keys,
        })
    }

    pub fn page(&self) -> Page {
        match self {
            Self::Menu => Page::Menu,
            Self::Group(group) => Page::Group(*group),
            Self::Variants => Page::Variants,
            Self::HowToPlay => Page::HowToPlay,
            Self::Today(_) => Page::Today,
            Self::Challenge => Page::Challenge,
            Self::Contest => Page::Contest,
            Self::Share(subject, _) => Page::Share(*subject),
            Self::QrCode(_) => Page::QrCode,
            Self::Analysis(subject, _) | Self::BeforeAnalysis(subject, _) => {
                Page::Analysis(*subject)
            }
            Self::Autoplay => Page::Autoplay,
            Self::Lessons => Page::Lessons,
            Self::Puzzles => Page::Puzzles,
            Self::Exercise(learning) => Page::Exercise(learning.pick),
            Self::Drills => Page::Drills,
            Self::Drill(practice) => Page::Drill(practice.drill.id()),
            Self::DrillForm(_) => Page::DrillForm,
            Self::History(_) => Page::History,
            Self::Statistics(_) => Page::Statistics,
            Self::SetUp(_) => Page::SetUp,
            Self::Backup(_) => Page::Backup,
            Self::Settings => Page::Settings,
            Self::Keys => Page::Keys,
        }
    }

    /// The work that the screen needs while it is the one on show.
    pub fn tasks(&self, play: &Play) -> Vec<Task> {
        Vec::from_iter(match self {
            Self::Analysis(_, analysis) => return analysis.tasks(),
            Self::Drill(practice) => practice.task(play),
            Self::Exercise(learning) => learning.task(),
            Self::Backup(backup) => backup.task(),
            _ => None,
        })
    }
}

use super::celebration::Celebration;
use super::greeting::Greeting;
use super::notices::{Notice, Notices};
use super::on_board::{AwaitedTile, OnBoard};
use super::race::Answer;
use super::stopwatch::Stopwatch;
use crate::app::attributes::{Attribute, Attributes};
use crate::app::config::Config;
use crate::app::context::{Context, Request};
use crate::app::effect::{Effect, Event};
use crate::app::page::Page;
use crate::app::settings::{Look, Settings};
use crate::board::Size;
use crate::game::{Game, Origin, Position, Rules, Seed};
use crate::library::{GameId, Kind, Library};

pub struct Play {
    /// What the element's attributes ask for.
    pub config: Config,
    /// Every saved game, the bests and the settings.
    pub library: Library,
    pub on_board: OnBoard,
    /// In a contest, the move that has been made and has no tile yet.
    pub awaited_tile: Option<AwaitedTile>,
    pub notices: Notices,
    pub activity: Activity,
    /// The unfinished game that this one replaced. It is offered until the next move, in case the
    /// player did not mean to leave it.
    pub(super) previous_game: Option<GameId>,
    pub answer: Option<Box<Answer>>,
    /// The attributes ask for a game, and storage has not given what it takes to choose one.
    pub(super) opening: Option<Box<Opening>>,
    pub(super) celebration: Celebration,
    pub(super) stopwatch: Stopwatch,
    pub(super) saving: Saving,
    pub(super) greeting: Greeting,
    /// When a move last made a sound or a vibration, in milliseconds since 1970.
    pub(super) last_cue_at: u64,
    /// The host has stopped the player's input, autoplay and sound.
    pub(super) is_paused: bool,
    /// The element is in a page. It keeps its game while it is not.
    pub(super) is_in_page: bool,
    /// A new version has been offered. It is remembered so that a dismissed offer stays away.
    pub(super) has_offered_update: bool,
    /// Whether an installed app has been checked for games, which is done once.
    pub(super) has_explained_install: bool,
    is_dialog_open: bool,
}

/// What the other parts are doing, as far as the first screen shows it. The model fills this in.
#[derive(Clone, Copy, Default)]
pub struct Activity {
    pub is_coach_at_board: bool,
    pub has_contest: bool,
    pub is_opening_long_game: bool,
}

/// A game that is yet to be opened.
pub(super) struct Opening {
    /// The configuration before this one.
    pub old: Config,
    /// The game of an element that is added to a page again.
    pub carried: Option<GameId>,
}

/// Why saving is failing, or switched off.
#[derive(Default)]
pub(super) struct Saving {
    /// Why the game is not being saved. It is remembered so that a dismissed notice stays away.
    pub problem: Option<Notice>,
    /// The stored library, while saving is switched off. Play goes on in a copy until it is back on.
    pub set_aside: Option<Library>,
    /// There is old data to migrate, a table of figures to merge, or a host's text to shorten.
    pub needs_upkeep: bool,
}

impl Default for Play {
    fn default() -> Self {
        let game = Game::new(Rules::Classic, Size::DEFAULT, Seed::from_number(0), Origin::Random);
        Self {
            config: Config::read(Attributes::default()),
            library: Library::default(),
            on_board: OnBoard::Placeholder(game),
            awaited_tile: None,
            notices: Notices::default(),
            activity: Activity::default(),
            previous_game: None,
            answer: None,
            opening: None,
            celebration: Celebration::default(),
            stopwatch: Stopwatch::default(),
            saving: Saving::default(),
            greeting: Greeting::default(),
            last_cue_at: 0,
            is_paused: false,
            is_in_page: false,
            has_offered_update: false,
            has_explained_install: false,
            is_dialog_open: false,
        }
    }
}

impl Play {
    pub fn game(&self) -> &Game {
        self.on_board.game()
    }

    /// The position on show. While a move waits for its tile, it is half a turn ahead of the game's.
    pub fn position(&self) -> &Position {
        self.awaited_tile.as_ref().map_or(self.game().position(), |awaited| &awaited.position)
    }

    /// Whether a game has been opened.
    pub fn is_playable(&self) -> bool {
        !matches!(self.on_board, OnBoard::Placeholder(_))
    }

    pub fn is_over(&self) -> bool {
        self.game().position().is_over()
    }

    /// Whether the last move won the game.
    pub fn has_just_won(&self) -> bool {
        self.celebration.has_just_won()
    }

    /// Whether this is an unfinished attempt in a contest, which gets no undo and no coach.
    pub fn is_competing(&self) -> bool {
        self.on_board.kind() == Kind::Contest && !self.is_over()
    }

    /// The link or the id that the host has given as `contest`.
    pub fn named_contest(&self) -> Option<&str> {
        self.config.attributes.get(Attribute::Contest)
    }

    /// The best score with the size and the rules of the game on the board.
    pub fn best(&self) -> u64 {
        self.library.best(self.game().variant()).any
    }

    /// `None` for a game that has not been timed from its start.
    pub fn seconds_played(&self, now: u64) -> Option<u64> {
        Some(self.on_board.saved()?.clock.as_ref()?.seconds + self.stopwatch.seconds(now))
    }

    pub fn settings(&self) -> Settings<'_> {
        Settings(self.library.settings())
    }

    /// The player's own choices, or else the host's.
    pub fn look(&self) -> Look {
        let chosen = self.settings().look();
        let hosts_language = || self.config.attributes.get(Attribute::Lang).map(str::to_owned);
        Look {
            theme: chosen.theme.or(self.config.theme),
            language: chosen.language.or_else(hosts_language),
            ..chosen
        }
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_dialog_open(&self) -> bool {
        self.is_dialog_open
    }

    /// Whether the player's keys, swipes and taps reach the board.
    pub fn takes_input(&self) -> bool {
        !self.is_paused && !self.is_dialog_open
    }

    /// Notes that the dialog now covers the board, or no longer does, and tells the host.
    pub fn set_dialog_open(&mut self, is_open: bool, cx: &mut Context) {
        if self.is_dialog_open != is_open {
            self.is_dialog_open = is_open;
            self.answer.take_if(|_| !is_open);
            cx.emit(Event::Dialog(is_open));
            cx.effects.push(Effect::PageChanged);
        }
    }

    pub(super) fn open_page(&mut self, page: Page, cx: &mut Context) {
        self.set_dialog_open(true, cx);
        cx.requests.push(Request::OpenPage(page));
    }

    /// Uncovers the board at once. The dialog drops its pages before the update ends.
    pub fn close_dialog(&mut self, cx: &mut Context) {
        self.set_dialog_open(false, cx);
        cx.requests.push(Request::CloseDialog);
    }
}

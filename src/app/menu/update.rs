//! What the screens do. All of this loads late.

use std::borrow::Cow;

use super::backup::{self, Backup};
use super::history::{self, History};
use super::replay::{self, Replay};
use super::set_up::{self, SetUp};
use super::{Page, State, Subject};
use crate::app::assist::autoplay::Speed;
use crate::app::assist::review::{self, Review};
use crate::app::options::GameOptions;
use crate::app::phrase::{Phrase, Text};
use crate::app::settings::Setting;
use crate::app::tasks::{Task, Timer};
use crate::app::{Effect, Model, World};
use crate::game::{Game, Help, Variant};
use crate::store::SavedGame;

/// How long "Copied" stays. Like any report, it also goes with the next message.
const COPIED_MS: u32 = 2500;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Open(Page),
    /// On the menu this switches the game, and among the statistics only the figures.
    Choose(Variant),
    Resume(u64),
    PlayDaily,
    /// Plays on from where the replay stands, or from the review's mistake.
    PlayOn,
    Autoplay(Speed),
    Set(Setting),
    Share(String),
    /// There was no share sheet, and the text went to the clipboard or was refused there too.
    Copied(bool),
    SaveAsFile(Subject),
    ClearReport,
    History(history::Message),
    Replay(replay::Message),
    Review(review::Message),
    SetUp(set_up::Message),
    Backup(backup::Message),
}

impl Model {
    /// `None` if it has been deleted.
    pub fn subject(&self, subject: Subject) -> Option<Cow<'_, SavedGame>> {
        match subject {
            Subject::Current => Some(Cow::Borrowed(&self.current)),
            Subject::Saved(id) => self.store.game(id).map(Cow::Owned),
        }
    }

    /// Whether `without` leaves the page in the menu.
    pub fn offers(&self, page: Page) -> bool {
        match page {
            Page::Share(_) => self.config.share,
            Page::Review(_) | Page::Autoplay => self.config.coach,
            _ => true,
        }
    }

    /// Gives a page that has just opened its state, and turns back from one that cannot be shown.
    pub(in crate::app) fn prepare_screens(&mut self) {
        while let Some(mut screen) = self.dialog.screens.pop() {
            let state = match screen.state {
                State::Loading => self.first_state(screen.page),
                state => Some(state),
            };
            // Without sharing, that page is still the way to copy a game that cannot be saved.
            let can_show = match screen.page {
                Page::Share(Subject::Saved(id)) => self.store.variant_of(id).is_some(),
                Page::Share(Subject::Current) => true,
                page => self.offers(page) && state.is_some(),
            };
            screen.state = state.unwrap_or(State::Plain);
            self.dialog.screens.push(screen);
            if can_show {
                break;
            }
            self.turn_back();
        }
    }

    fn first_state(&self, page: Page) -> Option<State> {
        let copy = |subject| {
            let mut saved = self.subject(subject)?.into_owned();
            saved.game.forget_redo();
            Some(saved)
        };
        Some(match page {
            Page::Statistics => State::Statistics(self.game().variant()),
            Page::History => State::History(History::default()),
            Page::Replay(subject) => State::Replay(Box::new(Replay::new(copy(subject)?))),
            Page::Review(subject) => State::Review(Box::new(Review::new(copy(subject)?))),
            Page::SetUp => State::SetUp(SetUp::new(*self.game().position().board())),
            Page::Backup => State::Backup(Backup::default()),
            Page::Menu | Page::Daily | Page::Share(_) | Page::Autoplay => State::Plain,
            Page::Settings | Page::Keys => State::Plain,
        })
    }

    pub(in crate::app) fn update_menu(&mut self, message: Message, world: &dyn World) {
        let Some(screen) = self.dialog.screens.last_mut() else { return };
        self.dialog.report = None;
        match (message, &mut screen.state) {
            (Message::Open(page), _) => self.open_page(page),
            (Message::Choose(variant), State::Statistics(shown)) => *shown = variant,
            (Message::Choose(variant), _) => self.choose(variant, world),
            (Message::Resume(id), _) => {
                self.close_dialog();
                self.resume(id, world);
            }
            (Message::PlayDaily, _) => self.start_from_menu(&daily_options(world), world),
            (Message::PlayOn, State::Replay(replay)) => {
                let saved = replay.saved.clone();
                self.play_on(saved, world);
            }
            (Message::PlayOn, State::Review(review)) => {
                if let Some(saved) = review.before_mistake() {
                    self.play_on(saved, world);
                }
            }
            (Message::Autoplay(speed), _) => {
                self.close_dialog();
                self.start_autoplay(speed);
            }
            (Message::Set(setting), _) => self.store.set_settings(&self.settings().with(setting)),
            (Message::Share(text), _) => self.effects.push(Effect::Share(text)),
            (Message::Copied(true), _) => self.report(Phrase::new(Text::COPIED)),
            (Message::Copied(false), _) => self.report(Phrase::new(Text::COPY_BY_HAND)),
            (Message::SaveAsFile(subject), _) => {
                let download = self.subject(subject).map(|saved| game_file(&saved.game));
                self.effects.extend(download);
            }
            (Message::History(message), State::History(history)) => {
                self.dialog.report = history.update(message, &mut self.store, self.current.id);
            }
            (Message::Replay(message), State::Replay(replay)) => {
                self.effects.push(Effect::AnimateReplay(replay.update(message)));
            }
            (Message::Review(message), State::Review(review)) => review.update(message),
            (Message::SetUp(message), State::SetUp(set_up)) => {
                if let Some(board) = set_up.update(message) {
                    self.start_from_menu(
                        &GameOptions { board: Some(board), ..GameOptions::default() },
                        world,
                    );
                }
            }
            (Message::Backup(message), State::Backup(backup)) => {
                if let Some(request) = backup.update(message) {
                    self.transfer(request, world);
                }
            }
            _ => {}
        }
    }

    pub(in crate::app) fn menu_task(&self) -> Option<Task> {
        match &self.dialog.screen()?.state {
            State::Replay(replay) => replay.task(),
            State::Review(review) => review.task(),
            State::Backup(backup) => backup.task(),
            _ => (self.dialog.report.as_ref()?.key == Text::COPIED)
                .then_some(Task::Wait { timer: Timer::Report, milliseconds: COPIED_MS }),
        }
    }

    pub(super) fn report(&mut self, phrase: Phrase) {
        self.dialog.report = Some(phrase);
    }

    fn start_from_menu(&mut self, options: &GameOptions, world: &dyn World) {
        self.close_dialog();
        self.new_game(options, world);
    }

    /// Puts a screen's copy of a game on the board, at the copy's cursor.
    ///
    /// Unless the saved game stands just there, this is undo by another name. It makes a second game
    /// that is marked so, and that is as much the player's own as the first was.
    fn play_on(&mut self, SavedGame { id, guest, mut game }: SavedGame, world: &dyn World) {
        self.close_dialog();
        let saved = self.store.game(id).filter(|saved| saved.game.position() == game.position());
        let saved = saved.unwrap_or_else(|| {
            game.forget_redo();
            game.add_help(Help::Undo);
            self.identify(game, guest, world)
        });
        self.switch_to(saved, world);
    }
}

fn daily_options(world: &dyn World) -> GameOptions {
    GameOptions { seed: Some(world.today().daily_seed()), ..GameOptions::of(Variant::DEFAULT) }
}

fn game_file(game: &Game) -> Effect {
    let name = format!("2048-game-{}.txt", game.position().score());
    Effect::Download { name, text: game.record().to_string() }
}

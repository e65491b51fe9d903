//! What the screens do. All of this loads late.

use std::borrow::Cow;

use super::backup::{self, Backup};
use super::daily::{self, Calendar};
use super::history::{self, History};
use super::links::Sendable;
use super::replay::{self, Replay};
use super::set_up::{self, SetUp, Start};
use super::{Page, Screen, State, Subject};
use crate::app::assist::autoplay::Speed;
use crate::app::assist::review::{self, Review};
use crate::app::late_box::LateBox;
use crate::app::options::{GameOptions, random_seed};
use crate::app::phrase::{Phrase, Text};
use crate::app::play::attempts::Asked;
use crate::app::settings::{Setting, Switch};
use crate::app::tasks::{PAINT_MS, Task, Timer};
use crate::app::{Effect, Model, World, contest, learn};
use crate::game::{Game, Help, Variant};
use crate::store::{Kind, SavedGame};

/// How long "Copied" stays. Like any report, it also goes with the next message.
const COPIED_MS: u32 = 2500;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Open(Page),
    /// On its own page this switches the game, and among the statistics only the figures.
    Choose(Variant),
    Resume(u64),
    PlayDaily,
    /// Races the same friend again, for practice.
    RaceAgain,
    NewGame,
    /// The page stays open, to ask for a speed.
    NewGameToWatch,
    /// Plays on from where the replay stands, or from the review's move.
    PlayOn,
    Autoplay(Speed),
    Set(Setting),
    Share(Sendable),
    /// There was no share sheet, so it went to the clipboard.
    Copied {
        is_link: bool,
    },
    /// The clipboard refused it too.
    NotCopied,
    SharePicture {
        name: String,
        caption: String,
    },
    SaveAsFile(Subject),
    ClearReport,
    /// Takes the next step of an import or an export, or the action that was put off.
    Work,
    Contest(contest::Message),
    Daily(daily::Message),
    History(history::Message),
    Replay(replay::Message),
    Review(review::Message),
    Learn(learn::Message),
    SetUp(set_up::Message),
    Backup(backup::Message),
}

impl Model {
    /// `None` if it has been deleted.
    pub fn subject(&self, subject: Subject) -> Option<Cow<'_, SavedGame>> {
        match subject {
            Subject::Current => Some(Cow::Borrowed(&self.current)),
            Subject::Saved(id) => self.store.game(id).map(Cow::Owned),
            Subject::Entry => None,
            Subject::Rival => {
                let game = self.rival()?.clone();
                Some(Cow::Owned(SavedGame { id: 0, kind: Kind::Watching, clock: None, game }))
            }
        }
    }

    /// Whether `without`, `locked` and a contest leave the page in the menu.
    pub fn offers(&self, page: Page) -> bool {
        match page {
            _ if self.is_kept_from_attempt(page) => false,
            Page::Contest => {
                self.contest.is_some()
                    || self.named_contest().is_some()
                    || self.store.has_ticket(self.current.id)
            }
            Page::Share(_) => self.config.share,
            Page::Review(_) | Page::Autoplay => self.config.coach,
            Page::Daily | Page::Variants | Page::SetUp => !self.config.locked,
            _ => self.config.learn || !page.is_for_learning(),
        }
    }

    /// An attempt in play gets no coach, and no copy of itself to rehearse on.
    fn is_kept_from_attempt(&self, page: Page) -> bool {
        self.store.is_in_play(match page {
            Page::Share(game) | Page::Review(game) | Page::Replay(game) => match game {
                Subject::Saved(id) => id,
                Subject::Current => self.current.id,
                Subject::Rival | Subject::Entry => return false,
            },
            Page::Autoplay | Page::Daily | Page::Variants | Page::SetUp => self.current.id,
            _ if page.is_for_learning() => self.current.id,
            _ => return false,
        })
    }

    /// Gives a page that has just opened its state, and turns back from one that cannot be shown.
    pub(in crate::app) fn prepare_screens(&mut self, world: &dyn World) {
        while let Some(mut screen) = self.dialog.screens.pop() {
            let state = match screen.state {
                State::Loading => self.first_state(screen.page),
                state => Some(state),
            };
            // Without sharing, that page is still the way to copy a game that cannot be saved.
            let can_show = match screen.page {
                Page::Share(Subject::Saved(id)) => self.store.variant_of(id).is_some(),
                Page::Share(Subject::Current) => true,
                Page::Challenge => self.race_result().is_some(),
                page => self.offers(page) && state.is_some(),
            };
            screen.state = state.unwrap_or(State::Plain);
            self.dialog.screens.push(screen);
            if can_show {
                break;
            }
            self.turn_back();
        }
        if let Some(Screen { page: Page::Exercise(_), state: State::Plain }) = self.dialog.screen()
        {
            self.act(Message::Learn(learn::Message::Begin), world);
        }
        let is_rare = self.dialog.screen().is_some_and(|screen| screen.page.is_rare());
        self.dialog.lacks_code = is_rare && world.rare_updates().is_none();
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
            Page::Replay(subject) => State::Replay(LateBox::new(Replay::new(copy(subject)?))),
            Page::Review(subject) => State::Review(LateBox::new(Review::new(copy(subject)?))),
            Page::SetUp => State::SetUp(LateBox::new(SetUp::new(*self.game().position().board()))),
            Page::Backup => State::Backup(LateBox::new(Backup::default())),
            Page::Daily => State::Daily(Calendar::default()),
            Page::Share(subject @ Subject::Saved(_)) => State::Share(LateBox::new(copy(subject)?)),
            Page::Menu | Page::Challenge | Page::Share(_) | Page::Autoplay => State::Plain,
            Page::Contest => State::Plain,
            Page::Variants | Page::HowToPlay | Page::Settings | Page::Keys => State::Plain,
            // An exercise gets its state from the code of the rare pages.
            Page::Lessons | Page::Puzzles | Page::Exercise(_) => State::Plain,
        })
    }

    pub(in crate::app) fn update_menu(&mut self, message: Message, world: &dyn World) {
        self.dialog.report = None;
        match self.dialog.slow_action.take() {
            Some(action) if message == Message::Work => self.act(action.into_inner(), world),
            _ if self.is_slow(&message) => {
                self.dialog.slow_action = Some(LateBox::new(message));
                self.report(Phrase::new(Text::OPENING));
            }
            _ => self.act(message, world),
        }
    }

    fn is_slow(&self, message: &Message) -> bool {
        let id = match *message {
            Message::Open(Page::Replay(game) | Page::Review(game) | Page::Share(game))
            | Message::SaveAsFile(game) => match game {
                Subject::Saved(id) => id,
                Subject::Current | Subject::Rival | Subject::Entry => return false,
            },
            Message::Resume(id) => id,
            Message::Choose(variant) => self.store.playing(variant).id,
            _ => return false,
        };
        self.is_long(id)
    }

    fn act(&mut self, message: Message, world: &dyn World) {
        let Some(screen) = self.dialog.screens.last_mut() else { return };
        match (message, &mut screen.state) {
            (Message::Open(page), _) => self.open_page(page),
            (Message::Choose(variant), State::Statistics(shown)) => *shown = variant,
            (Message::Choose(variant), _) => self.choose(variant, world),
            (Message::Resume(id), _) => {
                self.close_dialog();
                self.resume(id, world);
            }
            (Message::PlayDaily, _) => {
                self.start_from_menu(daily_options(world).create(Variant::DEFAULT, world), world);
            }
            (Message::RaceAgain, _) => {
                if let Some(rival) = self.rival().cloned() {
                    self.start_from_menu(rival.again(), world);
                    self.race_against(rival, true);
                }
            }
            (Message::NewGame, _) => {
                self.close_dialog();
                self.start_over(world);
            }
            (Message::NewGameToWatch, _) => self.start_over(world),
            (Message::Daily(message), State::Daily(calendar)) => calendar.update(message),
            (Message::PlayOn, State::Replay(replay)) => {
                let saved = replay.saved.clone();
                self.play_on(saved, world);
            }
            (Message::Autoplay(speed), _) => {
                self.close_dialog();
                self.start_autoplay(speed);
            }
            (Message::Set(setting), _) => {
                self.store.set_settings(&self.settings().with(setting));
                if setting == Setting::Switch(Switch::Sound, true) {
                    self.sound_a_sample();
                }
            }
            (Message::SharePicture { name, caption }, _) => {
                self.effects.push(Effect::SharePicture { name, caption })
            }
            (Message::Share(text), _) => self.effects.push(Effect::Share(text)),
            (Message::Copied { is_link }, _) => {
                self.report(Phrase::new(if is_link { Text::LINK_COPIED } else { Text::COPIED }))
            }
            (Message::NotCopied, _) => self.report(Phrase::new(Text::COPY_BY_HAND)),
            (Message::SaveAsFile(subject), _) => {
                let download = self.subject(subject).map(|saved| game_file(&saved.game));
                self.effects.extend(download);
            }
            (Message::History(message), State::History(history)) => {
                self.dialog.report = history.update(message, &mut self.store, self.current.id);
            }
            (Message::Replay(message), State::Replay(replay)) => {
                self.effects.push(Effect::AnimateInDialog(replay.update(message)));
            }
            (message, _) => {
                if let Some(rare) = world.rare_updates() {
                    (rare.menu)(self, message, world);
                }
            }
        }
    }

    pub(in crate::app) fn menu_task(&self) -> Option<Task> {
        let work = Task::Wait { timer: Timer::Work, milliseconds: PAINT_MS };
        let tells_of_copy =
            |report: &Phrase| [Text::COPIED, Text::LINK_COPIED].contains(&report.key);
        match &self.dialog.screen()?.state {
            // After a failure it waits for the player, whose retry clears the report.
            _ if self.dialog.lacks_code => {
                self.dialog.report.is_none().then_some(Task::LoadRareCode)
            }
            _ if self.dialog.slow_action.is_some() => Some(work),
            State::Backup(backup) if backup.percent_done().is_some() => Some(work),
            State::Replay(replay) => replay.task(),
            State::Review(review) => review.task(),
            State::Backup(backup) => backup.task(),
            _ if self.dialog.report.as_ref().is_some_and(tells_of_copy) => {
                Some(Task::Wait { timer: Timer::Report, milliseconds: COPIED_MS })
            }
            State::Learning(learning) => learning.task(),
            _ => None,
        }
    }

    pub(super) fn report(&mut self, phrase: Phrase) {
        self.dialog.report = Some(phrase);
    }

    fn start_from_menu(&mut self, game: Game, world: &dyn World) {
        self.close_dialog();
        self.switch_to(self.attempt(game, Asked::Again, world), world);
    }

    /// A position that was set up is practice. A save of the original is the player's own game.
    pub(super) fn play_position(&mut self, Start { board, score }: Start, world: &dyn World) {
        self.close_dialog();
        let seed = random_seed(world);
        let saved = match score {
            Some(score) => {
                let game = Game::taken_over(board, score, seed);
                self.taken_over_before(&game)
                    .unwrap_or_else(|| self.identify(game, Kind::Own, world))
            }
            None => {
                self.identify(Game::set_up(self.game().rules(), board, seed), Kind::Untried, world)
            }
        };
        self.switch_to(saved, world);
    }

    /// Puts a screen's copy of a game on the board, at the copy's cursor.
    ///
    /// Unless a saved game stands just there, it is practice. Short of the end it is also undo by
    /// another name, and is marked so.
    pub(super) fn play_on(
        &mut self,
        SavedGame { id, kind, mut game, .. }: SavedGame,
        world: &dyn World,
    ) {
        self.close_dialog();
        let saved =
            if kind == Kind::Watching { self.store.find(&game) } else { self.store.game(id) };
        let saved = saved.filter(|saved| saved.game.position() == game.position());
        let saved = saved.unwrap_or_else(|| {
            if kind != Kind::Watching || game.next_move().is_some() {
                game.add_help(Help::Undo);
            }
            game.forget_redo();
            self.identify(game, Kind::Untried, world)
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

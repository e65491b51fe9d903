use super::analysis::{self, Analysis, line};
use super::drills::form::{self, DrillForm};
use super::drills::practice;
use super::game_copy::GameCopy;
use super::message::Message;
use super::screen::Screen;
use super::set_up::{self, SetUp};
use super::{backup, learn, share, starting};
use crate::app::context::Context;
use crate::app::cue::Cue;
use crate::app::effect::Effect;
use crate::app::page::{Page, Pick, Subject};
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::settings::{Setting, Switch};
use crate::app::task::{Task, Timer};
use crate::board::Tile;

/// How long "Copied" stays. Any other report stays until the next message.
const COPIED_MS: u32 = 2500;

#[derive(Default)]
pub struct Dialog {
    /// The one on show is last. It is empty while the dialog is closed.
    screens: Vec<Screen>,
    /// A line at the foot of the page that says how the last action went.
    pub report: Option<Phrase>,
    /// A position that the player has edited and not played. It outlasts its page and the dialog.
    unplayed_set_up: Option<Box<SetUp>>,
}

impl Dialog {
    pub fn is_open(&self) -> bool {
        !self.screens.is_empty()
    }

    pub fn depth(&self) -> usize {
        self.screens.len()
    }

    /// The screen on show.
    pub fn screen(&self) -> Option<&Screen> {
        self.screens.last()
    }

    pub fn page(&self) -> Option<Page> {
        self.screen().map(Screen::page)
    }

    /// Whether the page is on show, or lies under the one that is.
    pub fn has(&self, page: Page) -> bool {
        self.screens.iter().any(|screen| screen.page() == page)
    }

    /// Opens a page on top of the others, unless it cannot be shown.
    pub fn open(&mut self, page: Page, play: &mut Play, cx: &mut Context) {
        match can_show(page, play).then(|| Screen::open(page, play, cx)).flatten() {
            Some(Screen::SetUp(fresh)) => {
                self.push(Screen::SetUp(self.unplayed_set_up.clone().unwrap_or(fresh)), play, cx);
            }
            Some(screen) => self.push(screen, play, cx),
            None => play.set_dialog_open(self.is_open(), cx),
        }
    }

    pub fn push(&mut self, screen: Screen, play: &mut Play, cx: &mut Context) {
        self.screens.push(match screen {
            Screen::Analysis(subject, mut analysis) if play.config.features.coach => {
                if play.would_be_first_help(analysis.copy.id, &analysis.copy.game) {
                    Screen::BeforeAnalysis(subject, analysis)
                } else {
                    play.mark_analysed(analysis.copy.id, &analysis.copy.game, cx);
                    analysis.has_coach = true;
                    Screen::Analysis(subject, analysis)
                }
            }
            other => other,
        });
        self.announce_page(play, cx);
    }

    pub fn pop(&mut self, play: &mut Play, cx: &mut Context) {
        if self.screens.pop().is_some() {
            self.announce_page(play, cx);
        }
    }

    pub fn close(&mut self, play: &mut Play, cx: &mut Context) {
        self.clear();
        play.set_dialog_open(false, cx);
    }

    /// Drops every screen without telling `play`. The caller uncovers the board or opens another page.
    pub fn clear(&mut self) {
        self.screens.clear();
        self.report = None;
    }

    /// Turns back from pages that can no longer be shown, such as one about a deleted game.
    pub fn close_unavailable_pages(&mut self, play: &mut Play, cx: &mut Context) {
        let has_lost_coach = |screen: &Screen, play: &Play| matches!(screen, Screen::Analysis(_, it) if it.has_coach && !play.config.features.coach);
        while self.screen().is_some_and(|it| !can_show(it.page(), play) || has_lost_coach(it, play))
        {
            self.pop(play, cx);
        }
    }

    fn announce_page(&mut self, play: &mut Play, cx: &mut Context) {
        self.report = None;
        play.set_dialog_open(self.is_open(), cx);
        cx.effects.push(Effect::PageChanged);
    }

    pub fn update(&mut self, message: Message, play: &mut Play, cx: &mut Context) {
        // The coach's answers come many times a second, and must not hide what the player has just been told.
        if !message.is_from_coach() {
            self.report = None;
        }
        let Some(screen) = self.screens.last_mut() else { return };
        match (message, screen) {
            (Message::Open(page), _) => self.open(page, play, cx),
            (Message::Set(setting), _) => change_setting(setting, play, cx),
            (Message::ClearReport, _) => {}

            (Message::Statistics(selection), Screen::Statistics(shown)) => *shown = selection,
            (Message::Choose(variant), _) => play.choose_variant(variant, cx),
            (Message::Resume(id), _) => starting::resume(id, play, cx),
            (Message::PlayDaily, _) => starting::play_daily(play, cx),
            (Message::RaceAgain, _) => starting::race_again(play, cx),
            (Message::NewGame, _) => starting::new_game(play, cx),
            (Message::NewGameToWatch, _) => play.press_new_game(cx),
            (Message::PlayOn, Screen::Analysis(_, analysis)) => {
                starting::play_on(analysis, play, cx)
            }

            (Message::Analyse, Screen::BeforeAnalysis(..)) => self.accept_help(play, cx),
            (Message::Analyse, Screen::SetUp(set_up)) => {
                if let Some(start) = set_up.update(set_up::Message::Play, cx.world) {
                    let position = line::position(play.game().rules(), start.board);
                    self.push_unsaved(Analysis::from_end(GameCopy::watched(position)), play, cx);
                }
            }
            (Message::Analyse, Screen::Drill(practice)) => {
                let attempt = GameCopy::watched(practice.attempt.clone());
                let analysis =
                    Analysis::from_end_on(practice.drill.terms_on(&practice.drill.board), attempt);
                self.push_unsaved(analysis, play, cx);
            }
            (Message::EditDrill(drill), _) => {
                self.push(
                    Screen::DrillForm(Box::new(DrillForm::new(*drill, &play.library))),
                    play,
                    cx,
                );
            }
            (Message::ShowQrCode(link), _) => self.push(Screen::QrCode(link), play, cx),
            (Message::Appraised(appraisal), Screen::Analysis(_, analysis)) => {
                analysis.update(analysis::Message::Appraised(appraisal), play, cx);
            }
            (Message::Appraised(appraisal), Screen::Drill(practice)) => {
                practice.update(practice::Message::Appraised(appraisal), play, cx);
            }
            (Message::CoachFailed(cause), Screen::Analysis(_, analysis)) => {
                analysis.failure = Some(cause)
            }
            (Message::CoachFailed(cause), Screen::Drill(practice)) => {
                practice.failure = Some(cause)
            }

            (Message::Analysis(message), Screen::Analysis(_, analysis)) => {
                let was_done = analysis.judging.is_done();
                analysis.update(message, play, cx);
                if analysis.judging.is_done() && !was_done {
                    learn::save_findings(analysis, play, cx);
                }
            }
            (Message::Drill(message), Screen::Drill(practice)) => {
                practice.update(message, play, cx)
            }
            (Message::DrillForm(message), Screen::DrillForm(form)) => {
                let is_finished = form.update(&message, &mut play.library, cx.world.now());
                let drill = Page::Drill(form.drill.id());
                if is_finished {
                    self.pop(play, cx);
                }
                if message == form::Message::Start {
                    self.open(drill, play, cx);
                }
            }
            (Message::Backup(message), Screen::Backup(backup)) => {
                self.report = backup.update(message, play, cx);
            }
            (Message::Daily(message), Screen::Today(calendar)) => calendar.update(message),
            (Message::History(message), Screen::History(history)) => {
                self.report = history.update(message, play, cx.world.now());
            }
            (Message::Learn(message), Screen::Exercise(learning)) => {
                let has_run_out = learning.update(message, play, cx).is_break();
                if has_run_out {
                    self.pop(play, cx);
                }
            }
            (Message::SetUp(message), Screen::SetUp(set_up)) => {
                let is_edit = !matches!(message, set_up::Message::Brush(_));
                let start = set_up.update(message, cx.world);
                if is_edit {
                    self.unplayed_set_up = start.is_none().then(|| set_up.clone());
                }
                if let Some(start) = start {
                    starting::play_position(start, play, cx);
                }
            }
            (Message::Share(message), _) => self.report = share::update(message, play, cx),

            // The message was for a screen that has been closed since.
            _ => {}
        }
    }

    /// Opens the analysis of a game that is not saved.
    fn push_unsaved(&mut self, analysis: Analysis, play: &mut Play, cx: &mut Context) {
        self.push(Screen::Analysis(Subject::Unsaved, Box::new(analysis)), play, cx);
    }

    /// Replaces the question before an analysis with that analysis.
    fn accept_help(&mut self, play: &mut Play, cx: &mut Context) {
        if let Some(Screen::BeforeAnalysis(subject, analysis)) = self.screens.pop() {
            play.mark_analysed(analysis.copy.id, &analysis.copy.game, cx);
            self.push(Screen::Analysis(subject, analysis), play, cx);
        }
    }

    /// Imports files that were dropped on the game, whichever page is on show.
    pub fn import(&mut self, files: Vec<backup::PickedFile>, play: &mut Play, cx: &mut Context) {
        if self.page() != Some(Page::Backup) {
            self.open(Page::Backup, play, cx);
        }
        self.update(Message::Backup(backup::Message::FilesPicked(files)), play, cx);
    }

    pub fn tasks(&self, play: &Play) -> Vec<Task> {
        let mut tasks = Vec::new();
        // A paused game ignores the screens' messages, so their work waits for the end of the pause.
        if !play.is_paused() {
            tasks.extend(self.screen().map(|screen| screen.tasks(play)).unwrap_or_default());
            let key = self.report.as_ref().map(|report| report.key);
            if matches!(key, Some(Text::COPIED | Text::LINK_COPIED)) {
                tasks.push(Task::Wait { timer: Timer::ClearReport, milliseconds: COPIED_MS });
            }
        }
        if self.has(Page::Exercise(Pick::Link)) {
            tasks.push(Task::KeepPuzzleLink);
        }
        if let Some(Screen::Exercise(learning)) = self.screen().filter(|_| play.config.is_site) {
            tasks.extend(learning.place().map(|place| Task::KeepPlace(place.to_string())));
        }
        if self.is_open() && play.config.page_keys {
            tasks.push(Task::CatchBack { depth: self.depth(), is_site: play.config.is_site });
        }
        tasks
    }
}

fn can_show(page: Page, play: &Play) -> bool {
    match page {
        Page::Share(Subject::Saved(id)) => play.library.variant_of(id).is_some(),
        // Even with sharing switched off, this page is the way to copy a game that cannot be saved.
        Page::Share(Subject::Current) => true,
        Page::Challenge => play.race_result().is_some(),
        _ => play.offers(page),
    }
}

fn change_setting(setting: Setting, play: &mut Play, cx: &mut Context) {
    play.library.set_settings(&play.settings().with(setting), cx.world.now());
    // iOS starts sound only during a tap, and this tap may be the last before all the swipes.
    if setting == Setting::Switch(Switch::Sound, true) && !play.config.muted {
        cx.effects.push(Effect::Sound(Cue::Merge(Tile::FOUR)));
    }
}

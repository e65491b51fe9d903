//! The export file, and whatever a player brings back: an export, a record or a replay link.

use super::State;
use super::set_up::Start;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::attempts::Asked;
use crate::app::tasks::Task;
use crate::app::{Effect, Model, World, options};
use crate::game::{Record, RecordError};
use crate::store::{Import, ImportError, Kind, Store};

/// A longer text, in bytes, is read only once its progress bar is on show.
const QUICK_TEXT: usize = 15_000;
/// With more characters saved, the same goes for an export.
const QUICK_EXPORT: usize = 200_000;

#[derive(Default)]
pub struct Backup {
    pub pasted: String,
    /// Set until a picked file's text has come. It goes up if another is picked meanwhile.
    reading: Option<u32>,
    work: Option<Work>,
}

/// What is done in steps, with a progress bar. Nothing changes before the last.
pub enum Work {
    Export,
    Read(String),
    Check(Box<Import>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Export,
    Paste(String),
    ImportPasted,
    /// A file was picked that has this many bytes.
    FilePicked(u64),
    /// `None` if it could not be read.
    FileRead(Option<String>),
}

/// What the screen needs the rest of the model for.
pub enum Request {
    Export,
    Import(String),
    Refuse(Phrase),
}

impl Backup {
    pub fn task(&self) -> Option<Task> {
        self.reading.map(Task::ReadFile)
    }

    pub fn percent_done(&self) -> Option<u64> {
        Some(match self.work.as_ref()? {
            Work::Export | Work::Read(_) => 0,
            Work::Check(import) => import.percent_done(),
        })
    }

    pub(super) fn take_work(&mut self) -> Option<Work> {
        self.work.take()
    }

    pub fn update(&mut self, message: Message) -> Option<Request> {
        match message {
            Message::Export => return Some(Request::Export),
            Message::Paste(text) => self.pasted = text,
            Message::ImportPasted => return Some(Request::Import(self.pasted.clone())),
            Message::FilePicked(bytes) if bytes > Store::IMPORT_LIMIT as u64 => {
                return Some(Request::Refuse(ImportError::TooLong.into()));
            }
            Message::FilePicked(_) => *self.reading.get_or_insert(0) += 1,
            Message::FileRead(text) => {
                self.reading = None;
                let unreadable = || Request::Refuse(Phrase::new(Text::IMPORT_UNREADABLE));
                return Some(text.map_or_else(unreadable, Request::Import));
            }
        }
        None
    }
}

impl Model {
    pub(super) fn transfer(&mut self, request: Request, world: &dyn World) {
        match request {
            Request::Export if self.store.mirror.size() > QUICK_EXPORT => {
                self.put_off(Work::Export)
            }
            Request::Export => self.work(Work::Export, world),
            Request::Import(text) if text.len() > QUICK_TEXT => self.put_off(Work::Read(text)),
            Request::Import(text) => self.work(Work::Read(text), world),
            Request::Refuse(phrase) => self.report(phrase),
        }
    }

    fn put_off(&mut self, work: Work) {
        if let Some(State::Backup(backup)) = self.dialog.screens.last_mut().map(|it| &mut it.state)
        {
            backup.work = Some(work);
        }
    }

    pub(super) fn work(&mut self, work: Work, world: &dyn World) {
        let outcome = match work {
            Work::Export => {
                let name = format!("2048-{}.txt", world.today());
                return self.effects.push(Effect::Download { name, text: self.store.export() });
            }
            Work::Read(text) => match self.store.begin_import(&text) {
                Ok(import) if text.len() > QUICK_TEXT => {
                    return self.put_off(Work::Check(Box::new(import)));
                }
                Ok(import) => self.check(Box::new(import), world),
                Err(ImportError::NotAnExport) => self.import_one_game(&text, world),
                Err(error) => Err(error.into()),
            },
            Work::Check(import) => self.check(import, world),
        };
        if let Err(fault) = outcome {
            self.report(fault);
        }
    }

    fn check(&mut self, mut import: Box<Import>, world: &dyn World) -> Result<(), Phrase> {
        if !import.check_some()? {
            self.put_off(Work::Check(import));
            return Ok(());
        }
        // The store must know which game is on the board, to leave it there.
        self.claim();
        let bookmark = self.bookmark();
        let before = self.store.clone();
        let games = self.store.finish_import(&import)?;
        self.follow(bookmark);
        if self.current.kind != Kind::Watching && self.store.variant_of(self.current.id).is_none() {
            // The other device has deleted or dropped the game on the board. It stays, uncounted.
            self.switch_to(self.identify(self.game().clone(), Kind::Untried, world), world);
        }
        let report = match games {
            0 if self.store.has_same_progress(&before) => Text::IMPORTED_NONE,
            0 => Text::IMPORTED_PROGRESS,
            _ => Text::IMPORTED,
        };
        self.report(Phrase::new(report).number("count", games as u64));
        Ok(())
    }

    fn import_one_game(&mut self, text: &str, world: &dyn World) -> Result<(), Phrase> {
        if let Some(start) = Start::of_original(text, world) {
            self.play_position(start?, world);
            return Ok(());
        }
        let game = match Record::find(text) {
            Ok(record) => options::game(&record.to_string())?,
            // Every record starts with this, for the high bits of its version.
            Err(error)
                if error == RecordError::Several
                    || text.contains("=A")
                    || text.trim_start().starts_with('A') =>
            {
                return Err(error.into());
            }
            Err(_) => return Err(ImportError::NotAnExport.into()),
        };
        self.close_dialog();
        if text.contains("challenge=") {
            self.switch_to(self.attempt(game.again(), Asked::Challenge, world), world);
            self.race_against(game, true);
        } else {
            self.switch_to(self.recognise(game, world), world);
        }
        Ok(())
    }
}

impl From<ImportError> for Phrase {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::TooLong => {
                Self::new(Text::IMPORT_TOO_LONG).number("limit", Store::IMPORT_LIMIT as u64)
            }
            ImportError::NotAnExport => Self::new(Text::IMPORT_UNKNOWN),
            ImportError::Newer => Self::new(Text::IMPORT_NEWER),
            ImportError::CutShort => Self::new(Text::IMPORT_CUT_SHORT),
            ImportError::Damaged(name) => Self::new(Text::IMPORT_DAMAGED).quoting(&name),
            ImportError::NoRoom => Self::new(Text::IMPORT_NO_ROOM),
        }
    }
}

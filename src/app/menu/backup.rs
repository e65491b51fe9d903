//! The export file, and whatever a player brings back: an export, a record or a replay link.

use crate::app::phrase::{Phrase, Text};
use crate::app::tasks::Task;
use crate::app::{Effect, Model, World, options};
use crate::game::base64url::visible;
use crate::store::{ImportError, Store};

#[derive(Default)]
pub struct Backup {
    pub pasted: String,
    /// Set until a picked file's text has come. It goes up if another is picked meanwhile.
    reading: Option<u32>,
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
            Request::Export => {
                let name = format!("2048-{}.txt", world.today());
                self.effects.push(Effect::Download { name, text: self.store.export() });
            }
            Request::Import(text) => self.import(&text, world),
            Request::Refuse(phrase) => self.report(phrase),
        }
    }

    fn import(&mut self, text: &str, world: &dyn World) {
        let bookmark = self.bookmark();
        match self.store.import(text) {
            Ok(games) => {
                self.follow(bookmark, world);
                self.report(Phrase::new(Text::IMPORTED).number("count", games as u64));
            }
            Err(ImportError::NotAnExport) => self.import_one_game(text, world),
            Err(error) => self.report(error.into()),
        }
    }

    fn import_one_game(&mut self, text: &str, world: &dyn World) {
        let unwrapped: String = visible(text).collect();
        let record = unwrapped.rsplit("#record=").next().unwrap_or_default();
        match options::game(record) {
            Ok(game) => {
                self.close_dialog();
                self.load(game, world);
            }
            // Every record starts with this, for the high bits of its version.
            Err(_) if !record.starts_with('A') => self.report(ImportError::NotAnExport.into()),
            Err(fault) => self.report(fault),
        }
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

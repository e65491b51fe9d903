//! The export file, and whatever a player brings back: an export, a record or a replay link.

use super::{Context, Effect};
use crate::app::config;
use crate::app::phrase::Phrase;
use crate::store::{ImportError, Store};

pub enum Imported {
    /// A single game, to be opened.
    Game(String),
    Report(Phrase),
}

pub fn export(context: &Context) -> Effect {
    Effect::Download { name: format!("2048-{}.txt", context.today), text: context.store.export() }
}

pub fn check_length(bytes: u64) -> Result<(), Phrase> {
    if bytes > Store::IMPORT_LIMIT as u64 { Err(ImportError::TooLong.into()) } else { Ok(()) }
}

pub fn import(store: &mut Store, text: &str) -> Imported {
    match store.import(text) {
        Ok(games) => Imported::Report(Phrase::new("imported").number("count", games as u64)),
        Err(ImportError::NotAnExport) => {
            let unwrapped: String = crate::text::visible(text).collect();
            let record = unwrapped.rsplit("#record=").next().unwrap_or_default();
            match config::game(record) {
                Ok(_) => Imported::Game(record.to_owned()),
                // Every record starts with this, for the high bits of its version.
                Err(_) if !record.starts_with('A') => {
                    Imported::Report(ImportError::NotAnExport.into())
                }
                Err(fault) => Imported::Report(fault),
            }
        }
        Err(error) => Imported::Report(error.into()),
    }
}

impl From<ImportError> for Phrase {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::TooLong => {
                Self::new("import-too-long").number("limit", Store::IMPORT_LIMIT as u64)
            }
            ImportError::NotAnExport => Self::new("import-unknown"),
            ImportError::Newer => Self::new("import-newer"),
            ImportError::CutShort => Self::new("import-cut-short"),
            ImportError::Damaged(name) => Self::new("import-damaged").quoting(&name),
            ImportError::NoRoom => Self::new("import-no-room"),
        }
    }
}

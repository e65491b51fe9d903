//! What an import did, and how that is put into words.

use crate::app::phrase::{Phrase, Text};
use crate::library::{GameId, ImportError, Imported};

#[derive(Default)]
pub struct Outcome {
    /// The games of the replays and records, whether they were new or not.
    pub games: Vec<GameId>,
    /// How many of those History had already.
    pub(super) known: u64,
    pub(super) imported: Imported,
    /// Whether any file or text was good, even if the library had all of it already.
    pub(super) has_accepted: bool,
    pub(super) refusals: Vec<Refusal>,
}

/// A file, or a replay in a text, that was not imported.
pub struct Refusal {
    pub name: String,
    pub cause: Phrase,
}

impl Outcome {
    pub(super) fn add(&mut self, more: Imported) {
        self.imported.added += more.added;
        self.imported.changed += more.changed;
        self.imported.removed += more.removed;
        self.imported.skipped += more.skipped;
        self.imported.has_progress |= more.has_progress;
    }

    /// The refusals to list on the page. If all that came was one bad file, the report says it instead.
    pub fn listed_refusals(&self) -> &[Refusal] {
        if self.has_accepted || self.refusals.len() > 1 { &self.refusals } else { &[] }
    }

    /// Whether the page has more to show than the report.
    pub fn has_details(&self) -> bool {
        !self.games.is_empty() || !self.listed_refusals().is_empty()
    }

    /// `None` if a game has been opened, which needs no words.
    pub(super) fn report(&self) -> Option<Phrase> {
        let refused = self.listed_refusals().len() as u64;
        if refused == 0 && !self.has_accepted {
            return self.refusals.first().map(|refusal| refusal.cause.clone());
        }
        let Imported { added, changed, removed, skipped, has_progress } = self.imported;
        let text = match (added, changed + removed) {
            _ if skipped > 0 => Text::IMPORTED_PARTLY,
            (_, 1..) => Text::IMPORTED_CHANGES,
            _ if refused > 0 || self.known > 0 && added > 0 => Text::IMPORTED_SOME,
            (1.., _) => Text::IMPORTED,
            _ if has_progress => Text::IMPORTED_PROGRESS,
            _ if self.known > 0 => Text::IMPORTED_BEFORE,
            _ => Text::IMPORTED_NONE,
        };
        let phrase = Phrase::new(text).number("count", added).number("changed", changed);
        let phrase = phrase.number("removed", removed).number("skipped", skipped);
        Some(phrase.number("known", self.known).number("refused", refused))
    }
}

impl From<ImportError> for Phrase {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::TooLong(limit) => {
                Self::new(Text::IMPORT_TOO_LONG).number("limit", limit as u64)
            }
            ImportError::NotAnExport => Self::new(Text::IMPORT_UNKNOWN),
            ImportError::Newer => Self::new(Text::IMPORT_NEWER),
            ImportError::CutShort => Self::new(Text::IMPORT_CUT_SHORT),
            ImportError::Damaged(name) => Self::new(Text::IMPORT_DAMAGED).quoting(&name),
            ImportError::Several => Self::new(Text::IMPORT_SEVERAL),
        }
    }
}

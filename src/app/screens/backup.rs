//! The Export and import page. It imports an export, a record or a link.

use super::set_up::Start;
use super::starting;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::links::{ANSWER_TO, Side};
use crate::app::options;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::task::{PAINT_MS, Task, Timer};
use crate::game::{Record, RecordError};
use crate::library::{Export, Health, IMPORT_LIMIT, Import, ImportError, Imported, Kind};

/// A text of more bytes than this is slow to read, so a progress bar is painted first.
const QUICK_IMPORT_BYTES: usize = 15_000;

#[derive(Default)]
pub struct Backup {
    /// What is in the text field.
    pub pasted: String,
    /// While a picked file is being read, how many have been picked so far.
    reading_file: Option<u32>,
    next_step: Option<Step>,
}

/// Slow work is done in steps, with a frame painted between them.
enum Step {
    Export(Export),
    Read(String),
    Import(Box<Import>),
    /// The report waits until storage has all that was imported.
    Report(Imported),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Export,
    Paste(String),
    ImportPasted,
    FilePicked {
        bytes: u64,
    },
    /// `None` if it could not be read.
    FileRead(Option<String>),
    /// The progress bar has been painted, so the next step can run.
    Step,
}

impl Backup {
    pub fn task(&self) -> Option<Task> {
        match self.next_step {
            Some(_) => Some(Task::Wait { timer: Timer::BackupStep, milliseconds: PAINT_MS }),
            None => self.reading_file.map(Task::ReadFile),
        }
    }

    /// `None` unless slow work is under way.
    pub fn percent_done(&self) -> Option<u64> {
        Some(match self.next_step.as_ref()? {
            Step::Export(export) => export.percent_done(),
            Step::Read(_) => 0,
            Step::Import(import) => import.percent_done(),
            Step::Report(_) => 100,
        })
    }

    /// Returns what to report to the player.
    pub fn update(
        &mut self,
        message: Message,
        play: &mut Play,
        cx: &mut Context,
    ) -> Option<Phrase> {
        let step = match message {
            Message::Export => Step::Export(Export::new(&play.library)),
            Message::ImportPasted => Step::Read(self.pasted.clone()),
            Message::Paste(text) => {
                self.pasted = text;
                return None;
            }
            Message::FilePicked { bytes } if bytes > IMPORT_LIMIT as u64 => {
                return Some(ImportError::TooLong(IMPORT_LIMIT).into());
            }
            Message::FilePicked { .. } => {
                *self.reading_file.get_or_insert(0) += 1;
                return None;
            }
            Message::FileRead(text) => {
                self.reading_file = None;
                let Some(text) = text else { return Some(Phrase::new(Text::IMPORT_UNREADABLE)) };
                Step::Read(text)
            }
            Message::Step => {
                let step = self.next_step.take()?;
                return self.run(step, play, cx);
            }
        };
        if matches!(&step, Step::Read(text) if text.len() > QUICK_IMPORT_BYTES) {
            return self.go_on_with(step);
        }
        self.run(step, play, cx)
    }

    fn go_on_with(&mut self, step: Step) -> Option<Phrase> {
        self.next_step = Some(step);
        None
    }

    fn run(&mut self, step: Step, play: &mut Play, cx: &mut Context) -> Option<Phrase> {
        self.next_step = None;
        let is_storage_busy = cx.world.storage().health() == Health::Saving;
        match step {
            Step::Export(mut export) => {
                let Some(text) = export.step(&play.library) else {
                    return self.go_on_with(Step::Export(export));
                };
                let name = format!("2048-{}.txt", cx.world.today());
                cx.effects.push(Effect::Download { name, text });
                None
            }
            Step::Read(text) => match Import::new(&text, &play.library) {
                Ok(import) => self.run(Step::Import(Box::new(import)), play, cx),
                Err(ImportError::NotAnExport) => open_one_game(&text, play, cx).err(),
                Err(error) => Some(error.into()),
            },
            // Waiting for storage keeps the unwritten rows from piling up in memory.
            step if is_storage_busy => self.go_on_with(step),
            Step::Import(mut import) => match import_some(&mut import, play, cx) {
                Ok(Some(imported)) => self.go_on_with(Step::Report(imported)),
                Ok(None) => self.go_on_with(Step::Import(import)),
                Err(error) => Some(error.into()),
            },
            Step::Report(imported) => Some(imported.into()),
        }
    }
}

fn import_some(
    import: &mut Import,
    play: &mut Play,
    cx: &mut Context,
) -> Result<Option<Imported>, ImportError> {
    // The library must know which game is on the board, to leave it there.
    play.remember_current(cx);
    let snapshot = play.snapshot();
    let imported = import.step(&mut play.library, cx.world.now())?;
    play.follow_changes(snapshot, cx);
    if play.on_board.id().is_some_and(|id| play.library.variant_of(id).is_none()) {
        // The other device has deleted the game on the board. It stays, as practice.
        play.switch_to(play.new_saved_game(play.game().clone(), Kind::Practice, cx), cx);
    }
    Ok(imported)
}

/// Opens a record, a replay link, a challenge link or a save of the original 2048.
fn open_one_game(text: &str, play: &mut Play, cx: &mut Context) -> Result<(), Phrase> {
    if let Some(start) = Start::of_original(text, cx.world) {
        starting::play_position(start?, play, cx);
        return Ok(());
    }
    // Every record starts with an A, alone or after the `=` in a link.
    let looks_like_record = text.contains("=A") || text.trim_start().starts_with('A');
    let game = match Record::find(text) {
        Ok(record) => options::game(&record.to_string())?,
        Err(error) if looks_like_record || error == RecordError::Several => {
            return Err(error.into());
        }
        Err(_) => return Err(ImportError::NotAnExport.into()),
    };
    if text.contains("challenge=") {
        let sent = text.split_once(ANSWER_TO).and_then(|(_, side)| Side::read(side));
        starting::open_challenge(game, sent, play, cx);
    } else {
        starting::open_record(game, play, cx);
    }
    Ok(())
}

impl From<Imported> for Phrase {
    fn from(Imported { added, changed, removed, skipped, has_progress }: Imported) -> Self {
        let text = match (added, changed + removed) {
            _ if skipped > 0 => Text::IMPORTED_PARTLY,
            (0, 0) if has_progress => Text::IMPORTED_PROGRESS,
            (0, 0) => Text::IMPORTED_NONE,
            (_, 0) => Text::IMPORTED,
            _ => Text::IMPORTED_CHANGES,
        };
        let phrase = Self::new(text).number("count", added).number("changed", changed);
        phrase.number("removed", removed).number("skipped", skipped)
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

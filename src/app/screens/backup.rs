//! The Export and import page. It imports an export, a record or a link.

use super::set_up::Start;
use super::starting;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::options;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::{Play, Route};
use crate::app::task::{PAINT_MS, Task, Timer};
use crate::game::{Record, RecordError};
use crate::store::{Import, ImportError, Kind, Store};

/// A text of more bytes than this is slow to import, so a progress bar is painted first.
const QUICK_IMPORT_BYTES: usize = 15_000;
/// The same goes for an export, when more characters than this are saved.
const QUICK_EXPORT_SIZE: usize = 200_000;

#[derive(Default)]
pub struct Backup {
    /// What is in the text field.
    pub pasted: String,
    /// While a picked file is being read, how many have been picked so far.
    reading_file: Option<u32>,
    next_step: Option<Step>,
}

/// Slow work is done in steps, with a frame painted between them. Nothing is saved before the last.
enum Step {
    Export,
    Read(String),
    Check(Box<Import>),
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
            Step::Export | Step::Read(_) => 0,
            Step::Check(import) => import.percent_done(),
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
            Message::Export => Step::Export,
            Message::ImportPasted => Step::Read(self.pasted.clone()),
            Message::Paste(text) => {
                self.pasted = text;
                return None;
            }
            Message::FilePicked { bytes } if bytes > Store::IMPORT_LIMIT as u64 => {
                return Some(ImportError::TooLong.into());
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
        self.run_or_schedule(step, play, cx)
    }

    fn run_or_schedule(&mut self, step: Step, play: &mut Play, cx: &mut Context) -> Option<Phrase> {
        let is_slow = match &step {
            Step::Export => play.store.mirror.size() > QUICK_EXPORT_SIZE,
            Step::Read(text) => text.len() > QUICK_IMPORT_BYTES,
            Step::Check(_) => true,
        };
        if is_slow {
            self.next_step = Some(step);
            return None;
        }
        self.run(step, play, cx)
    }

    fn run(&mut self, step: Step, play: &mut Play, cx: &mut Context) -> Option<Phrase> {
        match step {
            Step::Export => {
                let name = format!("2048-{}.txt", cx.world.today());
                cx.effects.push(Effect::Download { name, text: play.store.export() });
                None
            }
            Step::Read(text) => match play.store.begin_import(&text) {
                Ok(import) if text.len() > QUICK_IMPORT_BYTES => {
                    self.run_or_schedule(Step::Check(Box::new(import)), play, cx)
                }
                Ok(import) => self.run(Step::Check(Box::new(import)), play, cx),
                Err(ImportError::NotAnExport) => open_one_game(&text, play, cx).err(),
                Err(error) => Some(error.into()),
            },
            Step::Check(mut import) => match import.check_some() {
                Ok(true) => Some(merge(&import, play, cx).unwrap_or_else(Phrase::from)),
                Ok(false) => self.run_or_schedule(Step::Check(import), play, cx),
                Err(error) => Some(error.into()),
            },
        }
    }
}

/// Merges a checked export into the store, and says what it brought.
fn merge(import: &Import, play: &mut Play, cx: &mut Context) -> Result<Phrase, ImportError> {
    // The store must know which game is on the board, to leave it there.
    play.remember_current();
    let (snapshot, store_before) = (play.snapshot(), play.store.clone());
    let games = play.store.finish_import(import)?;
    play.follow_changes(snapshot, cx);
    if play.on_board.id().is_some_and(|id| play.store.variant_of(id).is_none()) {
        // The other device has deleted or dropped the game on the board. It stays, as practice.
        play.switch_to(play.new_saved_game(play.game().clone(), Kind::Untried, cx), cx);
    }
    let report = match games {
        0 if play.store.has_same_progress(&store_before) => Text::IMPORTED_NONE,
        0 => Text::IMPORTED_PROGRESS,
        _ => Text::IMPORTED,
    };
    Ok(Phrase::new(report).number("count", games as u64))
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
        starting::race(game, Route::Challenge, play, cx);
    } else {
        starting::open_record(game, play, cx);
    }
    Ok(())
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

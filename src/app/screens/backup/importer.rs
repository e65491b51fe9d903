//! Imports files and pasted text, one after another. One that is refused does not stop the others.

use std::collections::VecDeque;

use super::outcome::{Outcome, Refusal};
use super::single_game;
use crate::app::context::Context;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::game::{Game, Record, vrs};
use crate::library::{GameEntry, Health, IMPORT_LIMIT, Import, ImportError, Imported, Kind};

/// A text of more bytes than this is slow to read, so a progress bar is painted first.
const QUICK_BYTES: usize = 15_000;

/// A file that the player has chosen or dropped. The model cannot hold a browser's `File`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PickedFile {
    /// `dom` finds the file by this.
    pub number: usize,
    pub name: String,
    pub bytes: u64,
}

#[derive(Default)]
pub struct Importer {
    queue: VecDeque<Job>,
    /// How many jobs have left the queue.
    finished: usize,
    outcome: Outcome,
}

struct Job {
    source: Source,
    work: Work,
}

/// Where a text came from.
#[derive(Clone, Default)]
struct Source {
    /// `None` for pasted text.
    file_name: Option<String>,
    /// Which of several replays in the text it is, counted from 1.
    part: Option<usize>,
}

impl Source {
    /// What the report calls it. That is nothing for one pasted text.
    fn label(&self) -> String {
        let name = self.file_name.as_deref().unwrap_or("");
        match self.part {
            Some(part) => format!("{} #{part}", title(name)).trim_start().to_owned(),
            None => name.to_owned(),
        }
    }

    fn game_name(&self) -> Option<String> {
        self.file_name.as_ref().map(|_| title(&self.label()).to_owned())
    }
}

enum Work {
    ReadFile(usize),
    ReadText(String),
    MergeExport(Box<Import>),
    Refuse(Phrase),
}

impl Importer {
    pub fn add_text(&mut self, text: String) {
        self.queue.push_back(Job { source: Source::default(), work: Work::ReadText(text) });
    }

    pub fn add_files(&mut self, files: Vec<PickedFile>) {
        for PickedFile { number, name, bytes } in files {
            let work = match bytes > IMPORT_LIMIT as u64 {
                true => Work::Refuse(ImportError::TooLong(IMPORT_LIMIT).into()),
                false => Work::ReadFile(number),
            };
            let source = Source { file_name: Some(name), part: None };
            self.queue.push_back(Job { source, work });
        }
    }

    /// The number of the file that it is waiting for.
    pub fn file_to_read(&self) -> Option<usize> {
        if let Work::ReadFile(number) = self.queue.front()?.work { Some(number) } else { None }
    }

    /// Takes the text of [`file_to_read`](Self::file_to_read), or `None` if that could not be read.
    pub fn take_file(&mut self, text: Option<String>) {
        if let Some(Job { work: work @ Work::ReadFile(_), .. }) = self.queue.front_mut() {
            *work = text.map_or(Work::Refuse(Phrase::new(Text::IMPORT_UNREADABLE)), Work::ReadText);
        }
    }

    pub fn is_next_step_quick(&self) -> bool {
        self.queue.front().is_some_and(|job| match &job.work {
            Work::ReadText(text) => text.len() <= QUICK_BYTES,
            Work::Refuse(_) => true,
            Work::ReadFile(_) | Work::MergeExport(_) => false,
        })
    }

    pub fn percent_done(&self) -> u64 {
        let of_first = match self.queue.front() {
            Some(Job { work: Work::MergeExport(import), .. }) => import.percent_done(),
            _ => 0,
        };
        let (finished, waiting) = (self.finished as u64, self.queue.len() as u64);
        (finished * 100 + of_first) / (finished + waiting).max(1)
    }

    /// Does some more. Returns the outcome once storage has all that was imported.
    pub fn step(&mut self, play: &mut Play, cx: &mut Context) -> Option<Outcome> {
        // Waiting for storage keeps the unwritten rows from piling up in memory.
        let is_storage_busy = cx.world.storage().health() == Health::Saving;
        let is_merging = matches!(self.queue.front(), Some(Job { work: Work::MergeExport(_), .. }));
        if is_storage_busy && (is_merging || self.outcome.has_accepted) {
            return None;
        }
        let Some(Job { source, work }) = self.queue.pop_front() else {
            return Some(std::mem::take(&mut self.outcome));
        };
        match self.work_on(&source, work, play, cx) {
            Ok(Some(work)) => self.queue.push_front(Job { source, work }),
            Ok(None) => self.finished += 1,
            Err(cause) => {
                self.outcome.refusals.push(Refusal { name: source.label(), cause });
                self.finished += 1;
            }
        }
        // If nothing was accepted, there is no write to wait for.
        (self.queue.is_empty() && !self.outcome.has_accepted)
            .then(|| std::mem::take(&mut self.outcome))
    }

    /// Returns what is left to do.
    fn work_on(
        &mut self,
        source: &Source,
        work: Work,
        play: &mut Play,
        cx: &mut Context,
    ) -> Result<Option<Work>, Phrase> {
        match work {
            Work::ReadFile(_) => Ok(Some(work)),
            Work::Refuse(cause) => Err(cause),
            Work::ReadText(text) => match Import::new(&text, &play.library) {
                Ok(import) => self.work_on(source, Work::MergeExport(Box::new(import)), play, cx),
                Err(ImportError::NotAnExport) => {
                    self.read_games(source, &text, play, cx).map(|()| None)
                }
                Err(error) => Err(error.into()),
            },
            Work::MergeExport(mut import) => {
                let imported = merge_some(&mut import, play, cx)?;
                self.outcome.has_accepted |= imported.is_some();
                self.outcome.add(imported.unwrap_or_default());
                Ok(imported.is_none().then_some(Work::MergeExport(import)))
            }
        }
    }

    /// Reads a text that is not an export.
    fn read_games(
        &mut self,
        source: &Source,
        text: &str,
        play: &mut Play,
        cx: &mut Context,
    ) -> Result<(), Phrase> {
        let replays = vrs::split(text);
        let is_only_job = self.finished == 0 && self.queue.is_empty();
        if replays.len() > 1 {
            // Each becomes a job of its own, so that each can be refused by itself.
            for (index, replay) in replays.into_iter().enumerate().rev() {
                let source = Source { part: Some(index + 1), ..source.clone() };
                self.queue.push_front(Job { source, work: Work::ReadText(replay.to_owned()) });
            }
        } else if replays.len() == 1 {
            self.keep(vrs::read(text)?, source, play, cx);
        } else if is_only_job {
            single_game::open(text, play, cx)?;
        } else {
            self.keep(single_game::find(text)?, source, play, cx);
        }
        Ok(())
    }

    /// Adds a game to History, unless it is there already. The game on the board stays.
    fn keep(&mut self, game: Game, source: &Source, play: &mut Play, cx: &mut Context) {
        let saved = play.find_or_adopt(game, cx);
        self.outcome.has_accepted = true;
        self.outcome.games.push(saved.id);
        let known = play.library.entry(saved.id).and_then(GameEntry::record);
        let brings_times =
            |known: &Record| saved.kind == Kind::Elsewhere && *known != saved.game.record();
        if known.as_ref().is_some_and(|known| !brings_times(known)) {
            self.outcome.known += 1;
        } else {
            let snapshot = play.snapshot();
            play.library.save(&saved, cx.world.now());
            play.follow_changes(snapshot, cx);
            let (added, changed) = (known.is_none().into(), known.is_some().into());
            self.outcome.add(Imported { added, changed, ..Imported::default() });
        }
        // A replay has no date and no player, so its file's name is all that tells it from the others.
        if let Some(name) = source.game_name().filter(|_| saved.kind == Kind::Elsewhere) {
            play.library.suggest_name(saved.id, &name);
        }
    }
}

fn title(file_name: &str) -> &str {
    file_name.strip_suffix(".vrs").or(file_name.strip_suffix(".txt")).unwrap_or(file_name)
}

fn merge_some(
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

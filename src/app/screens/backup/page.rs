use super::importer::{Importer, PickedFile};
use super::outcome::Outcome;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::phrase::Phrase;
use crate::app::play::Play;
use crate::app::task::{PAINT_MS, Task, Timer};
use crate::library::Export;

/// Slow work is done in steps, with a frame painted between them.
#[derive(Default)]
pub struct Backup {
    /// What is in the text field.
    pub pasted: String,
    /// What the last import did, once it has finished.
    pub outcome: Outcome,
    export: Option<Export>,
    importer: Option<Importer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Export,
    Paste(String),
    ImportPasted,
    FilesPicked(Vec<PickedFile>),
    /// `None` if it could not be read.
    FileRead(Option<String>),
    /// The progress bar has been painted, so the next step can run.
    Step,
}

impl Backup {
    pub fn task(&self) -> Option<Task> {
        let step = Task::Wait { timer: Timer::BackupStep, milliseconds: PAINT_MS };
        let file = self.importer.as_ref().and_then(Importer::file_to_read).map(Task::ReadFile);
        file.or(self.percent_done().map(|_| step))
    }

    /// `None` unless slow work is under way.
    pub fn percent_done(&self) -> Option<u64> {
        let of_export = || self.export.as_ref().map(Export::percent_done);
        self.importer.as_ref().map(Importer::percent_done).or_else(of_export)
    }

    /// Returns what to report to the player.
    pub fn update(
        &mut self,
        message: Message,
        play: &mut Play,
        cx: &mut Context,
    ) -> Option<Phrase> {
        match message {
            Message::Paste(text) => self.pasted = text,
            Message::Export => {
                self.export = Some(Export::new(&play.library));
                self.export_some(play, cx);
            }
            Message::ImportPasted => {
                self.importer.get_or_insert_default().add_text(self.pasted.clone());
                return self.import_if_quick(play, cx);
            }
            Message::FilesPicked(files) => {
                self.importer.get_or_insert_default().add_files(files);
                return self.import_if_quick(play, cx);
            }
            Message::FileRead(text) => {
                self.importer.as_mut()?.take_file(text);
                return self.import_if_quick(play, cx);
            }
            Message::Step if self.importer.is_some() => return self.import_some(play, cx),
            Message::Step => self.export_some(play, cx),
        }
        None
    }

    fn export_some(&mut self, play: &Play, cx: &mut Context) {
        if let Some(text) = self.export.as_mut().and_then(|export| export.step(&play.library)) {
            self.export = None;
            let name = format!("2048-{}.txt", cx.world.today());
            cx.effects.push(Effect::Download { name, bytes: text.into_bytes() });
        }
    }

    fn import_if_quick(&mut self, play: &mut Play, cx: &mut Context) -> Option<Phrase> {
        self.outcome = Outcome::default();
        self.importer.as_ref().filter(|importer| importer.is_next_step_quick())?;
        self.import_some(play, cx)
    }

    fn import_some(&mut self, play: &mut Play, cx: &mut Context) -> Option<Phrase> {
        self.outcome = self.importer.as_mut()?.step(play, cx)?;
        self.importer = None;
        self.outcome.report()
    }
}

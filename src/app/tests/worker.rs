//! The real coach and the real bank of puzzles, without a browser's worker around them.

use std::cell::RefCell;

use game_2048_coach::engine::Engine;
use game_2048_coach::question::WeightsFile;

use super::*;
use crate::app::screens::learn;
use crate::app::task::Task;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new());
}

pub fn bank_text() -> String {
    std::fs::read_to_string("www/coach/puzzles.tsv").unwrap()
}

pub fn load_weights(file: WeightsFile) {
    let bytes = std::fs::read(format!("www/coach/{}.bin", file.name())).unwrap();
    ENGINE.with_borrow_mut(|engine| assert!(engine.learn(file, &bytes)));
}

impl Tab<'_> {
    /// Does the work of the page and the worker, until none is left.
    pub(super) fn serve(&mut self) {
        while self.serve_once() {}
    }

    /// Returns whether there was work to do.
    pub(super) fn serve_once(&mut self) -> bool {
        let message = match self.model.tasks().into_iter().next() {
            Some(Task::LoadPuzzles { .. }) => {
                Menu::Learn(learn::Message::BankLoaded(Ok(bank_text()))).into()
            }
            Some(Task::Ask { asker, question, .. }) => {
                Message::from_answer(asker, Ok(ENGINE.with_borrow_mut(|it| it.answer(question))))
            }
            _ => return false,
        };
        self.send(message);
        true
    }
}

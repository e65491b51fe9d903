//! What the rare pages do: the review, learning, a contest, setting up a position, and export and
//! import.

use super::{Message, State};
use crate::app::{Model, World};

impl Model {
    pub(in crate::app) fn update_rare_page(&mut self, message: Message, world: &dyn World) {
        let Some(screen) = self.dialog.screens.last_mut() else { return };
        match (message, &mut screen.state) {
            (Message::PlayOn, State::Review(review)) => {
                if let Some(saved) = review.before_highlight() {
                    self.play_on(saved, world);
                }
            }
            (Message::Review(message), State::Review(review)) => {
                let was_done = review.is_done();
                review.update(message);
                if !was_done {
                    self.learn_from_review(world);
                }
            }
            (Message::Contest(message), _) => self.update_contest(message, world),
            (Message::Learn(message), _) => self.update_learning(message, world),
            (Message::SetUp(message), State::SetUp(set_up)) => {
                if let Some(start) = set_up.update(message, world) {
                    self.play_position(start, world);
                }
            }
            (Message::Backup(message), State::Backup(backup)) => {
                if let Some(request) = backup.update(message) {
                    self.transfer(request, world);
                }
            }
            (Message::Work, State::Backup(backup)) => {
                if let Some(work) = backup.take_work() {
                    self.work(work, world);
                }
            }
            _ => {}
        }
    }
}

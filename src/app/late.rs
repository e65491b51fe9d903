//! The parts of the update that a first game can start without.
//!
//! The build moves all code that is reached only through [`LATE_UPDATES`] into a second file. So
//! the rest of `app` records what is wanted, such as an open page or a hint, and calls none of it.

use super::assist::calls::CallError;
use super::{Model, World, assist, menu};

pub struct LateUpdates {
    pub menu: fn(&mut Model, menu::Message, &dyn World),
    pub assist: fn(&mut Model, assist::Message, &dyn World),
    /// Runs at the end of every update.
    pub finish: fn(&mut Model),
}

pub const LATE_UPDATES: LateUpdates =
    LateUpdates { menu: Model::update_menu, assist: Model::update_assist, finish };

fn finish(model: &mut Model) {
    if !model.config.coach {
        model.dismiss_coach(CallError::LeftOut);
    }
    model.prepare_screens();
}

impl Model {
    pub(super) fn needs_late_code(&self) -> bool {
        self.dialog.is_open() || self.assist.is_at_board() || !self.assist.calls.is_empty()
    }
}

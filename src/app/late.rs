//! The parts of the update that a first game can start without.
//!
//! The build moves all code that is reached only through [`LATE_UPDATES`] into a second file. So
//! the rest of `app` records what is wanted, such as an open page or a hint, and calls none of it.

use super::late_box::LateBox;
use super::play::motion::{self, Entrance};
use super::play::status::Notice;
use super::settings::Switch;
use super::{Command, Model, World, assist, menu};
use crate::game::Game;
use crate::store::Storage;

pub type MenuUpdate = fn(&mut Model, menu::Message, &dyn World);

/// For the [rare pages](menu::Page::is_rare), whose code comes later still.
pub const RARE_UPDATE: MenuUpdate = Model::update_rare_page;

pub struct LateUpdates {
    pub menu: fn(&mut Model, LateBox<menu::Message>, &dyn World),
    pub puts_off: fn(&mut Model, Command) -> bool,
    pub assist: fn(&mut Model, LateBox<assist::Message>, &dyn World),
    pub give_cues: fn(&mut Model, &[Entrance], &dyn World),
    pub backwards: fn(&Game) -> Vec<Entrance>,
    pub hear_of: fn(&mut Model, &str, &dyn Storage),
    /// Runs at the end of every update.
    pub finish: fn(&mut Model, &dyn World),
}

pub const LATE_UPDATES: LateUpdates = LateUpdates {
    menu: |model, message, world| model.update_menu(message.into_inner(), world),
    puts_off: Model::puts_off,
    assist: |model, message, world| model.update_assist(message.into_inner(), world),
    give_cues: Model::give_cues,
    backwards: motion::backwards,
    hear_of: Model::hear_of,
    finish,
};

fn finish(model: &mut Model, world: &dyn World) {
    model.withdraw_failure();
    model.vet_calls();
    if !model.config.coach {
        model.dismiss_coach(None);
    }
    model.stop_idle_clock(world);
    model.greet_rival();
    model.speak_standing();
    let turn = model.game().position().turn();
    if model.current.clock.and_then(|clock| clock.win).is_some_and(|win| win.turn == turn) {
        model.store.note_win(model.current.id);
    }
    model.prepare_screens(world);
    if model.config.saving && model.store.should_tell_of_room() {
        model.notify(Notice::NearlyFull);
    }
    if model.store.is_full() && model.store.make_room(model.current.id) {
        model.notify(Notice::Shortened);
    }
}

impl Model {
    pub(super) fn needs_late_code(&self) -> bool {
        self.dialog.is_open()
            || self.assist.is_at_board()
            || !self.assist.calls.is_empty()
            || self.game().position().is_over()
            || self.rival().is_some()
            || self.settings().is_on(Switch::Clock)
            || self.store.is_full()
            || self.may_be_beginner()
    }
}

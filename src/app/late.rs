//! The parts of the update that a first game can start without.
//!
//! The build moves all code that is reached only through [`LATE_UPDATES`] into a second file. So
//! the rest of `app` records what is wanted, such as an open page or a hint, and calls none of it.

use super::contest::calls::{Answer, Call};
use super::late_box::LateBox;
use super::play::motion::{self, Entrance};
use super::play::status::Notice;
use super::settings::Switch;
use super::{Command, Message, Model, Reply, World, menu};
use crate::game::Game;
use crate::store::Storage;

/// For the [rare pages](menu::Page::is_rare) and contests, whose code comes later still.
pub struct RareUpdates {
    pub menu: fn(&mut Model, menu::Message, &dyn World),
    pub contest_takes: fn(&mut Model, Command, &dyn World) -> bool,
    pub hear_contest: fn(&mut Model, Call, LateBox<Answer>, &dyn World),
    pub follow_contest: fn(&mut Model, &dyn World),
}

pub const RARE_UPDATES: RareUpdates = RareUpdates {
    menu: Model::update_rare_page,
    contest_takes: Model::contest_takes,
    hear_contest: |model, call, answer, world| model.hear_contest(call, answer.into_inner(), world),
    follow_contest: Model::follow_contest,
};

pub struct LateUpdates {
    pub menu: fn(&mut Model, LateBox<menu::Message>, &dyn World),
    /// Returns whether it has dealt with the message, or put it off.
    pub takes: fn(&mut Model, &Message, &dyn World) -> bool,
    pub reply: fn(&mut Model, LateBox<Reply>, &dyn World),
    pub give_cues: fn(&mut Model, &[Entrance], &dyn World),
    pub backwards: fn(&Game) -> Vec<Entrance>,
    pub hear_of: fn(&mut Model, &str, &dyn Storage),
    /// Runs at the end of every update.
    pub finish: fn(&mut Model, &dyn World),
}

pub const LATE_UPDATES: LateUpdates = LateUpdates {
    menu: |model, message, world| model.update_menu(message.into_inner(), world),
    takes,
    reply: hear,
    give_cues: Model::give_cues,
    backwards: motion::backwards,
    hear_of: Model::hear_of,
    finish,
};

fn takes(model: &mut Model, message: &Message, world: &dyn World) -> bool {
    let (Message::Input(command) | Message::FromProgram(command)) = *message else { return false };
    world.rare_updates().is_some_and(|rare| (rare.contest_takes)(model, command, world))
        || matches!(message, Message::Input(_)) && model.puts_off(command)
}

fn hear(model: &mut Model, reply: LateBox<Reply>, world: &dyn World) {
    match (reply.into_inner(), world.rare_updates()) {
        (Reply::Assist(message), _) => model.update_assist(message, world),
        (Reply::RareCodeFailed(cause), _) => model.fail_rare_code(&cause),
        (Reply::Contest(call, answer), Some(rare)) => {
            (rare.hear_contest)(model, call, answer, world)
        }
        (Reply::Contest(..), None) => {}
    }
}

fn finish(model: &mut Model, world: &dyn World) {
    match world.rare_updates() {
        Some(rare) => (rare.follow_contest)(model, world),
        None => model.await_contest(),
    }
    model.withdraw_failure();
    model.vet_calls();
    if !model.config.coach || model.is_competing() {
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
            || self.wants_contest()
            || self.settings().is_on(Switch::Clock)
            || self.store.is_full()
            || self.may_be_beginner()
    }
}

//! What every part is handed during one update.

use super::effect::{Effect, Event};
use super::page::Page;
use super::world::World;

/// Gives access to the outside, and collects what the update has caused so far.
pub struct Context<'world> {
    pub world: &'world dyn World,
    /// For `dom`, which carries them out after the update.
    pub effects: Vec<Effect>,
    /// For the model, which serves them before the update ends.
    pub requests: Vec<Request>,
}

/// Something that the first screen needs from another part. It cannot call those parts itself,
/// because they depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    OpenPage(Page),
    CloseDialog,
    Hint,
    /// The player pressed "Try again" after a failure.
    Retry,
}

impl<'world> Context<'world> {
    pub fn new(world: &'world dyn World) -> Self {
        Self { world, effects: Vec::new(), requests: Vec::new() }
    }

    /// Fires an event at the host page. An update fires each event at most once, so a repeated
    /// one moves to the end.
    pub fn emit(&mut self, event: Event) {
        self.cancel(event);
        self.effects.push(Effect::Emit(event));
    }

    /// Takes back an event that this update was going to fire.
    pub fn cancel(&mut self, event: Event) {
        self.effects.retain(|effect| !matches!(effect, Effect::Emit(other) if *other == event));
    }
}

use game_2048_contest::{Attempt, Standing, You};

use super::calls::{Call, Location};
use crate::app::phrase::Phrase;
use crate::app::task::Task;
use crate::library::{AttemptState, GameId, Library, Ticket};

#[derive(Default)]
pub struct Contest {
    /// The link, the address or the id that the attribute or a ticket gave.
    pub(super) named: String,
    /// `None` until the browser has worked it out.
    pub(super) location: Option<Location>,
    /// What the server last said.
    pub standing: Option<Standing>,
    /// When it said that, in milliseconds since 1970.
    pub(super) heard_at: u64,
    /// What is in the name field, once the player has typed there.
    pub(super) typed_name: Option<String>,
    /// Why the last call failed. It will be made again.
    pub trouble: Option<Phrase>,
    /// How many calls in a row have failed.
    pub failures: u32,

    /// A call that the player is waiting for. It goes before the routine ones.
    pub(super) requested: Option<Call>,
    /// The call under way, with the task that makes it. The task is made once, because a change to
    /// it would send the request again.
    pub(super) under_way: Option<(Call, Task)>,
    /// The next routine call waits for a pause first.
    pub(super) is_resting: bool,
    /// The ticket's game and state at the last update, to notice what another tab has done.
    pub(super) seen_ticket: Option<(GameId, AttemptState)>,
    /// The countdown at the last update, to notice when it passes a warning.
    pub(super) seen_seconds: Option<u64>,
    /// The timer for the countdown's next second.
    pub(super) tick: Option<Task>,
}

impl Contest {
    pub fn tasks(&self) -> impl Iterator<Item = Task> {
        self.under_way.iter().map(|(_, task)| task).chain(&self.tick).cloned()
    }

    pub fn you(&self) -> Option<&You> {
        self.standing.as_ref()?.you.as_ref()
    }

    /// The player's name. It is empty until they have typed one or played.
    pub fn name(&self) -> &str {
        let known = || self.you()?.name.as_deref();
        self.typed_name.as_deref().or_else(known).unwrap_or_default()
    }

    pub fn has_played(&self) -> bool {
        self.you().is_some_and(|you| you.used > 0)
    }

    /// `None` if there is no limit, or it is not known yet.
    pub fn attempts_left(&self) -> Option<u64> {
        let limit = self.standing.as_ref()?.contest.attempts?;
        Some(limit.saturating_sub(self.you().map_or(0, |you| you.used)))
    }

    /// Whether the server is being asked for a new attempt.
    pub fn is_starting(&self) -> bool {
        self.requested == Some(Call::Start)
    }

    /// The ticket of the player's latest attempt.
    pub fn ticket(&self, library: &Library) -> Option<Ticket> {
        library.ticket(&self.location.as_ref()?.address)
    }

    /// The ticket, while its game can be played on.
    pub fn ticket_in_play(&self, library: &Library) -> Option<Ticket> {
        let has_game = |ticket: &Ticket| library.variant_of(ticket.game).is_some();
        self.ticket(library)
            .filter(|ticket| ticket.state == AttemptState::InPlay && has_game(ticket))
    }

    /// `None` without a time limit. It reaches 0 only when the time is up.
    pub fn seconds_left(&self, library: &Library, now: u64) -> Option<u64> {
        Some(self.ticket_in_play(library)?.until?.saturating_sub(now).div_ceil(1000))
    }

    /// The token that tells the server who the player is.
    pub(super) fn player_token(&self, library: &Library) -> Option<String> {
        // A ticket's token is empty once the server has been found not to know it.
        let issued = || self.ticket(library).map(|ticket| ticket.token).filter(|it| !it.is_empty());
        self.location.as_ref()?.pass.clone().or_else(issued)
    }

    /// An attempt that the server holds open, but that has no game here. Its answer was lost, it was
    /// left without a move, or a signed player began it on another device.
    pub(super) fn stray_attempt(&self, library: &Library) -> Option<&Attempt> {
        let open = self.you()?.open.as_ref()?;
        let has_ended = self.ticket(library).is_some_and(|ticket| match ticket.state {
            AttemptState::InPlay => false,
            AttemptState::Unsent => true,
            _ => ticket.attempt == open.id,
        });
        (!has_ended && self.ticket_in_play(library).is_none()).then_some(open)
    }
}

//! Playing in a contest that a server runs. All but [`Model::is_competing`] and
//! [`Model::wants_contest`] loads with the rare pages.
//!
//! What must outlast the page is in the store's [`Ticket`], so a reload or a second tab carries on
//! from there. A [`Contest`] holds only what the server last said, and what it is being asked.

mod attempt;
pub mod calls;
pub mod standing;
pub mod telling;

use super::attributes::Attribute;
use super::late_box::LateBox;
use super::menu::Page;
use super::phrase::{Phrase, Text};
use super::tasks::Task;
use super::{Model, World};
use crate::store::{AttemptState, Kind, Ticket};
use calls::Call;
use standing::Standing;

/// What the player does on the contest's page.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    TypeName(String),
    /// Starts an attempt, or goes back to the one that is open.
    Play,
    /// Ends the attempt where it stands.
    HandIn,
    /// The entry with this id.
    Watch(String),
    Retry,
}

#[derive(Default)]
pub struct Contest {
    /// What the attribute or a ticket gave as its address.
    named: String,
    /// In full, once the browser has worked it out. A fragment names a signed player.
    address: Option<String>,
    /// What a host has signed for the player.
    pass: Option<String>,
    pub standing: Option<Standing>,
    /// When that came, in milliseconds since 1970.
    heard_at: u64,
    /// What is in the field, once the player has typed there.
    typed_name: Option<String>,
    /// A call that the player is waiting for. It goes before the others.
    asked: Option<Call>,
    /// The entry that [`Call::Watch`] is for.
    watched: String,
    /// Why the server has not been heard from. It is asked again.
    pub trouble: Option<Phrase>,
    /// In a row.
    pub failures: u32,
    /// Between one call and the next.
    is_resting: bool,
    /// What the ticket held at the last update, to notice what another tab has done.
    seen: Option<(u64, AttemptState)>,
    /// The countdown at the last update.
    seconds_left: Option<u64>,
    /// It is worked out here, so that the code for it need not load with the menu.
    pub(super) tasks: Vec<Task>,
}

impl Contest {
    /// Empty until the player has typed one or played.
    pub fn name(&self) -> &str {
        let known = self.standing.as_ref().and_then(|it| it.you.as_ref()?.name.as_deref());
        self.typed_name.as_deref().or(known).unwrap_or_default()
    }

    pub fn is_starting(&self) -> bool {
        self.asked == Some(Call::Start)
    }
}

impl Model {
    /// A game that gets no undo and no coach. It goes by the game alone, and so holds in every tab
    /// from the first frame.
    pub fn is_competing(&self) -> bool {
        self.current.kind == Kind::Contest && !self.game().position().is_over()
    }

    pub(super) fn wants_contest(&self) -> bool {
        self.current.kind == Kind::Contest || self.named_contest().is_some()
    }

    pub(super) fn named_contest(&self) -> Option<&str> {
        self.config.attributes.get(Attribute::Contest)
    }

    pub fn ticket(&self) -> Option<Ticket> {
        self.store.ticket(self.contest.as_ref()?.address.as_ref()?)
    }

    /// Runs at the end of every update.
    pub(super) fn follow_contest(&mut self, world: &dyn World) {
        self.dialog.awaits_contest = false;
        self.choose_contest();
        // An attempt is no game to go back to: the contest's own line leads there.
        let store = &self.store;
        self.way_back.take_if(|id| store.head(*id).is_some_and(|head| head.kind == Kind::Contest));
        self.end_attempt_if_due(world);
        self.count_down(world);
        self.plan_calls(world);
    }

    /// The attribute's, or else that of the game on the board.
    fn choose_contest(&mut self) {
        let of_game = || self.store.ticket_of_game(self.current.id).map(|it| it.address);
        // An attempt is seen through to its verdict, whatever game the player has turned to.
        let is_pending = |ticket: &Ticket| {
            matches!(ticket.state, AttemptState::InPlay | AttemptState::Unsent)
                || self.dialog.has(Page::Contest)
        };
        let pending = || self.ticket().filter(is_pending).map(|it| it.address);
        let named = self.named_contest().map(str::to_owned).or_else(of_game).or_else(pending);
        if named.as_ref() != self.contest.as_ref().map(|it| &it.named) {
            let contest =
                |named| Contest { named, asked: Some(Call::Locate), ..Contest::default() };
            self.contest = named.map(|named| LateBox::new(contest(named)));
        }
    }

    pub(super) fn update_contest(&mut self, message: Message, world: &dyn World) {
        let Some(contest) = &mut self.contest else { return };
        match message {
            Message::TypeName(name) => contest.typed_name = Some(name),
            Message::Play => self.play_in_contest(world),
            Message::HandIn => self.end_attempt(),
            Message::Watch(entry) if contest.asked.is_none() => {
                (contest.asked, contest.watched) = (Some(Call::Watch), entry);
            }
            Message::Watch(_) => {}
            Message::Retry => contest.is_resting = false,
        }
    }

    fn play_in_contest(&mut self, world: &dyn World) {
        if self.resume_attempt(world) {
            return self.close_dialog();
        }
        let may_start = self.way_in() == Some(telling::WayIn::Start);
        let Some(contest) = self.contest.as_mut().filter(|_| may_start) else { return };
        if contest.name().trim().is_empty() {
            self.dialog.report = Some(Phrase::new(Text::CONTEST_BAD_NAME));
        } else {
            contest.asked = Some(Call::Start);
        }
    }

    fn shows_contest(&self) -> bool {
        self.dialog.screen().is_some_and(|screen| screen.page == Page::Contest)
    }

    pub(super) fn show_contest(&mut self) {
        if !self.shows_contest() {
            self.close_dialog();
            self.open_page(Page::Contest);
        }
    }
}

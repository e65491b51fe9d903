//! The contest's messages, and what is due after each update.

use game_2048_contest::{ToServer, Transfer};

use super::attempt::show_page;
use super::state::{Call, Contest, Location};
use super::status::WayIn;
use crate::app::context::Context;
use crate::app::page::Page;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::Dialog;
use crate::app::task::HttpResponse;
use crate::library::Ticket;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Act(Action),
    /// `None` if what the host gave is not the address of a contest.
    Located(Option<Location>),
    /// The response to the call that is under way. `None` if nothing came.
    Answered(Option<HttpResponse>),
    /// A message has come over the socket.
    Received(String),
    SocketClosed,
    /// The pause before the next try is over, or the page has woken and its socket may be dead.
    Reconnect,
}

/// What the player does on the contest's page.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    TypeName(String),
    /// Starts an attempt, joins the race, or goes back to the attempt in play.
    Play,
    /// Ends the attempt where it stands.
    End,
    /// Starts the next round in a room of friends.
    StartRound,
    /// Shows or hides the name field for another person. Nothing changes until they start.
    ChangePlayer(bool),
    MoveToOtherDevice,
    /// Opens the replay of the entry with this id.
    Watch(String),
}

/// Creates, replaces or drops the model's `Contest`, to match the attribute and the board. Then it
/// looks after the socket and the clock. Every update ends with this.
pub fn reconcile(
    slot: &mut Option<Contest>,
    play: &mut Play,
    dialog: &mut Dialog,
    cx: &mut Context,
) {
    let wanted = wanted_contest(slot.as_ref(), play, dialog);
    if wanted.as_ref() != slot.as_ref().map(|contest| &contest.named) {
        *slot = wanted.map(|named| Contest { named, is_locating: true, ..Contest::default() });
    }
    if let Some(contest) = slot {
        contest.now = cx.world.uptime();
        contest.transfer_code.take_if(|_| !dialog.has(Page::Contest));
        contest.leave_foreign_attempt(play, cx);
        contest.tend_socket(play, dialog, cx);
        contest.warn_of_time(cx);
    }
}

/// The contest that the host names, or else the one that the game on the board belongs to.
fn wanted_contest(current: Option<&Contest>, play: &Play, dialog: &Dialog) -> Option<String> {
    let of_game = || play.library.ticket_of_game(play.on_board.id()?).cloned();
    // The contest stays until its attempt has ended, even if the player switches games.
    let is_needed = |ticket: &Ticket| ticket.is_in_play || dialog.has(Page::Contest);
    let of_ticket = || of_game().or_else(|| current?.ticket(&play.library).filter(is_needed));
    play.named_contest().map(str::to_owned).or_else(|| Some(of_ticket()?.address))
}

/// Somebody who has followed the players' link on their new device finds only the name field. Their code
/// must not become a name on the big screen.
fn transfer_code(typed: &str) -> Option<String> {
    let digits: String = typed.chars().filter(char::is_ascii_digit).collect();
    (digits.len() == Transfer::DIGITS).then_some(digits)
}

impl Contest {
    pub fn update(
        &mut self,
        message: Message,
        play: &mut Play,
        dialog: &mut Dialog,
        cx: &mut Context,
    ) {
        self.now = cx.world.uptime();
        match message {
            Message::Act(action) => self.act(action, play, dialog, cx),
            Message::Located(location) => self.arrive(location, play, dialog, cx),
            Message::Answered(response) => self.take_response(response, play, dialog, cx),
            Message::Received(text) => self.take_message(&text, play, dialog, cx),
            Message::SocketClosed => self.lose_socket(&play.library, cx),
            Message::Reconnect => self.connection.close(),
        }
    }

    fn act(&mut self, action: Action, play: &mut Play, dialog: &mut Dialog, cx: &mut Context) {
        dialog.report = None;
        match action {
            Action::TypeName(name) => self.typed_name = name,
            Action::ChangePlayer(is_changing) => self.is_changing_player = is_changing,
            Action::Play => self.play(play, dialog, cx),
            Action::MoveToOtherDevice => self.make_call(Call::OfferTransfer, &play.library),
            Action::Watch(entry) => self.make_call(Call::Watch(entry), &play.library),
            Action::End => {
                let ticket = self.ticket_in_play(&play.library);
                let end = ticket.map(|ticket| ToServer::End { attempt: ticket.attempt });
                self.send_or_report(end, dialog, cx);
            }
            Action::StartRound => {
                let start = self.race().map(|race| ToServer::Start { round: race.round + 1 });
                self.send_or_report(start, dialog, cx);
            }
        }
    }

    fn send_or_report(&mut self, message: Option<ToServer>, dialog: &mut Dialog, cx: &mut Context) {
        match message.filter(|_| self.connection.is_ready()) {
            Some(message) => self.send(&message, cx),
            None => dialog.report = Some(Phrase::new(Text::CONTEST_UNREACHABLE)),
        }
    }

    fn play(&mut self, play: &mut Play, dialog: &mut Dialog, cx: &mut Context) {
        match self.way_in(&play.library) {
            Some(WayIn::Resume) if self.resume_attempt(play, cx) => dialog.close(play, cx),
            // The saved game has been deleted, or was left before its first move. A new socket brings it.
            Some(WayIn::Resume) => {
                self.entered = None;
                self.connection.close();
            }
            Some(WayIn::Start)
                if self.known_name().is_none() && self.typed_name.trim().is_empty() =>
            {
                dialog.report = Some(Phrase::new(Text::CONTEST_BAD_NAME));
            }
            Some(WayIn::Start) if !self.is_starting() => match transfer_code(&self.typed_name) {
                Some(code) => self.make_call(Call::TakeTransfer(code), &play.library),
                None => self.ask_to_start(&mut play.library, cx),
            },
            _ => {}
        }
    }

    /// Runs once the contest's address is known. If the host named the contest, this resumes the
    /// attempt in play or else shows the contest's page.
    fn arrive(
        &mut self,
        location: Option<Location>,
        play: &mut Play,
        dialog: &mut Dialog,
        cx: &mut Context,
    ) {
        self.is_locating = false;
        self.location = location;
        let Some(location) = &self.location else {
            self.trouble = Some(Phrase::new(Text::CONTEST_MISSING));
            return show_page(play, dialog, cx);
        };
        if let Some(code) = location.code.clone() {
            self.make_call(Call::TakeTransfer(code), &play.library);
            return show_page(play, dialog, cx);
        }
        if play.named_contest().is_some() && !self.resume_attempt(play, cx) && !dialog.is_open() {
            show_page(play, dialog, cx);
        }
    }

    /// An attempt in some other contest, or another signed player's, could get no tiles here.
    fn leave_foreign_attempt(&self, play: &mut Play, cx: &mut Context) {
        let ticket = play.on_board.id().and_then(|id| play.library.ticket_of_game(id));
        if let (Some(ticket), Some(location)) = (ticket, &self.location)
            && ticket.is_in_play
            && ticket.address != location.address
        {
            play.go_home(cx);
        }
    }
}

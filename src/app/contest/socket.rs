//! What is sent over the socket, and what each message from it does.

use game_2048_contest::{
    DealtTile, Hello, Phase, PlayMove, Refusal, RefusalCode, Standing, ToPlayer, ToServer,
};

use super::attempt::show_page;
use super::calls;
use super::state::{Call, Contest};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::page::Page;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::Dialog;
use crate::game::NewTile;
use crate::library::Library;

fn to_text(message: &ToServer) -> String {
    serde_json::to_string(message).unwrap_or_default()
}

impl Contest {
    /// Opens or closes the socket as it is needed, and sends the move that is waiting for its tile.
    pub(super) fn tend_socket(&mut self, play: &Play, dialog: &Dialog, cx: &mut Context) {
        self.close_socket_if_outdated(&play.library);
        if !self.needs_socket(play, dialog) {
            return self.connection.close();
        }
        if self.connection.is_silent(self.now) {
            self.lose_socket(&play.library, cx);
        }
        if self.connection.is_closed() {
            let pass = self.location.as_ref().and_then(|location| location.pass.clone());
            let hello = Hello { token: self.ticket(&play.library).map(|it| it.token), pass };
            let address = format!("{}/play", self.address().unwrap_or_default());
            self.connection.open(address, to_text(&ToServer::Hello(hello)), self.now);
            self.sent_move = None;
        }
        if let Some(awaited) = &play.awaited_tile
            && let Some(ticket) = self.ticket_in_play(&play.library)
            && self.connection.is_ready()
            && self.sent_move.is_none()
        {
            let turn = play.game().position().turn();
            self.sent_move = Some((turn, awaited.direction));
            self.send(
                &ToServer::Move(PlayMove {
                    attempt: ticket.attempt,
                    turn,
                    direction: awaited.direction,
                }),
                cx,
            );
        }
    }

    /// A visitor who only has a contest on their page holds no socket.
    fn needs_socket(&self, play: &Play, dialog: &Dialog) -> bool {
        let is_known =
            self.location.is_some() && !matches!(self.call, Some((Call::TakeTransfer(_), _)));
        let awaits_round = self.race().is_some() && self.has_joined() && !self.is_closed();
        let is_unheard =
            self.standing.is_none() && self.trouble.is_none() && play.named_contest().is_some();
        let is_playing = self.is_entering || self.ticket_in_play(&play.library).is_some();
        is_known
            && (dialog.page() == Some(Page::Contest) || is_playing || awaits_round || is_unheard)
    }

    /// A socket is outdated once another tab has changed the player, or begun another attempt. Returns
    /// whether this one was.
    fn close_socket_if_outdated(&mut self, library: &Library) -> bool {
        let ticket = self.ticket(library).map(|ticket| (ticket.token, ticket.attempt));
        let is_outdated = ticket != self.seen_ticket;
        if is_outdated {
            self.seen_ticket = ticket;
            self.connection.close();
        }
        is_outdated
    }

    pub(super) fn lose_socket(&mut self, library: &Library, cx: &Context) {
        self.connection.note_loss(cx.world.random());
        if self.connection.failures > 0 && self.call.is_none() {
            self.make_call(Call::Diagnose, library);
        }
    }

    pub(super) fn send(&mut self, message: &ToServer, cx: &mut Context) {
        self.connection.expect_answer(self.now);
        cx.effects.push(Effect::SendToContest(to_text(message)));
    }

    pub(super) fn take_message(
        &mut self,
        text: &str,
        play: &mut Play,
        dialog: &mut Dialog,
        cx: &mut Context,
    ) {
        if self.close_socket_if_outdated(&play.library) {
            return;
        }
        // A later server may send kinds of message that this version does not know.
        let Ok(message) = serde_json::from_str::<ToPlayer>(text) else { return };
        let was_ready = self.connection.is_ready();
        self.connection.note_message(matches!(message, ToPlayer::Standing(_)), self.now);
        match message {
            ToPlayer::Tile(tile) => self.take_tile(tile, play, cx),
            ToPlayer::Game(game) => self.take_game(game, play, dialog, cx),
            ToPlayer::Standing(standing) => self.take_standing(*standing, play, dialog, cx),
            ToPlayer::Token(token) => self.save_token(token, &mut play.library, cx),
            ToPlayer::Refused(refusal) => self.take_refusal(refusal, dialog),
        }
        // Another tab has wrongly taken the attempt for ended. A new socket brings its game again.
        let is_playing = self.attempt().is_some_and(|attempt| attempt.is_playing);
        if was_ready
            && is_playing
            && self.entered.is_some()
            && self.ticket_in_play(&play.library).is_none()
        {
            self.connection.close();
        }
        if self.sent_move.is_some() {
            self.connection.expect_answer(self.now);
        }
    }

    fn take_tile(&mut self, tile: DealtTile, play: &mut Play, cx: &mut Context) {
        let turn = play.game().position().turn();
        let awaited = play.awaited_tile.as_ref().map(|awaited| (turn, awaited.direction));
        if self.sent_move.take().is_some_and(|sent| Some(sent) == awaited) {
            play.take_tile(
                tile.cell.zip(tile.value).and_then(|(cell, value)| NewTile::new(cell, value)),
                cx,
            );
        } else {
            // The player has left the board since the move. A new socket brings the whole game.
            self.connection.close();
        }
    }

    fn take_refusal(&mut self, refusal: Refusal, dialog: &mut Dialog) {
        match refusal.code {
            // The game follows, and puts the board right.
            RefusalCode::Move | RefusalCode::Late => self.was_refused = true,
            RefusalCode::Broken => self.trouble = Some(calls::explain(refusal)),
            _ => dialog.report = Some(calls::explain(refusal)),
        }
    }

    fn take_standing(
        &mut self,
        standing: Standing,
        play: &mut Play,
        dialog: &mut Dialog,
        cx: &mut Context,
    ) {
        let old = self.standing.replace(standing);
        (self.heard_at, self.trouble, self.is_entering) = (self.now, None, false);
        let warning = self.standing.as_ref().and_then(|standing| standing.warning.clone());
        if warning.as_ref() != old.as_ref().and_then(|old| old.warning.as_ref()) {
            cx.effects.extend(warning.map(Effect::Warn));
        }
        // The server may have forgotten the attempt, or gone on to another round.
        let in_play =
            self.attempt().filter(|attempt| attempt.is_playing).map(|attempt| &attempt.id);
        if self.ticket_in_play(&play.library).is_some_and(|ticket| Some(&ticket.attempt) != in_play)
        {
            self.end_attempt(play, dialog, cx);
        }
        let old_phase = old.and_then(|old| old.race).map(|race| race.phase);
        if self.has_joined() && self.phase() == Some(Phase::Countdown) && old_phase != self.phase()
        {
            show_page(play, dialog, cx);
            cx.effects.push(Effect::Say(vec![Phrase::new(Text::RACE_GET_READY)]));
        }
    }
}

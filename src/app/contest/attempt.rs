//! An attempt on the board: keeping its saved game equal to the server's, its clock and its end.

use game_2048_contest::DealtGame;
use game_2048_rules::hash::fnv1a;

use super::state::Contest;
use super::status::WayIn;
use crate::app::context::Context;
use crate::app::effect::{Effect, Event};
use crate::app::options;
use crate::app::page::Page;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::Dialog;
use crate::game::Game;
use crate::library::{GameEntry, GameId, Kind, SavedGame, Ticket};

/// A screen reader is told when this many seconds are left.
const WARNING_SECONDS: [u64; 2] = [60, 10];

/// Shows the contest's page in place of any other.
pub fn show_page(play: &mut Play, dialog: &mut Dialog, cx: &mut Context) {
    if dialog.page() != Some(Page::Contest) {
        dialog.clear();
        dialog.open(Page::Contest, play, cx);
    }
}

impl Contest {
    /// Whether New game opens the contest's page, whose buttons end an attempt and start the next.
    pub fn replaces_new_game(&self, play: &Play) -> bool {
        let ticket = self.ticket(&play.library).filter(|it| it.game == play.on_board.id());
        let goes_on = play.named_contest().is_some()
            && matches!(self.way_in(&play.library), Some(WayIn::Start | WayIn::Wait));
        // With the server out of reach, that page could do neither.
        self.trouble.is_none() && ticket.is_some_and(|ticket| ticket.is_in_play || goes_on)
    }

    pub(super) fn take_game(
        &mut self,
        dealt: DealtGame,
        play: &mut Play,
        dialog: &mut Dialog,
        cx: &mut Context,
    ) {
        let was_refused = std::mem::take(&mut self.was_refused);
        let (Some(old), Ok(game)) = (self.ticket(&play.library), options::game(&dealt.record))
        else {
            return;
        };
        let was_in_play = old.is_in_play && old.attempt == dealt.attempt;
        // Every tab and device gives the attempt the same id, so that their copies merge into one game.
        let id = GameId::new(dealt.began, fnv1a(dealt.attempt.as_bytes()));
        // A link can name any server, and that must not be able to replace one of the player's other games.
        let is_other_game = play.library.entry(id).is_some_and(|entry| entry.kind != Kind::Contest);
        if is_other_game || game.first_turn() > 0 {
            return;
        }
        if !dealt.is_playing && !was_in_play && self.entered.is_none() {
            // Its end has been shown already, but a last move may have been stored since.
            if play.library.entry(id).is_some_and(GameEntry::has_moves) {
                agree(id, game, true, play, cx);
            }
            return;
        }
        if play.on_board.id() == Some(id) {
            self.settle_awaited_move(&game, was_refused, play, cx);
        }
        let saved = agree(id, game, was_refused || !dealt.is_playing, play, cx);
        let ticket = Ticket { attempt: dealt.attempt, game: Some(id), is_in_play: true, ..old };
        self.seen_ticket = Some((ticket.token.clone(), ticket.attempt.clone()));
        let is_new_here =
            self.entered.replace(ticket.attempt.clone()).as_ref() != Some(&ticket.attempt);
        if !was_in_play {
            play.library.keep_ticket(ticket, cx.world.now());
        }
        if !dealt.is_playing {
            self.end_attempt(play, dialog, cx);
        } else if is_new_here && !self.is_changing_player {
            enter(saved, play, dialog, cx);
        }
    }

    /// The answer to the awaited move may have been lost with an earlier socket. Then the game has its tile.
    fn settle_awaited_move(
        &mut self,
        dealt: &Game,
        was_refused: bool,
        play: &mut Play,
        cx: &mut Context,
    ) {
        let turn = play.game().position().turn();
        let stored = (turn < dealt.last_turn()).then(|| dealt.moves(turn, turn + 1)[0]);
        let awaited = play.awaited_tile.as_ref().map(|awaited| awaited.direction);
        if let Some(stored) = stored.filter(|stored| Some(stored.direction) == awaited) {
            play.take_tile(stored.given, cx);
        } else if was_refused || stored.is_some() {
            play.drop_awaited_move(cx);
        }
        if was_refused {
            self.sent_move = None;
        }
    }

    /// Puts the attempt in play back on the board. Returns whether its game was there to be put.
    pub(super) fn resume_attempt(&self, play: &mut Play, cx: &mut Context) -> bool {
        let id = self.ticket_in_play(&play.library).and_then(|ticket| ticket.game);
        if let Some(id) = id.filter(|&id| play.on_board.id() != Some(id)) {
            play.resume(id, cx);
        }
        id.is_some() && id == play.on_board.id()
    }

    /// Notes that the attempt takes no more moves, and shows how it went.
    pub(super) fn end_attempt(&mut self, play: &mut Play, dialog: &mut Dialog, cx: &mut Context) {
        if let Some(ticket) = self.ticket_in_play(&play.library) {
            play.library.keep_ticket(Ticket { is_in_play: false, ..ticket }, cx.world.now());
        }
        (self.entered, self.sent_move) = (None, None);
        play.drop_awaited_move(cx);
        show_page(play, dialog, cx);
    }

    /// Tells a screen reader when the countdown passes one of the warnings.
    pub(super) fn warn_of_time(&mut self, cx: &mut Context) {
        let before = self.seen_seconds;
        self.seen_seconds = self.seconds_left().filter(|_| self.entered.is_some());
        if let (Some(before), Some(left)) = (before, self.seen_seconds)
            && WARNING_SECONDS.iter().any(|warning| (left..before).contains(warning))
        {
            let warning = Phrase::new(Text::CONTEST_SECONDS_LEFT).number("count", left);
            cx.effects.push(Effect::Say(vec![warning]));
        }
    }
}

/// Makes the saved game equal to the server's. Unless `is_final`, it may stay ahead: another tab may have
/// played on while the server's message was on its way.
fn agree(id: GameId, dealt: Game, is_final: bool, play: &mut Play, cx: &mut Context) -> SavedGame {
    let Some(mut saved) = play.library.game(id) else {
        let saved = SavedGame { id, ..play.new_saved_game(dealt, Kind::Contest, cx) };
        play.library.save(&saved, cx.world.now());
        return saved;
    };
    let (ours, theirs) = (saved.game.last_turn(), dealt.last_turn());
    let shared = ours.min(theirs);
    let is_same_line = saved.game.position_at(shared) == dealt.position_at(shared);
    if is_same_line && (ours == theirs || (ours > theirs && !is_final)) {
        return saved;
    }
    // Adding only the missing moves keeps the times of the others.
    if !is_same_line || ours > theirs || saved.game.append(&dealt.excerpt(ours, theirs)).is_err() {
        saved.game = dealt;
    }
    let before = play.snapshot();
    play.library.save(&saved, cx.world.now());
    play.follow_changes(before, cx);
    saved
}

fn enter(saved: SavedGame, play: &mut Play, dialog: &mut Dialog, cx: &mut Context) {
    let is_on_board = play.on_board.id() == Some(saved.id);
    if !is_on_board || dialog.page() == Some(Page::Contest) {
        dialog.close(play, cx);
    }
    if !is_on_board {
        if saved.game.last_turn() == 0 {
            cx.emit(Event::Start);
        }
        play.switch_to(saved, cx);
        // The banner leads home, so there is no need to offer "Go back" as well.
        play.forget_previous_game(cx);
    }
}

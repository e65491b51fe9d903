//! Leaving the player's own game, and returning to it.
//!
//! "Home" is the ordinary game that the player had in progress before they turned to a daily game,
//! a challenge, practice, a replay or autoplay.

use super::on_board::OnBoard;
use super::state::Play;
use crate::app::context::Context;
use crate::app::effect::Event;
use crate::app::input::command::Command;
use crate::app::options::GameOptions;
use crate::app::page::{Page, Subject};
use crate::game::{Game, Variant};
use crate::library::{GameEntry, GameId, Kind, Start};

impl Play {
    /// `None` if the player's own game is on the board already, or is not known.
    pub(super) fn home(&self) -> Option<GameId> {
        if self.on_board.kind() == Kind::Own {
            return None;
        }
        let (playing, last) = (self.library.playing(self.game().variant()), self.library.last());
        // A watched game is not saved, so the library still names the game from before it.
        let candidates = match (self.on_board.is_watched(), self.config.is_pinned()) {
            (true, false) => [last.id, playing.id],
            (true, true) => {
                let pinned_variant = self.config.options.variant_or(Variant::DEFAULT);
                [self.library.playing(pinned_variant).id, playing.id]
            }
            (false, false) => [last.home, playing.home],
            (false, true) => [playing.home, last.home],
        };
        candidates.into_iter().flatten().find(|&id| self.may_open(id))
    }

    /// Whether the game exists, and `locked` lets the player turn to it.
    pub fn may_open(&self, id: GameId) -> bool {
        let is_allowed = |entry: &GameEntry| self.config.allows(&entry.start);
        self.library.entry(id).is_some_and(|entry| entry.has_moves() && is_allowed(entry))
    }

    /// Whether to show the Home button. An element that a host started on a position has no home.
    pub(super) fn has_way_home(&self) -> bool {
        self.on_board.kind() != Kind::Own && (self.config.is_site || self.home().is_some())
    }

    pub(super) fn is_own(&self, id: GameId) -> bool {
        self.library.entry(id).is_some_and(|entry| entry.kind == Kind::Own && entry.has_moves())
    }

    /// The saved game that a command would put on the board.
    pub fn game_opened_by(&self, command: Command) -> Option<GameId> {
        match command {
            Command::GoHome => self.home(),
            Command::GoBack => self.previous_game,
            _ => None,
        }
    }

    pub fn go_home(&mut self, cx: &mut Context) {
        let latest_own = || {
            let mut ids = self.library.history().map(|entry| entry.id);
            ids.find(|&id| self.is_own(id) && self.may_open(id))
        };
        match self.home().or_else(latest_own).and_then(|id| self.library.game(id)) {
            Some(saved) => self.switch_to(saved, cx),
            None if self.config.locked => self.press_new_game(cx),
            None => self.new_game(&GameOptions::of(Variant::DEFAULT), cx),
        }
    }

    /// Shows the game of a replay link, behind its analysis.
    pub(super) fn visit(&mut self, game: Game, cx: &mut Context) {
        self.put_on_board(OnBoard::Shared(game));
        // A new game may have been made to come home to, but the player has not started it.
        cx.cancel(Event::Start);
        self.open_page(Page::Analysis(Subject::Current), cx);
    }

    /// Goes home once the player has closed the analysis of a link.
    pub fn end_visit_if_closed(&mut self, cx: &mut Context) {
        if matches!(self.on_board, OnBoard::Shared(_)) && !self.is_dialog_open() && self.is_in_page
        {
            self.go_home(cx);
        }
    }

    /// Gives the coach a copy to play in, so that the player's game keeps its moves.
    pub fn hand_to_coach(&mut self, cx: &mut Context) {
        if !matches!(self.on_board, OnBoard::Autoplay(_)) {
            let mut copy = self.game().clone();
            copy.forget_redo();
            // The player can go back and copy the coach's moves.
            self.mark_advised(self.on_board.id(), &Start::of(&copy), cx);
            self.put_on_board(OnBoard::Autoplay(copy));
            cx.emit(Event::Change);
        }
    }

    /// Gives the player a copy to practise on, if the game on the board must not change.
    pub(super) fn take_over(&mut self, cx: &mut Context) {
        match self.on_board {
            OnBoard::Shared(_) => self.continue_in_copy(Kind::Loaded, cx),
            OnBoard::Autoplay(_) => self.continue_in_copy(Kind::Practice, cx),
            OnBoard::Saved { ref saved, .. } if saved.kind == Kind::Elsewhere => {
                self.continue_in_copy(Kind::Practice, cx)
            }
            // A contest's attempt can end with moves left. Its result is then final.
            OnBoard::Saved { ref saved, .. }
                if self.is_competing() && !self.library.is_in_play(saved.id) =>
            {
                self.continue_in_copy(Kind::Practice, cx)
            }
            OnBoard::Saved { .. } | OnBoard::Placeholder(_) => {}
        }
    }

    /// Saves what is on the board as a new game of this kind, and goes on in that one.
    fn continue_in_copy(&mut self, kind: Kind, cx: &mut Context) {
        self.put_saved_on_board(self.new_saved_game(self.game().clone(), kind, cx));
        self.previous_game = None;
        self.save(cx);
        cx.emit(Event::Change);
    }
}

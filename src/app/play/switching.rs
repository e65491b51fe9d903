//! Putting another game on the board, and remembering which game is there.
//!
//! The library has two kinds of bookmark. `playing` names the game in progress for one size and rule
//! set, and `last` names the game that was played last of all. Each also names a `home`, which
//! `home.rs` explains.
//!
//! To change games, call [`Play::switch_to`]. `replace_with` and `put_on_board` are its silent steps.

use super::on_board::OnBoard;
use super::state::Play;
use crate::app::context::Context;
use crate::app::effect::{Effect, Event};
use crate::app::motion;
use crate::app::options::GameOptions;
use crate::app::speech::Reading;
use crate::game::{Game, Help, Origin, Variant};
use crate::library::{Bookmark, Clock, GameEntry, GameId, Kind, SavedGame};

impl Play {
    /// The other saved games, the one last played first.
    pub fn earlier_games(&self) -> impl Iterator<Item = &GameEntry> {
        self.library.history().filter(|it| it.has_moves() && Some(it.id) != self.on_board.id())
    }

    /// What the New game button does.
    pub fn press_new_game(&mut self, cx: &mut Context) {
        let options =
            if self.config.locked { self.config.options.clone() } else { GameOptions::default() };
        self.new_game(&options, cx);
    }

    pub(super) fn new_game(&mut self, options: &GameOptions, cx: &mut Context) {
        self.switch_to(self.create(options, self.game().variant(), cx), cx);
    }

    /// Makes the game that `options` describe, with `variant` filling in what they leave open.
    /// A set-up board is practice, a day's first daily game is `Daily`, and any other is `Own`.
    /// Games from links go through [`Play::attempt`] instead, where only a first attempt counts.
    pub(super) fn create(
        &self,
        options: &GameOptions,
        variant: Variant,
        cx: &Context,
    ) -> SavedGame {
        let game = options.create(variant, cx.world);
        let kind = match game.origin() {
            Origin::SetUp => Kind::Practice,
            Origin::Daily if self.daily_attempt(game.seed()).is_none() => Kind::Daily,
            _ => Kind::Own,
        };
        self.new_saved_game(game, kind, cx)
    }

    /// Gives a game a new id. It also gets a clock, unless some of it has been played untimed.
    pub fn new_saved_game(&self, mut game: Game, kind: Kind, cx: &Context) -> SavedGame {
        let has_past = game.last_turn() > 0 || game.origin() == Origin::Imported;
        let clock = match kind {
            Kind::Elsewhere => Clock::of_replay(&game),
            _ => (!has_past).then(Clock::default),
        };
        if kind != Kind::Elsewhere {
            game.set_goal(self.goal_of(&game, kind));
        }
        SavedGame { id: self.library.new_id(cx.world.now(), cx.world.random()), kind, clock, game }
    }

    /// Switches to the game in progress with this size and these rules, or else starts one.
    pub fn choose_variant(&mut self, variant: Variant, cx: &mut Context) {
        let playing = self.library.playing(variant);
        let is_live =
            |it: &SavedGame| it.kind == Kind::Own || self.library.is_worth_resuming(it.id);
        let live = playing.id.and_then(|id| self.library.game(id)).filter(is_live);
        match live.or_else(|| self.library.game(playing.home?)) {
            Some(saved) => self.switch_to(saved, cx),
            None => self.new_game(&GameOptions::of(variant), cx),
        }
        // This abandons no game, so "Go back" offers only what this variant offered before.
        self.previous_game = playing.previous.filter(|&id| self.library.is_worth_resuming(id));
        self.remember_current(cx);
    }

    /// Opens a game that came as a record, and makes it the one last played.
    pub(super) fn load(&mut self, game: Game, cx: &mut Context) {
        self.switch_to(self.find_or_adopt(game, cx), cx);
        self.save(cx);
    }

    /// The saved game that has exactly these moves, or else a new one that does not count.
    pub fn find_or_adopt(&self, game: Game, cx: &Context) -> SavedGame {
        if !is_from_elsewhere(&game) {
            let found = self.library.find(&game);
            return found.unwrap_or_else(|| self.new_saved_game(game, Kind::Loaded, cx));
        }
        let known = self.library.find_replay(&game);
        let whole = known.filter(|entry| entry.clock.is_some() || !game.has_times());
        whole.and_then(GameEntry::open).unwrap_or_else(|| {
            // If it is known without its moves, or without their times, it now gets them.
            let new = self.new_saved_game(game, Kind::Elsewhere, cx);
            SavedGame { id: known.map_or(new.id, |entry| entry.id), ..new }
        })
    }

    pub fn resume(&mut self, id: GameId, cx: &mut Context) {
        if let Some(saved) = self.library.game(id) {
            self.switch_to(saved, cx);
        }
    }

    pub(super) fn go_back(&mut self, cx: &mut Context) {
        if let Some(id) = self.previous_game {
            self.resume(id, cx);
        }
        self.forget_previous_game(cx);
    }

    /// Stops offering to go back to the game that this one replaced.
    pub fn forget_previous_game(&mut self, cx: &Context) {
        self.previous_game = None;
        self.remember_current(cx);
    }

    /// Puts a game on the board, and tells the player and the host.
    pub fn switch_to(&mut self, saved: SavedGame, cx: &mut Context) {
        self.replace_with(saved);
        self.save_if_new(cx);
        self.read_aloud(Reading::Board, cx);
        cx.effects.push(Effect::Animate(motion::arrivals(self.game().position().board())));
        cx.emit(Event::Change);
    }

    /// Puts a game on the board silently. "Go back" then leads to the one that it replaces.
    pub(super) fn replace_with(&mut self, saved: SavedGame) {
        if let Some(current) = self.on_board.id() {
            let mut candidates = [Some(current), self.home()].into_iter().flatten();
            let unfinished = candidates.find(|&id| self.library.is_worth_resuming(id));
            self.previous_game = unfinished.or(self.previous_game);
        }
        self.previous_game.take_if(|id| *id == saved.id);
        self.put_saved_on_board(saved);
    }

    pub(super) fn put_saved_on_board(&mut self, saved: SavedGame) {
        // The same game comes again after each move in another tab, and its race then carries on.
        let race = match &mut self.on_board {
            OnBoard::Saved { saved: old, race } if old.id == saved.id => race.take(),
            _ => None,
        };
        self.put_on_board(OnBoard::Saved { saved, race });
        self.load_saved_race();
    }

    pub(super) fn put_on_board(&mut self, on_board: OnBoard) {
        self.on_board = on_board;
        self.awaited_tile = None;
        self.stopwatch.stop();
        self.celebration.hide();
    }

    /// Saves a game that has just come on the board. One that is in the library already is left as
    /// it is, so that looking at an old game does not move it up the history.
    pub(super) fn save_if_new(&mut self, cx: &mut Context) {
        // Another device may have sent only the figures of a replay that is now loaded whole.
        let lacks_moves = |entry: &GameEntry| entry.kind == Kind::Elsewhere && !entry.has_moves();
        if let Some(saved) = self.on_board.saved()
            && self.library.entry(saved.id).is_none_or(lacks_moves)
        {
            self.library.save(saved, cx.world.now());
            if saved.game.last_turn() == 0 && !matches!(saved.kind, Kind::Loaded | Kind::Elsewhere)
            {
                cx.emit(Event::Start);
            }
        }
        self.remember_current(cx);
    }

    /// Puts the game on the board into the library, after a change to it.
    pub(super) fn save(&mut self, cx: &Context) {
        if let Some(saved) = self.on_board.saved() {
            self.library.save(saved, cx.world.now());
            self.remember_current(cx);
        }
    }

    /// Makes the game on the board the one that a reload, or another tab, opens. The game that it
    /// replaces is forgotten if there is nothing in it to lose.
    pub fn remember_current(&mut self, cx: &Context) {
        let Some(id) = self.on_board.id() else { return };
        let variant = self.game().variant();
        let (playing, last) = (self.library.playing(variant), self.library.last());
        let home = self.home_after_replacing(playing.id, playing.home);
        let last_home = self.home_after_replacing(last.id, last.home);
        let (here, now) = (Bookmark { id: Some(id), ..Bookmark::default() }, cx.world.now());
        self.library.set_playing(
            variant,
            Bookmark { previous: self.previous_game, home, ..here },
            now,
        );
        let pinned = self.config.is_pinned();
        // An element with a fixed size or rules counts as played only after a move. Otherwise just
        // loading it would change which game the site resumes.
        if !pinned || self.game().last_turn() > 0 {
            self.library.set_last(Bookmark { pinned, home: last_home, ..here }, now);
        }
        // A game that was left before its first move is not worth keeping.
        for left in [playing.id, playing.home].into_iter().flatten() {
            if left != id && Some(left) != home && self.is_untouched(left) {
                self.library.forget(left);
            }
        }
    }

    /// Which game Home leads to, once the game on the board has taken the place of `replaced`.
    fn home_after_replacing(
        &self,
        replaced: Option<GameId>,
        home: Option<GameId>,
    ) -> Option<GameId> {
        let current = self.on_board.saved()?;
        if current.kind == Kind::Own {
            // Until its first move the player can take New game back, so Home leads to the old game.
            home.filter(|&home| {
                self.is_untouched(current.id) && self.library.is_worth_resuming(home)
            })
        } else {
            home.or_else(|| replaced.filter(|&id| id != current.id && self.is_own(id)))
        }
    }

    fn is_untouched(&self, id: GameId) -> bool {
        self.library.entry(id).is_some_and(|entry| entry.is_untouched())
    }
}

/// Whether the game is another site's replay, and nobody has played on in it or undone a move here.
fn is_from_elsewhere(game: &Game) -> bool {
    game.has_given_opening()
        && !game.marks().had(Help::Undo)
        && game.moves(0, game.last_turn()).iter().all(|each| each.given.is_some())
}

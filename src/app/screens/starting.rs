//! The ways in which a screen puts a game on the board. Each one closes the dialog first.

use super::analysis::Analysis;
use super::game_copy::GameCopy;
use super::set_up::Start;
use crate::app::context::Context;
use crate::app::links::Side;
use crate::app::options::{GameOptions, random_seed};
use crate::app::play::{Friend, Play, Route};
use crate::game::{Game, Help, Variant};
use crate::library::{GameId, Kind};

pub fn resume(id: GameId, play: &mut Play, cx: &mut Context) {
    play.close_dialog(cx);
    play.resume(id, cx);
}

pub fn new_game(play: &mut Play, cx: &mut Context) {
    play.close_dialog(cx);
    play.press_new_game(cx);
}

pub fn play_daily(play: &mut Play, cx: &mut Context) {
    let options =
        GameOptions { seed: Some(cx.world.today().daily_seed()), ..GameOptions::default() };
    let game = options.create(Variant::DEFAULT, cx.world);
    play.close_dialog(cx);
    play.switch_to(play.attempt(game, Route::Button, cx), cx);
}

pub fn race_again(play: &mut Play, cx: &mut Context) {
    if let Some(friend) = play.friend_in_result().cloned() {
        race(friend, Route::Button, play, cx);
    }
}

fn race(friend: Friend, route: Route, play: &mut Play, cx: &mut Context) {
    play.close_dialog(cx);
    play.switch_to(play.attempt(friend.game.again(), route, cx), cx);
    play.race_against(friend, cx);
}

/// Opens a pasted challenge. `sent` is there if it answers somebody's challenge.
pub fn open_challenge(friend: Friend, sent: Option<Side>, play: &mut Play, cx: &mut Context) {
    let answered = sent.and_then(|sent| Some((play.answered_game(&friend.game, sent)?, sent)));
    let Some((id, sent)) = answered else {
        return race(friend, Route::Challenge, play, cx);
    };
    play.close_dialog(cx);
    if let Some(saved) = play.game_as_sent(id, sent) {
        play.switch_to(saved, cx);
    }
    play.show_answer(id, sent, friend, cx);
}

/// Opens the game of a pasted record or replay link.
pub fn open_record(game: Game, play: &mut Play, cx: &mut Context) {
    play.close_dialog(cx);
    play.switch_to(play.find_or_adopt(game, cx), cx);
}

/// A position that was set up is practice. A save of the original 2048 is the player's own game.
pub fn play_position(Start { board, score }: Start, play: &mut Play, cx: &mut Context) {
    play.close_dialog(cx);
    let seed = random_seed(cx.world);
    let saved = match score {
        Some(score) => {
            let game = Game::taken_over(board, score, seed);
            play.own_game_starting_like(&game)
                .and_then(|id| play.library.game(id))
                .unwrap_or_else(|| play.new_saved_game(game, Kind::Own, cx))
        }
        None => {
            play.new_saved_game(Game::set_up(play.game().rules(), board, seed), Kind::Practice, cx)
        }
    };
    play.switch_to(saved, cx);
}

/// Plays on from the position that an analysis shows. A line, or a position by itself, has no tiles
/// to come, so it gets fresh ones.
pub fn play_on(analysis: &Analysis, play: &mut Play, cx: &mut Context) {
    if analysis.is_mere_position() {
        let game = Game::set_up(analysis.shown().rules(), *analysis.board(), random_seed(cx.world));
        play.close_dialog(cx);
        play.switch_to(play.new_saved_game(game, Kind::Practice, cx), cx);
    } else {
        play_on_in(analysis.copy.clone(), play, cx);
    }
}

/// Plays on from where a screen's copy of a game stands. If a saved game stands at exactly that
/// position, it is resumed. Otherwise the copy becomes a new game for practice.
fn play_on_in(GameCopy { id, kind, mut game }: GameCopy, play: &mut Play, cx: &mut Context) {
    play.close_dialog(cx);
    let original = match id {
        Some(id) => play.library.game(id),
        None => play.library.find(&game),
    };
    let resumable = original
        .filter(|saved| saved.game.position() == game.position() && saved.kind != Kind::Elsewhere);
    let saved = resumable.unwrap_or_else(|| {
        // The player has seen which tiles come next, and that is the same help as an undo.
        let is_own = id.is_some() && kind != Kind::Elsewhere;
        if is_own || game.next_move().is_some() {
            game.add_help(Help::Undo);
        }
        game.forget_redo();
        play.new_saved_game(game, Kind::Practice, cx)
    });
    play.switch_to(saved, cx);
}

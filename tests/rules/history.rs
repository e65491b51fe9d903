use game_2048::board::Direction::{Left, Right, Up};
use game_2048::game::Rules::{Classic, Relentless};
use game_2048::game::{Game, Help, Record};

use crate::support::{play_on, seeded, set_up};

#[test]
fn undo_goes_back_to_the_start_and_redo_forward_again() {
    let mut game = seeded(Classic, 5, "there and back");
    let mut seen = vec![*game.position()];
    for _ in 0..100 {
        game = play_on(game, 1);
        seen.push(*game.position());
    }
    for position in seen.iter().rev().skip(1) {
        assert!(game.undo());
        assert_eq!(game.position(), position);
    }
    assert!(!game.undo());
    for position in &seen[1..] {
        assert!(game.redo());
        assert_eq!(game.position(), position);
    }
    assert!(!game.redo());
    assert!(game.marks().had(Help::Undo));
}

#[test]
fn undo_never_rerolls_a_tile_and_a_refused_move_keeps_the_redo() {
    let mut game = set_up(Classic, "2,0,0/0,0,0/0,0,0");
    game.play(Right).unwrap();
    let first_time = *game.position();
    game.undo();
    assert_eq!(game.play(Left), None);
    assert_eq!(game.next_move(), Some(Right));
    game.play(Right).unwrap();
    assert_eq!(*game.position(), first_time);
}

#[test]
fn the_fatal_relentless_press_can_be_undone() {
    let mut game = set_up(Relentless, "2,2/4,8");
    game.play(Up).unwrap();
    assert!(game.record().replay().unwrap().position().is_over());
    assert!(game.undo() && !game.position().is_over());
}

#[test]
fn a_game_is_won_once() {
    let mut game = set_up(Classic, "1024,1024,0/0,0,0/0,0,0");
    assert!(game.play(Left).unwrap().wins);
    game.undo();
    let mut reopened = game.record().replay().unwrap();
    assert!(!reopened.play(Left).unwrap().wins);
    assert!(!set_up(Classic, "1024,1024,2048/0,0,0/0,0,0").play(Left).unwrap().wins);
}

#[test]
fn moves_past_the_limit_fold_into_the_start() {
    let early = play_on(seeded(Classic, 8, "long"), 100);
    let mut game = play_on(early.clone(), Game::MOVE_LIMIT as u64);
    assert_eq!((game.first_turn(), game.last_turn()), (100, 250_100));
    let reopened = game.record().to_string().parse::<Record>().unwrap().replay().unwrap();
    assert_eq!(reopened, game);
    game.seek(0);
    assert_eq!(game.position(), early.position());
    assert!(!game.undo());
}

use game_2048::board::Direction::Left;
use game_2048::board::Tile;
use game_2048::game::Rules::{Classic, Relentless};
use game_2048::game::{Record, Variant};

use crate::support::{seeded, set_up};

#[test]
fn a_small_board_has_a_goal_that_it_can_reach() {
    let goals = |size: &str| {
        [Classic, Relentless]
            .map(|rules| Variant { size: size.parse().unwrap(), rules }.goal().value())
    };
    assert_eq!(goals("2"), [16, 16]);
    assert_eq!(goals("3x2"), [64, 32]);
    assert_eq!(goals("2x4"), [256, 128]);
    assert_eq!(goals("3"), [512, 256]);
    assert_eq!(goals("2x5"), [1024, 512]);
    assert_eq!([goals("2x6"), goals("3x4"), goals("4"), goals("8")], [[2048; 2]; 4]);
}

#[test]
fn any_goal_is_won_once_however_often_it_is_undone_and_reopened() {
    let mut game = set_up(Classic, "128,128,0,0/0,0,0,0");
    assert!(game.play(Left).unwrap().wins && game.is_won());
    game.undo();
    let mut reopened = game.record().to_string().parse::<Record>().unwrap().replay().unwrap();
    assert!(!reopened.play(Left).unwrap().wins && reopened.is_won());
}

#[test]
fn a_small_board_that_starts_past_its_goal_is_played_for_2048() {
    let mut game = set_up(Classic, "1024,1024,0/0,0,0/0,0,0");
    assert_eq!((game.goal(), game.is_won()), (Tile::GOAL, false));
    assert!(game.play(Left).unwrap().wins);
}

#[test]
fn a_chosen_goal_is_in_the_record_and_in_another_try() {
    let mut game = seeded(Classic, 4, "fair");
    assert!(game.record().to_string().starts_with("AQ"), "an ordinary game is in version 1");
    let goal = Tile::from_value(512).unwrap();
    game.set_goal(goal);
    let reopened = game.record().to_string().parse::<Record>().unwrap().replay().unwrap();
    assert_eq!((reopened.goal(), reopened.again().goal()), (goal, goal));
}

#[test]
fn undo_marks_no_win_in_a_game_that_began_with_its_goal() {
    let mut game = set_up(Classic, "0,2048,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
    game.play(Left).unwrap();
    game.undo();
    assert!(!game.marks().has_celebrated(Tile::GOAL));
}

#[test]
fn every_board_has_a_largest_tile_with_a_value() {
    let largest =
        |size: &str| Variant { size: size.parse().unwrap(), rules: Classic }.largest_tile();
    assert_eq!(["2x4", "4", "8"].map(|size| largest(size).value()), [512, 131_072, 1 << 47]);
}

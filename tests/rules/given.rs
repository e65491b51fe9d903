//! Tiles that are given, and not dealt by the seed.

use game_2048::board::Direction::{Down, Left, Right, Up};
use game_2048::board::{Direction, Tile};
use game_2048::game::Rules::{Classic, Relentless};
use game_2048::game::{
    Game, Move, MoveError, NewTile, Origin, Position, Record, RecordError, base64url,
};

use crate::support::{board, play_on, sealed, seeded, set_up};

fn two_on(cell: usize) -> NewTile {
    NewTile::new(cell, Tile::TWO).unwrap()
}

fn given(direction: Direction, cell: usize) -> Move {
    Move { given: Some(two_on(cell)), ..direction.into() }
}

#[test]
fn a_given_tile_has_to_be_one_that_could_have_been_dealt() {
    let four = NewTile::new(3, Tile::FOUR).unwrap();
    for (rules, direction, tile, error) in [
        (Classic, Left, two_on(3), MoveError::Blocked),
        (Classic, Right, two_on(2), MoveError::NoRoom),
        (Classic, Right, two_on(6), MoveError::NoRoom),
        (Relentless, Right, four, MoveError::WrongTile),
    ] {
        let start = Position::set_up(rules, board("2,0,0/0,0,0"));
        let mut position = start;
        assert_eq!((position.play_given(rules, direction, tile), position), (Err(error), start));
    }
    assert_eq!([NewTile::new(0, Tile::FOUR.doubled()), NewTile::new(64, Tile::TWO)], [None; 2]);
}

#[test]
fn after_the_given_tiles_the_seed_deals_each_turn_its_own_tile() {
    let dealt = play_on(seeded(Classic, 5, "same"), 100);
    let mut copy = seeded(Classic, 5, "same");
    for (turn, (_, direction)) in (1..).zip(dealt.moves_between(0, 100)) {
        let cell = copy.clone().play(direction).unwrap().spawned.unwrap();
        let tile = NewTile::new(cell, dealt.board_at(turn).cells()[cell].unwrap());
        copy.play_move(Move { given: tile.filter(|_| turn <= 40), ..direction.into() }).unwrap();
    }
    let reopened = copy.record().to_string().parse::<Record>().unwrap().replay().unwrap();
    assert_eq!((copy.position(), reopened.position()), (dealt.position(), dealt.position()));
    // Even tiles that happen to be the seed's do not pass as dealt.
    assert!(
        dealt.starts_at_opening() && !copy.starts_at_opening() && !reopened.starts_at_opening()
    );
}

#[test]
fn undo_never_changes_the_given_tile_that_follows_a_move() {
    let mut game = set_up(Classic, "2,0,0/0,0,0/0,0,0");
    for each in [given(Right, 0), given(Down, 1), given(Left, 4)] {
        game.play_move(each).unwrap();
    }
    let end = *game.position();
    game.seek(0);
    [Right, Down, Left].into_iter().for_each(|direction| _ = game.play(direction).unwrap());
    assert_eq!(*game.position(), end);

    game.seek(1);
    game.play(Left).unwrap();
    assert_eq!((game.record().moves()[1].given, game.next_move()), (None, None));
}

#[test]
fn a_game_with_a_given_tile_cannot_claim_another_origin() {
    let mut game = seeded(Classic, 4, "daily-2026-12-31");
    let cell = game.clone().play(Up).or(game.clone().play(Down)).unwrap().spawned.unwrap();
    game.play_move(given(Up, cell)).or_else(|| game.play_move(given(Down, cell))).unwrap();
    game.set_origin(Origin::Daily);
    assert_eq!(game.origin(), Origin::Given);
    assert!(game.excerpt(1, 1).replay().is_ok_and(|end: Game| end.has_given_tiles()));

    let mut bytes = base64url::decode(game.record().to_string().chars()).unwrap();
    bytes.truncate(bytes.len() - 4);
    for origin in 0..Origin::Given as u8 {
        bytes[4] = origin;
        assert_eq!(sealed(&bytes).parse::<Record>(), Err(RecordError::Invalid("origin")));
    }
}

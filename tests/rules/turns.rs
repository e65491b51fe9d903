use game_2048::board::Direction::{Down, Left, Right, Up};
use game_2048::board::{Board, Size, Tile};
use game_2048::game::Rules::{Classic, Relentless};
use game_2048::game::{Seed, SeedError};

use crate::support::{board, seeded, set_up};

#[test]
fn a_tile_merges_once_a_move_starting_from_the_wall() {
    let mut tiles = board("2,2,2,2/4,0,4,8/8,8,16,0/2,2,2,0");
    tiles.slide(Left);
    assert_eq!(tiles, board("4,4,0,0/8,8,0,0/16,16,0,0/4,2,0,0"));
}

#[test]
fn tiles_have_no_ceiling() {
    for (half, whole) in [(32_768u64, 65_536), (131_072, 262_144), (1 << 30, 1 << 31)] {
        let mut game = set_up(Classic, &format!("{half},{half}/0,0"));
        game.play(Left).unwrap();
        assert_eq!(game.position().board().top_tile().unwrap().value(), whole);
        assert_eq!(game.position().score(), whole);
    }
}

#[test]
fn a_pair_in_the_last_row_or_column_keeps_a_full_board_alive() {
    assert!(!board("2,4,2/4,2,4/2,8,8").is_stuck());
    assert!(!board("2,4,2/4,2,8/2,4,8").is_stuck());
    assert!(board("2,4,8/8,2,4/4,8,2").is_stuck(), "the ends of two rows are not neighbours");
}

#[test]
fn a_press_that_moves_nothing_is_a_turn_only_when_relentless() {
    assert_eq!(set_up(Classic, "2,0/4,0").play(Left), None);
    let mut game = set_up(Relentless, "2,0/4,0");
    assert_eq!(game.position().score(), 6);
    game.play(Left).unwrap();
    assert_eq!((game.position().score(), game.position().turn()), (8, 1));
}

#[test]
fn a_relentless_press_with_no_room_is_the_last_turn() {
    let mut game = set_up(Relentless, "2,2/4,8");
    assert!(!game.position().is_over());
    assert_eq!(game.play(Up).unwrap().spawned, None);
    assert!(game.position().is_over());
    assert_eq!(game.position().turn(), 1);
    assert_eq!(game.play(Right), None);
    assert_eq!(set_up(Relentless, "2,4/4,2").play(Down), None);
}

#[test]
fn openings_follow_the_rules() {
    let mut fours = 0;
    let mut per_cell = [0; 16];
    for seed in 0..20_000 {
        let classic = seeded(Classic, 4, &seed.to_string());
        let cells = classic.position().board().cells();
        assert_eq!(cells.iter().flatten().count(), 2);
        fours += cells.iter().filter(|&&cell| cell == Some(Tile::FOUR)).count();
        let relentless = seeded(Relentless, 4, &seed.to_string());
        let board = relentless.position().board();
        assert_eq!(board.sum(), 2);
        per_cell[board.cells().iter().position(Option::is_some).unwrap()] += 1;
    }
    // Four standard deviations either side of 4,000 and of 1,250.
    assert!((3760..=4240).contains(&fours), "{fours}");
    assert!(per_cell.iter().all(|count| (1113..=1387).contains(count)), "{per_cell:?}");
}

#[test]
fn the_extreme_draws_reach_the_first_and_last_empty_cell() {
    assert_eq!(board("2,0/0,0").spawn(Tile::TWO, 0), Some(1));
    assert_eq!(board("2,0/0,0").spawn(Tile::TWO, u32::MAX), Some(3));
    assert_eq!(board("2,2/2,2").spawn(Tile::TWO, 0), None);
    assert!(!Board::empty(Size::DEFAULT).is_stuck());
}

#[test]
fn seeds_are_trimmed_and_bounded() {
    assert_eq!(Seed::new(" 42\n"), Ok(Seed::from_number(42)));
    assert_eq!(Seed::new(" "), Err(SeedError::Empty));
    assert!(Seed::new(&"x".repeat(1000)).is_ok());
    assert_eq!(Seed::new(&"x".repeat(1001)), Err(SeedError::TooLong));
}

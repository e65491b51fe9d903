use game_2048::board::{Board, Direction, Size, Tile};
use game_2048::game::{Game, Rules, Seed};
use proptest::prelude::*;

use crate::support::{any_board, any_direction, any_rules, fixed_cases};

fn mirrored(board: &Board) -> Board {
    let mut result = *board;
    result.cells_mut().chunks_mut(board.size().columns()).for_each(<[_]>::reverse);
    result
}

fn transposed(board: &Board) -> Board {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let mut result = Board::empty(Size::rectangle(columns, rows).unwrap());
    for (index, cell) in result.cells_mut().iter_mut().enumerate() {
        *cell = board.cells()[index % rows * columns + index / rows];
    }
    result
}

fn slid(mut board: Board, direction: Direction) -> Board {
    board.slide(direction);
    board
}

proptest! {
    #![proptest_config(fixed_cases())]

    #[test]
    fn a_slide_conserves_the_tile_sum(board in any_board(), direction in any_direction()) {
        prop_assert_eq!(slid(board, direction).sum(), board.sum());
    }

    #[test]
    fn directions_agree_under_symmetry(board in any_board()) {
        let left = slid(board, Direction::Left);
        prop_assert_eq!(mirrored(&slid(mirrored(&board), Direction::Right)), left);
        prop_assert_eq!(transposed(&slid(transposed(&board), Direction::Up)), left);
        let down = slid(transposed(&mirrored(&board)), Direction::Down);
        prop_assert_eq!(mirrored(&transposed(&down)), left);
    }

    #[test]
    fn stuck_means_that_no_direction_moves(board in any_board()) {
        let moves = Direction::ALL.iter().any(|&direction| slid(board, direction) != board);
        prop_assert_eq!(board.is_stuck(), !moves);
    }

    #[test]
    fn motions_carry_the_old_board_to_the_new(before in any_board(), direction in any_direction()) {
        let mut after = before;
        let mut motions = Vec::new();
        after.slide_reporting(direction, |motion| motions.push(motion));
        prop_assert_eq!(motions.len(), before.cells().iter().flatten().count());
        let mut values = vec![0; before.cells().len()];
        for motion in motions {
            prop_assert_eq!(before.cells()[motion.from], Some(motion.tile));
            prop_assert_eq!(motion.merges, values[motion.to] > 0);
            values[motion.to] += motion.tile.value();
        }
        let expected: Vec<_> = after.cells().iter().map(|cell| cell.map_or(0, Tile::value)).collect();
        prop_assert_eq!(values, expected);
    }

    #[test]
    fn a_board_reads_back_from_its_text(board in any_board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn a_turn_adds_one_tile_and_a_refusal_changes_nothing(
        board in any_board(),
        rules in any_rules(),
        seed: u64,
        presses in prop::collection::vec(any_direction(), 0..40),
    ) {
        let mut game = Game::set_up(rules, board, Seed::from_number(seed));
        for direction in presses {
            let before = game.clone();
            let Some(turn) = game.play(direction) else {
                prop_assert_eq!(&game, &before);
                continue;
            };
            let (before, after) = (before.position(), game.position());
            prop_assert!(!before.is_over());
            let added = turn.spawned.and_then(|cell| after.board().cells()[cell]);
            prop_assert_eq!(after.board().sum(), before.board().sum() + added.map_or(0, Tile::value));
            prop_assert_eq!(after.score(), before.score() + turn.gained);
            prop_assert!(rules == Rules::Classic || after.score() == after.board().sum());
        }
    }
}

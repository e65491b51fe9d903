use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;
use proptest::prelude::*;

use super::soon::{has_sure_chain, makes};
use super::survival::{Survival, survival};
use super::{Advised, Adviser, Case, Evidence, MODELS, Model, OUTLOOK_FEATURES};
use crate::engine::tests::cases;
use crate::question::{deals, slid, with_tile};

fn tile(value: u64) -> Tile {
    Tile::from_value(value).unwrap()
}

/// A slide to the left, whose outlook is this share of the usual one.
fn advised(board: &str, adviser: Adviser, share: f32) -> Advised {
    let board: Board = board.parse().unwrap();
    let outlook = share * adviser.usual_outlook(&board);
    Advised { rules: Rules::Classic, board, way: Direction::Left, adviser, outlook }
}

fn chance(board: &str, adviser: Adviser, share: f32, target: u64) -> f32 {
    advised(board, adviser, share).chance(tile(target))
}

#[test]
fn every_adviser_has_its_own_model_for_each_rule_set_and_stage() {
    let advisers =
        [Adviser::Expert, Adviser::Late, Adviser::Small, Adviser::ThreeByFour, Adviser::Tidiness];
    for (rules, adviser) in Rules::ALL.into_iter().flat_map(|rules| advisers.map(|it| (rules, it)))
    {
        for (size, exponent) in (1..20).flat_map(|it| [("4", it), ("2x6", it)]) {
            let board = with_tile(Board::empty(size.parse().unwrap()), 0, tile(1 << exponent));
            let case = Case::new(rules, adviser, &board);
            assert!(MODELS.iter().any(|(fitted, _)| *fitted == case), "{case:?}");
        }
    }
}

#[test]
fn no_model_holds_a_better_outlook_against_a_move() {
    for (case, model) in MODELS {
        assert!(model.weights[..OUTLOOK_FEATURES].iter().all(|it| *it >= 0.0), "{case:?}");
    }
}

#[test]
fn a_sound_board_is_all_but_sure_of_a_tile_that_the_coach_never_misses() {
    let largest = format!("4096,512,64,8,0,2,0,0{}", "/0,0,0,0,0,0,0,0".repeat(7));
    for (board, adviser, target) in [
        ("0,2,0,0/0,0,0,0/0,0,2,0/0,0,0,0", Adviser::Expert, 2048),
        ("1024,512,64,8/2,4,8,2/0,0,2,0/0,0,0,0", Adviser::Expert, 2048),
        ("32,8,4/2,0,0/0,2,0", Adviser::Small, 64),
        ("256,16,4,0/2,0,0,0/0,2,0,0", Adviser::ThreeByFour, 512),
        ("256,16,4,0,0/2,0,0,0,2/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0", Adviser::Tidiness, 2048),
        (&largest, Adviser::Tidiness, 65536),
    ] {
        for rules in Rules::ALL {
            let found = Advised { rules, ..advised(board, adviser, 1.0) }.chance(tile(target));
            assert!(found > 0.99, "{board}, {rules:?}: {found}");
        }
    }
}

#[test]
fn a_chance_rises_with_the_outlook_and_falls_with_the_target() {
    for (board, adviser, next) in [
        ("1024,512,64,8/2,4,8,2/0,0,2,0/0,0,0,0", Adviser::Expert, 2048),
        ("16384,8192,4096,2048/2,4,512,1024/0,0,2,0/0,0,0,0", Adviser::Late, 32768),
        ("256,16,4/2,0,0/0,2,0", Adviser::Small, 512),
        ("1024,16,4,0/2,0,0,0/0,2,0,0", Adviser::ThreeByFour, 2048),
        ("256,16,4,0,0/2,0,0,0,2", Adviser::Tidiness, 512),
    ] {
        let by_outlook = [0.0, 0.1, 0.5, 0.9, 1.0, 1.5].map(|it| chance(board, adviser, it, next));
        assert!(by_outlook.is_sorted() && by_outlook[0] == 0.0, "{board}: {by_outlook:?}");
        assert!(by_outlook[2] < by_outlook[4] && by_outlook[5] <= 1.0, "{board}: {by_outlook:?}");
        for share in [0.3, 1.0] {
            let targets = (next.trailing_zeros()..=47).rev();
            let by_target: Vec<_> =
                targets.map(|it| chance(board, adviser, share, 1 << it)).collect();
            assert!(by_target.is_sorted() && by_target[0] == 0.0, "{board}: {by_target:?}");
        }
        let [near, far] = [next, 2 * next].map(|it| chance(board, adviser, 1.0, it));
        assert!(0.0 < far && far < near, "{board}: {near}, {far}");
    }
}

#[test]
fn a_board_in_disorder_is_likelier_to_make_a_small_tile_than_its_next_one() {
    let board = "2,8192,4,64/512,8,1024,2/0,128,4,2048/0,0,256,2";
    let [small, next] = [16, 16384].map(|it| chance(board, Adviser::Expert, 0.1, it));
    assert!(small > next + 0.3, "{small}, {next}");
}

#[test]
fn the_opening_gets_the_chances_that_whole_games_have() {
    // These are the shares in the table of strength in `docs/coach.md`, with their standard errors.
    for (target, share, error) in [(16384, 0.93, 0.03), (32768, 0.60, 0.05)] {
        let found = chance("0,2,0,0/0,0,0,0/0,0,2,0/0,0,0,0", Adviser::Expert, 1.0, target);
        assert!((found - share).abs() < 2.0 * error, "{target}: {found}");
    }
}

#[test]
fn a_target_that_comes_before_the_end_is_made_even_on_a_lost_board() {
    let lost = |board, target| chance(board, Adviser::Small, 0.0, target);
    assert_eq!(lost("64,64,8/2,4,16/8,32,2", 128), 1.0);
    assert_eq!(lost("128,64,64/2,4,16/8,32,2", 256), 1.0);
    assert_eq!(lost("128,64,64/2,4,16/8,32,2", 512), 0.0);
}

#[test]
fn a_chain_that_is_sure_to_merge_makes_its_tile_however_long_it_is() {
    for (board, target, is_sure) in [
        ("8192,16384,32768,65536/4096,2048,1024,512/32,64,128,256/16,8,4,4", 131_072, true),
        ("2048,1024,512,256/16,32,64,128/8,4,4,0", 4096, true),
        // The top row would shift before the 64s could merge.
        ("512,256,128,0/0,64,64,0/0,0,0,0", 1024, false),
    ] {
        assert_eq!(chance(board, Adviser::Tidiness, 0.5, target) == 1.0, is_sure, "{board}");
    }
}

#[test]
fn every_chain_that_is_called_sure_wins_against_any_tiles() {
    fn wins(board: Board, target: Tile, moves: u8) -> bool {
        let wins_after = |(cell, tile, _)| {
            let board = with_tile(board, cell, tile);
            let goes_on = |way| {
                moves > 1 && board.can_slide(way) && wins(slid(board, way), target, moves - 1)
            };
            Direction::ALL.into_iter().any(|way| makes(&board, way, target) || goes_on(way))
        };
        deals(&board, Rules::Classic).into_iter().all(wins_after)
    }
    // These are all the 2×3 boards of gaps and tiles from 4 to 64.
    let boards = (0..6u32.pow(6)).map(|number| {
        let mut board = Board::empty("2x3".parse().unwrap());
        for (cell, place) in board.cells_mut().iter_mut().zip(0..) {
            *cell =
                Tile::from_exponent([0, 2, 3, 4, 5, 6][(number / 6u32.pow(place) % 6) as usize]);
        }
        board
    });
    let sure: Vec<_> = boards.filter(|it| it.gaps() != 0 && has_sure_chain(it, tile(64))).collect();
    assert!(sure.iter().any(|&board| !wins(board, tile(64), 3)), "some take four moves");
    for board in sure {
        assert!(wins(board, tile(64), 4), "{board}");
    }
}

#[test]
fn the_risk_of_the_road_is_the_sum_over_its_stretches() {
    let model = Model { stretch_risk: 0.01, room_factor: 3.0, ..Model::FIRST_GUESS };
    let advised = advised("0,256,64,32/0,0,0,0/0,0,0,0", Adviser::ThreeByFour, 1.0);
    let evidence = Evidence::new(&advised, tile(2048));
    let risk_of = |stretch: u32| 0.01 * 3f32.powi(8 - 12 + stretch.count_ones() as i32);
    let risk: f32 = (352 / 64..2048 / 64).map(risk_of).sum();
    assert!((model.road(&evidence.road) - (-risk).exp()).abs() < 1e-5, "{risk}");
}

#[test]
fn a_move_that_needs_a_4_to_go_on_has_one_chance_in_ten_at_most() {
    // The 4 then merges with its neighbour, and the rest of the row follows.
    let board = "16,16,16,8/1024,512,256,4/8,16,32,1024/2,4,8,16".parse().unwrap();
    assert_eq!(survival(&slid(board, Direction::Left), Rules::Relentless).last, 0.0);
    let classic = survival(&slid(board, Direction::Left), Rules::Classic).last;
    assert!(classic > 0.0 && classic <= 0.100_001, "{classic}");
    let roomy = "2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0".parse().unwrap();
    assert_eq!(survival(&roomy, Rules::Classic).last, 1.0);
}

/// [`survival`] with no cache, no packing and no pruning.
fn plain_survival(board: Board, rules: Rules, moves: u32) -> f32 {
    let after_deal = |(cell, tile, odds): (usize, Tile, f32)| {
        let board = with_tile(board, cell, tile);
        let is_allowed = |way: &Direction| board.can_slide(*way) || rules.description().may_pass;
        let ways = Direction::ALL.into_iter().filter(is_allowed);
        odds * ways
            .map(|way| plain_survival(slid(board, way), rules, moves - 1))
            .fold(0.0, f32::max)
    };
    if board.gaps().count_ones() > moves {
        return 1.0;
    }
    deals(&board, rules).into_iter().map(after_deal).sum()
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn survival_agrees_with_a_plain_search(
        (size, moves) in prop::sample::select(vec![("4x4", 6), ("3x3", 6), ("2x3", 4), ("2x5", 4)]),
        exponents in prop::collection::vec(1..=9u8, 16),
        gap in 0..6usize,
        rules in prop::sample::select(Rules::ALL.to_vec()),
    ) {
        let mut board = Board::empty(size.parse().unwrap());
        for (cell, exponent) in board.cells_mut().iter_mut().zip(exponents) {
            *cell = Tile::from_exponent(exponent);
        }
        board.cells_mut()[gap] = None;
        let Survival { last, two_earlier } = survival(&board, rules);
        for (found, moves) in [(last, moves), (two_earlier, moves - 2)] {
            let plain = plain_survival(board, rules, moves);
            prop_assert!((found - plain).abs() < 1e-5, "{}: {}, not {}", board, found, plain);
        }
    }
}

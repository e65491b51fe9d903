use game_2048_rules::board::{Board, Direction, Tile};
use game_2048_rules::game::Rules;

use super::fitted::MODELS;
use super::survival::survival;
use super::{Adviser, Case, Evidence, Model, chances};
use crate::question::slid;

fn tile(value: u64) -> Tile {
    Tile::from_value(value).unwrap()
}

/// The chance after a slide to the left, if its outlook is this share of the usual one.
fn chance(board: &str, adviser: Adviser, share: f32, target: u64) -> f32 {
    let board: Board = board.parse().unwrap();
    let outlooks = [Some(share * adviser.usual_outlook(&board)), None, None, None];
    chances(&board, Rules::Classic, adviser, &outlooks, tile(target))[0].unwrap()
}

#[test]
fn every_adviser_has_its_own_model_for_each_rule_set_and_stage() {
    let advisers =
        [Adviser::Expert, Adviser::Late, Adviser::Small, Adviser::ThreeByFour, Adviser::Tidiness];
    for (rules, adviser) in Rules::ALL.into_iter().flat_map(|rules| advisers.map(|it| (rules, it)))
    {
        for exponent in 2..20 {
            let case = Case::new(rules, adviser, tile(1 << exponent));
            assert!(MODELS.iter().any(|(fitted, _)| *fitted == case), "{case:?}");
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
fn the_risk_of_the_road_is_the_sum_over_its_stretches() {
    let model = Model { stretch_risk: 0.01, room_factor: 3.0, ..Model::FIRST_GUESS };
    let board: Board = "256,64,32,0/0,0,0,0/0,0,0,0".parse().unwrap();
    let usual = Adviser::ThreeByFour.usual_outlook(&board);
    let evidence = Evidence::new(
        &board,
        Rules::Classic,
        Adviser::ThreeByFour,
        Direction::Down,
        usual,
        tile(2048),
    );
    let risk_at = |sum: u32| 0.01 * 3f32.powi(8 - 12 + (sum / 64).count_ones() as i32) / 64.0;
    let risk: f32 = (352..2048).map(risk_at).sum();
    assert!((evidence.chance(&model) - (-risk).exp()).abs() < 1e-5, "{risk}");
}

#[test]
fn a_move_that_needs_a_4_to_go_on_has_one_chance_in_ten_at_most() {
    // The 4 then merges with its neighbour, and the rest of the row follows.
    let board = "16,16,16,8/1024,512,256,4/8,16,32,1024/2,4,8,16".parse().unwrap();
    assert_eq!(survival(&slid(board, Direction::Left), Rules::Relentless), 0.0);
    let classic = survival(&slid(board, Direction::Left), Rules::Classic);
    assert!(classic > 0.0 && classic <= 0.100_001, "{classic}");
    assert_eq!(survival(&"2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0".parse().unwrap(), Rules::Classic), 1.0);
}

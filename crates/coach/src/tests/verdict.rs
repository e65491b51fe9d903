use game_2048_rules::board::Direction::{Left, Right, Up};
use game_2048_rules::game::Rules;

use super::appraisal;
use crate::hint::Hint;
use crate::question::{Appraisal, Judge};
use crate::reason::Kind;
use crate::verdict::Grade::{self, Best, Blunder, Equal, Mistake, Weak};
use crate::verdict::{Verdict, likelier_move};

/// Only left keeps the 64 in its corner.
const BOARD: &str = "0,0,0/0,2,0/64,8,0";

fn grades(appraisal: &Appraisal) -> [Grade; 3] {
    [Left, Right, Up].map(|way| Verdict::new(&BOARD.parse().unwrap(), appraisal, way).grade)
}

#[test]
fn the_gentle_judge_gives_up_a_little_safety_for_the_corner() {
    assert_eq!(grades(&appraisal(Judge::Gentle, [0.88, 0.9, 0.8])), [Best, Weak, Mistake]);
    assert_eq!(grades(&appraisal(Judge::Gentle, [0.85, 0.9, 0.5])), [Mistake, Best, Blunder]);
}

#[test]
fn the_experts_own_move_is_no_mistake_to_the_gentle_judge() {
    let with_expert = Appraisal { expert: Some(Up), ..appraisal(Judge::Gentle, [0.9, 0.5, 0.5]) };
    assert_eq!(grades(&with_expert), [Best, Blunder, Weak]);
}

#[test]
fn the_strongest_judge_gives_up_nothing_for_the_corner() {
    assert_eq!(grades(&appraisal(Judge::Strongest, [0.88, 0.9, 0.899])), [Weak, Best, Equal]);
}

#[test]
fn a_move_that_the_search_rates_as_good_is_no_mistake_whatever_its_estimated_chance() {
    let chances = appraisal(Judge::Strongest, [0.9, 0.3, 0.3]).chances;
    let found = Appraisal { chances, ..appraisal(Judge::Strongest, [0.9, 0.899, 0.7]) };
    assert_eq!(grades(&found), [Best, Equal, Blunder]);
    assert_eq!(Verdict::new(&BOARD.parse().unwrap(), &found, Right).loss(), 0.0);
}

#[test]
fn a_move_with_a_clearly_higher_chance_than_the_recommended_one_is_named() {
    let likelier = |judge, chances| {
        let chances = appraisal(judge, chances).chances;
        let found = Appraisal { chances, ..appraisal(judge, [0.9, 0.8, 0.7]) };
        likelier_move(&BOARD.parse().unwrap(), &found)
    };
    assert_eq!(likelier(Judge::Strongest, [0.94, 0.99, 0.1]), Some(Right));
    assert_eq!(likelier(Judge::Strongest, [0.94, 0.945, 0.1]), None);
    assert_eq!(likelier(Judge::Gentle, [0.94, 0.99, 0.1]), None);
}

#[test]
fn an_estimate_has_to_show_a_larger_loss_than_an_exact_chance_does() {
    let estimated = appraisal(Judge::Strongest, [0.9, 0.85, 0.75]);
    assert_eq!(grades(&estimated), [Best, Weak, Mistake]);
    assert_eq!(grades(&Appraisal { is_exact: true, ..estimated }), [Best, Mistake, Blunder]);
}

#[test]
fn a_loss_is_a_share_of_the_chance_that_a_sound_board_has() {
    let unlikely = appraisal(Judge::Strongest, [0.1, 0.099, 0.06]);
    assert_eq!(grades(&unlikely), [Best, Weak, Weak]);
    assert_eq!(grades(&Appraisal { sound_chance: 0.1, ..unlikely }), [Best, Weak, Blunder]);
}

#[test]
fn a_hint_gives_a_reason_about_the_move_that_it_recommends() {
    for (board, outlooks, best, kind) in [
        ("0,0,0/0,0,0/64,8,2", [0.0, 0.0, 0.5], Up, Kind::OnlyMove),
        ("0,0,0/0,2,0/64,8,4", [0.9, 0.899, 0.0], Left, Kind::Equal),
        (BOARD, [0.88, 0.9, 0.8], Left, Kind::KeepsCorner),
        (BOARD, [0.85, 0.9, 0.0], Right, Kind::General),
    ] {
        let hint =
            Hint::new(&board.parse().unwrap(), Rules::Classic, &appraisal(Judge::Gentle, outlooks));
        let reason = hint.reason.unwrap();
        assert_eq!(
            (hint.best(), reason.direction, reason.kind),
            (Some(best), best, kind),
            "{board}"
        );
    }
}

#[test]
fn making_a_new_largest_tile_is_as_good_unless_it_is_a_mistake() {
    let board = "0,0,0/0,0,2/64,64,0".parse().unwrap();
    for (safety, grade) in [(0.87, Equal), (0.8, Mistake)] {
        let found = appraisal(Judge::Gentle, [safety, 0.9, 0.0]);
        assert_eq!(Verdict::new(&board, &found, Left).grade, grade);
    }
}

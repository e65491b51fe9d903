use game_2048_rules::board::Direction::{Left, Up};
use game_2048_rules::board::Size;

use super::appraisal;
use crate::question::{Appraisal, Judge, Judged, Luck};
use crate::story::{Ending, Step, Story};

/// The move up, which keeps `kept` where left would keep `best`. Its tile is of no importance.
fn step(best: f32, kept: f32) -> Step {
    let appraisal = Appraisal { is_exact: true, ..appraisal(Judge::Strongest, [best, 0.0, kept]) };
    let luck = Luck { got: kept, mean: kept, odds: 1.0 };
    let board = "0,0,0/0,2,0/64,8,0".parse().unwrap();
    Step::new(&(board, Up), Judged { appraisal, luck, lost_safety: None, missed: None })
}

/// A sound move, and then a tile that ends the game.
fn fatal_tile(odds: f32) -> Step {
    let mut step = step(0.5, 0.5);
    step.judged.luck = Luck { got: 0.0, mean: 0.45, odds };
    step
}

fn only_good_move() -> Step {
    step(0.2, 0.9)
}

fn story(steps: &[Step], is_over: bool) -> Story {
    Story::new(&Vec::from_iter(steps.iter().copied().map(Some)), Size::DEFAULT, is_over)
}

#[test]
fn three_moments_are_the_costliest_mistakes_and_a_find_well_apart_and_in_order() {
    let mut steps = [step(0.9, 0.89); 100];
    for (index, loss) in [(5, 0.05), (20, 0.3), (22, 0.2), (40, 0.1), (60, 0.5)] {
        steps[index] = step(0.9, 0.9 - loss);
    }
    assert_eq!(story(&steps, false).mistakes, [5, 20, 22, 40, 60]);
    assert_eq!(story(&steps, false).moments, [20, 40, 60]);
    steps[80] = only_good_move();
    assert_eq!(story(&steps, false).moments, [20, 60, 80]);
    assert_eq!(story(&steps[..5], false).moments, [0; 0]);
}

#[test]
fn a_game_is_lost_by_what_took_most_of_its_chances_for_good() {
    for (steps, expected) in [
        ([step(0.8, 0.8), step(0.8, 0.1), step(0.1, 0.01)], Ending::Lost(1)),
        ([step(0.5, 0.49), step(0.3, 0.3), step(0.02, 0.01)], Ending::FilledUp(1)),
        ([step(0.9, 0.2), step(0.8, 0.8), fatal_tile(0.1)], Ending::Unlucky(2)),
        ([step(0.9, 0.2), step(0.8, 0.8), fatal_tile(0.9)], Ending::FilledUp(2)),
    ] {
        assert_eq!(story(&steps, true).ending, Some(expected));
    }
}

#[test]
fn a_ruined_game_that_drags_on_was_lost_where_it_was_ruined() {
    let mut steps = [step(0.1, 0.1); 600];
    steps[..100].fill(step(0.95, 0.95));
    steps[100] = step(0.95, 0.1);
    steps[300] = step(0.01, 0.15);
    steps[599] = step(0.1, 0.001);
    let story = story(&steps, true);
    assert_eq!((story.ending, story.moments), (Some(Ending::Lost(100)), vec![100]));
}

#[test]
fn luck_is_never_blamed_at_a_mistake() {
    let mut last = step(0.9, 0.5);
    last.judged.luck = fatal_tile(0.1).judged.luck;
    assert_eq!(story(&[step(0.9, 0.9), last], true).ending, Some(Ending::Lost(1)));
}

#[test]
fn it_counts_perfect_moves_their_longest_run_and_the_tiles_that_mattered() {
    let (perfect, weak) = (step(0.9, 0.9), step(0.9, 0.89));
    let story = story(&[perfect, weak, perfect, only_good_move(), fatal_tile(0.1), weak], false);
    assert_eq!((story.judged, story.perfect, story.longest_run), (6, 4, 3));
    assert_eq!((story.lucky, story.unlucky), (0, 1));
}

#[test]
fn there_is_no_ending_while_one_of_the_last_moves_has_not_been_judged() {
    let steps = [Some(step(0.9, 0.9)), None, Some(step(0.9, 0.1))];
    let story = Story::new(&steps, Size::DEFAULT, true);
    assert_eq!((story.ending, story.mistakes), (None, vec![2]));
    assert_eq!(steps[2].unwrap().verdict.better, Left);
}

#[test]
fn a_beginner_who_made_no_mistake_gets_the_weakest_moves_as_moments() {
    let mut steps = [step(0.9, 0.89); 30];
    for (index, kept) in [(3, 0.87), (12, 0.88), (25, 0.87)] {
        steps[index] = step(0.9, kept);
    }
    steps.iter_mut().for_each(|step| step.judged.appraisal.judge = Judge::Gentle);
    assert_eq!(story(&steps, false).moments, [3, 12, 25]);
}

//! Seeded checks of the committed weights, which play whole games. `docs/coach.md` has the full
//! measurements.
//!
//! `cargo test -- --skip slow_tests` leaves them out.

use game_2048_coach::engine::estimate::{Evidence, MODELS, Model};
use game_2048_coach::engine::layouts::Small;
use game_2048_coach::learn::DRILLS;
use game_2048_coach::question::{Effort, WeightsFile};
use game_2048_rules::board::{Size, Tile};
use game_2048_rules::game::{Game, Position, Rules, Seed};

use crate::chances::regression::{self, Spreads};
use crate::chances::table::Tables;
use crate::chances::trials::{self, Plan, Trial};
use crate::dice::Dice;
use crate::games::{Games, engine_with};
use crate::learner::Learner;
use crate::players::Player;
use crate::reporting::mean_and_error;
use crate::{audit, drills, hints, mistakes};

fn games(side: usize, games: u32, no_data: bool) -> Games {
    Games { games, seed: 1, size: Size::new(side).unwrap(), no_data }
}

fn mean_score(games: &Games, rules: Rules, player: Player, most_moves: u64) -> u64 {
    let mut engine = games.engine().unwrap();
    let play =
        |seed| player.play(games.variant(rules), seed, most_moves, &mut engine).position().score();
    games.seeds().map(play).sum::<u64>() / u64::from(games.games)
}

#[test]
fn the_weights_play_well() {
    for (size, depth, least) in [(4, 1, 150_000), (3, 3, 4_400)] {
        let coach = Player::Coach(Effort::Depth(depth));
        let score = mean_score(&games(size, 30, false), Rules::Classic, coach, u64::MAX);
        assert!(score > least, "{size}×{size}: {score}");
    }
}

#[test]
fn the_network_for_3x4_plays_well_either_way_up() {
    for size in ["3x4", "4x3"] {
        let games = Games { size: size.parse().unwrap(), ..games(4, 20, false) };
        let score = mean_score(&games, Rules::Classic, Player::Coach(Effort::Depth(2)), u64::MAX);
        assert!(score > 33_000, "{size}: {score}");
    }
}

#[test]
fn the_late_network_makes_32768_far_more_often_than_the_expert_alone() {
    let board = "16384,8192,4096,2048/0,0,512,1024/0,0,0,2/0,0,0,2".parse().unwrap();
    let is_made = |position: &Position| position.board().top_tile() == Tile::from_value(32768);
    let [alone, corrected] = [&[WeightsFile::Main][..], &WeightsFile::ALL].map(|files| {
        let engine = &mut engine_with(files).unwrap();
        let wins = |&seed: &u64| {
            let game = Game::set_up(Rules::Classic, board, Seed::from_number(seed));
            is_made(Player::Coach(Effort::Depth(2)).play_on(game, seed, is_made, engine).position())
        };
        (0..200).filter(wins).count()
    });
    assert!(corrected > 90 && corrected > alone + 40, "{corrected} against {alone}");
}

fn trials_for_512(side: usize, count: u32, effort: Effort) -> Vec<Trial> {
    let games = Games { seed: 500_000, ..games(side, count, false) };
    let (mut engine, target) = (games.engine().unwrap(), Tile::from_value(512).unwrap());
    let plan = Plan { effort, targets: target..=target, branches: 10 };
    let play = |seed| trials::play(&mut engine, &games, Rules::Classic, &plan, seed);
    games.seeds().flat_map(play).collect()
}

#[test]
fn a_fit_finds_the_model_that_the_outcomes_were_drawn_from() {
    let weights = [3.0, 0.2, 0.9, 0.9, 0.4, -0.5, -0.1, -0.5, 0.2, 0.1, 5.0];
    let truth = Model { stretch_risk: 0.003, room_factor: 11.0, weights, ..Model::FIRST_GUESS };
    let (mut dice, mut samples) = (Dice::new(1), Vec::new());
    for trial in trials_for_512(3, 20, Effort::Depth(2)) {
        let evidence = trial.moves.iter().map(|it| Evidence::new(it, trial.target));
        samples.extend(evidence.map(|it| (it, dice.chance(truth.chance(&it)))));
    }
    let mean_miss = |model: &Model| {
        let misses = samples.iter().map(|(it, _)| (model.chance(it) - truth.chance(it)).abs());
        misses.sum::<f32>() / samples.len() as f32
    };
    let spreads = Spreads { road: Some(1.0), weights: Some(1.0), relief: None };
    let fitted = regression::fit(&Model::FIRST_GUESS, spreads, &samples).unwrap();
    let [before, after] = [Model::FIRST_GUESS, fitted].map(|it| mean_miss(&it));
    assert!(before > 0.1 && after < 0.02, "{before}, then {after}");
}

#[test]
fn the_estimates_fit_the_committed_weights() {
    for (side, games) in [(4, 40), (3, 100)] {
        let mut tables = Tables::default();
        trials_for_512(side, games, Effort::Time(2000))
            .iter()
            .for_each(|it| tables.add(it, MODELS));
        let row = tables.trials.into_values().next().unwrap();
        // One tenth alone has too few trials to tell.
        for tenths in [0..3, 3..8, 8..11] {
            let (mut count, mut surplus) = (0.0, 0.0);
            for (tally, tenth) in tenths.clone().map(|it| (row[it], it as f64)) {
                count += tally.weight;
                surplus += tally.made - tally.weight * tenth / 10.0;
            }
            let report = format!("{side}×{side}, tenths {tenths:?}: {surplus} in {count}");
            assert!(count >= 100.0 && (surplus / count).abs() < 0.1, "{report}");
        }
    }
}

#[test]
fn without_weights_it_still_outplays_the_corner_strategy() {
    for (size, rules) in
        [(3, Rules::Classic), (4, Rules::Classic), (4, Rules::Relentless), (5, Rules::Classic)]
    {
        let [coach, corner] = [Player::Coach(Effort::Depth(2)), Player::Corner]
            .map(|player| mean_score(&games(size, 4, true), rules, player, 3000));
        assert!(coach > 2 * corner, "{size}×{size} {rules:?}: {coach} against {corner}");
    }
}

#[test]
fn accuracy_ranks_random_corner_and_expert_play() {
    for no_data in [false, true] {
        let games = games(4, 12, no_data);
        let (mut engine, variant) = (games.engine().unwrap(), games.variant(Rules::Classic));
        let [random, corner] = [Player::Random, Player::Corner]
            .map(|player| audit::accuracy(player, variant, games.seeds(), &mut engine));
        let expert = audit::accuracy(audit::EXPERT, variant, 1..2, &mut engine);
        assert!(random + 0.05 < corner && corner + 0.1 < expert, "{random} {corner} {expert}");
    }
}

#[test]
fn blunders_have_reasons_and_do_worse_in_rollouts_and_luck_evens_out() {
    let games = games(4, 24, false);
    let mut engine = games.engine().unwrap();
    let findings = audit::Findings::new(games.variant(Rules::Classic), games.seeds(), &mut engine);
    let (luck, error) = mean_and_error(&findings.luck);
    assert!(luck.abs() < 2.5 * error && error > 0.0, "{luck} ± {error}");
    let blunders = &findings.blunders;
    assert!(findings.unexplained() * 10 <= blunders.len());
    let right = blunders
        .iter()
        .filter(|it| audit::is_confirmed_by_rollouts(it, Player::Corner, 100, &mut engine));
    assert!(blunders.len() >= 20 && right.count() * 10 >= blunders.len() * 9);
}

#[test]
fn the_trainer_learns_and_gives_the_same_weights_twice() {
    let [(lengths, weights), (_, again)] = [(); 2].map(|()| {
        let mut learner = Learner::<Small>::new(Box::new(|_| 0.0));
        let lengths: Vec<usize> = (0..300).map(|_| learner.practise(&[], 1.0)[0]).collect();
        (lengths, learner.weights)
    });
    assert!(weights == again);
    assert!(lengths[250..].iter().sum::<usize>() / 50 > 3 * lengths[0].max(30));
}

#[test]
fn a_hint_leaves_the_corner_only_where_that_is_clearly_safer() {
    let games = games(4, 42, false);
    let variant = games.variant(Rules::Classic);
    let survey = hints::Survey::new(&mut games.engine().unwrap(), variant, games.seeds());
    assert!(survey.positions >= 2000 && survey.leaves_corner * 20 < survey.positions, "{survey:?}");
    assert_eq!((survey.leaves_needlessly, survey.mistakes), (0, 0));
}

#[test]
fn the_hint_keeps_the_corner_on_boards_where_the_expert_does_not() {
    use game_2048_rules::board::Direction::{Down, Left};
    let mut engine = games(4, 2, false).engine().unwrap();
    for (board, wanted) in [
        ("0,0,0,2/0,0,2,4/2,4,8,16/1024,512,256,256", Left),
        ("2,0,0,0/8,4,2,0/64,16,8,2/1024,256,128,0", Down),
    ] {
        let dice = &mut Dice::new(1);
        let hint = Player::Hinted.choose(board.parse().unwrap(), Rules::Classic, &mut engine, dice);
        assert_eq!(hint, Some(wanted), "{board}");
    }
}

#[test]
fn a_longer_search_bears_out_the_mistakes_of_strong_games() {
    let games = games(4, 1, false);
    let (engine, mut tally) = (&mut games.engine().unwrap(), mistakes::Tally::default());
    let (_, game) = mistakes::strong_game(&games, 3, engine).unwrap();
    tally.add(&audit::Analysed::new(&game, engine), 3, engine);
    assert!(tally.shown >= 3 && tally.hold * 10 >= tally.shown * 9, "{tally:?}");
}

#[test]
fn each_drill_has_the_shape_that_its_name_promises() {
    let engine = &mut engine_with(&WeightsFile::ALL).unwrap();
    assert_eq!(DRILLS.len(), drills::WANTED.len());
    for (drill, wanted) in DRILLS.iter().zip(drills::WANTED) {
        assert!(
            drill.theme == wanted.0 && drills::suits(&drill.board.parse().unwrap(), wanted, engine),
            "{drill:?}"
        );
    }
}

//! Seeded checks of the committed weights, which play whole games. `docs/coach.md` has the full
//! measurements.
//!
//! `cargo test -- --skip slow_tests` leaves them out.

use game_2048_coach::engine::layouts::Small;
use game_2048_coach::question::Effort;
use game_2048_rules::board::Size;
use game_2048_rules::game::Rules;

use crate::dice::Dice;
use crate::games::Games;
use crate::learner::Learner;
use crate::players::Player;
use crate::reporting::mean_and_error;
use crate::{audit, hints};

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
    let reviews = audit::Reviews::new(games.variant(Rules::Classic), games.seeds(), &mut engine);
    let (luck, error) = mean_and_error(&reviews.luck);
    assert!(luck.abs() < 2.5 * error && error > 0.0, "{luck} ± {error}");
    let blunders = &reviews.blunders;
    assert!(reviews.unexplained() * 10 <= blunders.len());
    let right = blunders
        .iter()
        .filter(|it| audit::is_confirmed_by_rollouts(it, Player::Corner, 100, &mut engine));
    assert!(blunders.len() >= 20 && right.count() * 10 >= blunders.len() * 9);
}

#[test]
fn the_trainer_learns_and_gives_the_same_weights_twice() {
    let [(lengths, weights), (_, again)] = [(); 2].map(|()| {
        let mut learner = Learner::<Small, 3>::new(0.0);
        let lengths: Vec<usize> = (0..300).map(|_| learner.practise(1.0)[0]).collect();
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

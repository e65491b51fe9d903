//! `cargo lab audit`: is the review right about the untidy boards that weak players reach?

use std::ops::Range;

use super::dice::Dice;
use super::players::Player;
use super::progress;
use crate::board::{Board, Direction};
use crate::coach::engine::Engine;
use crate::coach::question::{Effort, Question};
use crate::coach::verdict::{self, Verdict};
use crate::game::{Game, Rules, Variant};

pub const WEAK_PLAYERS: [Player; 3] = [Player::Random, Player::Corner, Player::Greedy];
pub const EXPERT: Player = Player::Coach(Effort::Depth(2));
/// An expert's game is cut to the length that is reviewed in a second.
const MOST_MOVES: u64 = 1000;
/// A rollout that lasts this long has got over the move.
const ROLLOUT_MOVES: u32 = 60;

pub fn review(game: &Game, engine: &mut Engine) -> Vec<(Board, Verdict)> {
    let moves = game.moves_between(game.first_turn(), game.last_turn());
    let answer = engine.answer(Question::Review { rules: game.rules(), moves: moves.clone() });
    let verdict = |((board, played), outlooks)| (board, Verdict::new(&outlooks, played));
    moves.into_iter().zip(answer).map(verdict).collect()
}

/// The mean accuracy of a player's games.
pub fn accuracy(player: Player, variant: Variant, seeds: Range<u64>, engine: &mut Engine) -> f32 {
    let games = (seeds.end - seeds.start) as f32;
    let of_game = |seed| {
        let reviewed = review(&player.play(variant, seed, MOST_MOVES, engine), engine);
        verdict::accuracy(
            &reviewed.into_iter().map(|(_, verdict)| verdict).collect::<Vec<_>>(),
            variant.size,
        )
    };
    seeds.map(of_game).sum::<f32>() / games
}

/// The blunders among the moves that the review of each weak player's games would show.
pub fn blunders(variant: Variant, seeds: Range<u64>, engine: &mut Engine) -> Vec<(Board, Verdict)> {
    let mut found = Vec::new();
    for (seed, player) in seeds.zip(WEAK_PLAYERS.into_iter().cycle()) {
        let game = player.play(variant, seed, MOST_MOVES, engine);
        let (boards, verdicts): (Vec<_>, Vec<_>) = review(&game, engine).into_iter().unzip();
        let shown = verdict::mistakes(&verdicts).into_iter().map(|it| (boards[it], verdicts[it]));
        found.extend(shown.filter(|(_, verdict)| verdict.is_blunder()));
    }
    found
}

/// Whether `player` lasts longer after the better move than after the one that was played.
pub fn is_borne_out(
    (board, verdict): &(Board, Verdict),
    player: Player,
    rollouts: u64,
    engine: &mut Engine,
) -> bool {
    let [played, better] = [verdict.played, verdict.better].map(|first| {
        (0..rollouts).map(|seed| roll_out(*board, first, player, seed, engine)).sum::<u32>()
    });
    better > played
}

fn roll_out(
    mut board: Board,
    first: Direction,
    player: Player,
    seed: u64,
    engine: &mut Engine,
) -> u32 {
    let (mut dice, mut next) = (Dice::new(seed), Some(first));
    let mut step = || {
        board.slide(next?);
        board = dice.deal(board);
        next = player.choose(board, Rules::Classic, engine, &mut dice);
        Some(())
    };
    (0..ROLLOUT_MOVES).map_while(|_| step()).count() as u32
}

pub fn report(engine: &mut Engine, variant: Variant, seeds: Range<u64>, rollouts: u64) {
    let few = seeds.start..seeds.start + (seeds.end - seeds.start).div_ceil(10);
    for player in WEAK_PLAYERS.into_iter().chain([EXPERT]) {
        let accuracy = 100.0 * accuracy(player, variant, few.clone(), engine);
        println!("Accuracy of {player:?} over {} games: {accuracy:.1}%", few.end - few.start);
    }
    let blunders = blunders(variant, seeds, engine);
    for player in WEAK_PLAYERS.into_iter().chain([Player::Coach(Effort::Depth(1))]) {
        let bar = progress("rollouts", blunders.len() as u64);
        let checked = bar.wrap_iter(blunders.iter());
        let right = checked.filter(|it| is_borne_out(it, player, rollouts, engine)).count();
        bar.finish_and_clear();
        println!("{right} of {} blunders did worse in rollouts by {player:?}", blunders.len());
    }
}

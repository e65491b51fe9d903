//! `cargo lab audit`: is the review right about the untidy boards that weak players reach?

use std::ops::Range;

use game_2048_coach::engine::Engine;
use game_2048_coach::question::{Effort, Question};
use game_2048_coach::reason::{Kind, contrast};
use game_2048_coach::story::{self, Ending, Step};
use game_2048_coach::verdict::Verdict;
use game_2048_rules::board::{Board, Direction};
use game_2048_rules::game::{Game, Rules, Variant};

use crate::dice::Dice;
use crate::players::Player;
use crate::reporting::{mean_and_error, progress};

pub const WEAK_PLAYERS: [Player; 3] = [Player::Random, Player::Corner, Player::Greedy];
pub const EXPERT: Player = Player::Coach(Effort::Depth(2));
/// An expert's game is cut to the length that is reviewed in a second.
const MOST_MOVES: u64 = 1000;
/// A rollout stops here, since a game that lasts this long has recovered from the move.
const ROLLOUT_MOVES: u32 = 60;

pub fn review(game: &Game, engine: &mut Engine) -> (Vec<Board>, Vec<Step>) {
    let moves = game.moves_between(game.first_turn(), game.last_turn());
    let (rules, end) = (game.rules(), *game.position().board());
    let judged = engine.answer(Question::Review { rules, moves: moves.clone(), end }).review();
    moves.iter().zip(&judged).map(|(played, judged)| (played.0, Step::new(played, judged))).unzip()
}

/// The mean accuracy of a player's games.
pub fn accuracy(player: Player, variant: Variant, seeds: Range<u64>, engine: &mut Engine) -> f32 {
    let games = (seeds.end - seeds.start) as f32;
    let of_game = |seed| {
        let (_, steps) = review(&player.play(variant, seed, MOST_MOVES, engine), engine);
        story::accuracy(&steps, variant.size)
    };
    seeds.map(of_game).sum::<f32>() / games
}

/// What the reviews of the weak players' games say.
#[derive(Default)]
pub struct Reviews {
    /// The blunders among the moves that a review would show.
    pub blunders: Vec<(Board, Verdict)>,
    /// The luck of each game.
    pub luck: Vec<f64>,
    endings: Vec<Ending>,
    finds: usize,
}

impl Reviews {
    pub fn new(variant: Variant, seeds: Range<u64>, engine: &mut Engine) -> Self {
        let mut all = Self::default();
        for (seed, player) in seeds.zip(WEAK_PLAYERS.into_iter().cycle()) {
            let (boards, steps) = review(&player.play(variant, seed, MOST_MOVES, engine), engine);
            let shown =
                story::mistakes(&steps, None).into_iter().map(|it| (boards[it], steps[it].verdict));
            all.blunders.extend(shown.filter(|(_, verdict)| verdict.is_blunder()));
            all.luck.push(story::luck(&steps).into());
            all.finds += story::finds(&steps).len();
            all.endings.push(story::ending(&steps));
        }
        all
    }

    /// How many of the blunders get only the general reason.
    pub fn unexplained(&self) -> usize {
        let kind = |(board, it): &(Board, Verdict)| {
            contrast(board, Rules::Classic, it.better, it.played).kind
        };
        self.blunders.iter().filter(|blunder| kind(blunder) == Kind::General).count()
    }
}

/// Whether `player` lasts longer after the better move than after the one that was played.
pub fn is_confirmed_by_rollouts(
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
    let reviews = Reviews::new(variant, seeds, engine);
    let (Reviews { blunders, luck, endings, finds }, general) = (&reviews, reviews.unexplained());
    let (mean, error) = mean_and_error(luck);
    println!("Mean luck of a game: {:.1} ± {:.1} points", 100.0 * mean, 100.0 * error);
    let lost = endings.iter().filter(|it| matches!(it, Ending::Lost(_))).count();
    let unlucky = endings.iter().filter(|it| matches!(it, Ending::Unlucky(_))).count();
    println!("Of {} games, {lost} were lost by a move and {unlucky} by a tile", endings.len());
    println!("{finds} moves were praised as the only good one");
    println!("{general} of {} blunders get only the general reason", blunders.len());
    for player in WEAK_PLAYERS.into_iter().chain([Player::Coach(Effort::Depth(1))]) {
        let bar = progress("rollouts", blunders.len() as u64);
        let checked = bar.wrap_iter(blunders.iter());
        let right =
            checked.filter(|it| is_confirmed_by_rollouts(it, player, rollouts, engine)).count();
        bar.finish_and_clear();
        println!("{right} of {} blunders did worse in rollouts by {player:?}", blunders.len());
    }
}

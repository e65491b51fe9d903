//! `cargo lab audit`: is the gentle judge right about the untidy boards that weak players reach?

use std::ops::Range;

use game_2048_coach::engine::Engine;
use game_2048_coach::question::{Effort, Question, Terms};
use game_2048_coach::reason::{advantage, flaw};
use game_2048_coach::story::{Ending, Step, Story};
use game_2048_coach::verdict::{Grade, Verdict};
use game_2048_rules::board::{Board, Direction};
use game_2048_rules::game::{Game, Rules, Variant};

use crate::dice::Dice;
use crate::players::Player;
use crate::reporting::{mean_and_error, progress};

pub const WEAK_PLAYERS: [Player; 3] = [Player::Random, Player::Corner, Player::Greedy];
pub const EXPERT: Player = Player::Coach(Effort::Depth(2));
/// An expert's game is cut to the length that is judged in a second.
const MOST_MOVES: u64 = 1000;
/// A rollout stops here, since a game that lasts this long has recovered from the move.
const ROLLOUT_MOVES: u32 = 60;

/// A game as the analysis shows it.
pub struct Analysed {
    pub terms: Terms,
    pub boards: Vec<Board>,
    pub steps: Vec<Step>,
    pub story: Story,
}

impl Analysed {
    pub fn new(game: &Game, engine: &mut Engine) -> Self {
        let moves = game.moves_between(game.first_turn(), game.last_turn());
        let end = *game.position().board();
        let terms = Terms::for_board(&end, game.rules());
        let answer = engine.answer(Question::Judgement { terms, moves: moves.clone(), end });
        let judged = moves.iter().zip(answer.judgement());
        let steps: Vec<_> = judged.map(|(played, it)| Some(Step::new(played, it))).collect();
        Self {
            terms,
            boards: moves.into_iter().map(|(board, _)| board).collect(),
            story: Story::new(&steps, end.size(), game.position().is_over()),
            steps: steps.into_iter().flatten().collect(),
        }
    }
}

/// The mean accuracy of a player's games.
pub fn accuracy(player: Player, variant: Variant, seeds: Range<u64>, engine: &mut Engine) -> f32 {
    let games = (seeds.end - seeds.start) as f32;
    let of_game = |seed| {
        let game = player.play(variant, seed, MOST_MOVES, engine);
        Analysed::new(&game, engine).story.accuracy.map_or(0.0, |(accuracy, _)| accuracy)
    };
    seeds.map(of_game).sum::<f32>() / games
}

/// What the analyses of the weak players' games say.
#[derive(Default)]
pub struct Findings {
    /// The blunders among the moments that the analysis picks out.
    pub blunders: Vec<(Board, Verdict)>,
    /// The luck of each game.
    pub luck: Vec<f64>,
    endings: Vec<Ending>,
    finds: usize,
}

impl Findings {
    pub fn new(variant: Variant, seeds: Range<u64>, engine: &mut Engine) -> Self {
        let mut all = Self::default();
        for (seed, player) in seeds.zip(WEAK_PLAYERS.into_iter().cycle()) {
            let game = player.play(variant, seed, MOST_MOVES, engine);
            let Analysed { boards, steps, story, .. } = Analysed::new(&game, engine);
            let shown = story.moments.iter().map(|&it| (boards[it], steps[it].verdict));
            all.blunders.extend(shown.filter(|(_, verdict)| verdict.grade == Grade::Blunder));
            all.luck.push(steps.iter().map(Step::luck).sum::<f32>().into());
            all.finds += story.moments.iter().filter(|&&it| steps[it].is_find()).count();
            all.endings.extend(story.ending);
        }
        all
    }

    /// How many of the blunders get only the general reason.
    pub fn unexplained(&self) -> usize {
        let has_no_reason = |(board, it): &&(Board, Verdict)| {
            let advantage = advantage(board, Rules::Classic, it.better, it.played);
            advantage.or(flaw(board, Rules::Classic, it.better, it.played)).is_none()
        };
        self.blunders.iter().filter(has_no_reason).count()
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
    let findings = Findings::new(variant, seeds, engine);
    let (Findings { blunders, luck, endings, finds }, general) =
        (&findings, findings.unexplained());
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

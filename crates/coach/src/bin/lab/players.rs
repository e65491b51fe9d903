//! Simulated players.

use game_2048_coach::engine::Engine;
use game_2048_coach::question::{Effort, Question, Terms, best};
use game_2048_coach::verdict::recommend;
use game_2048_rules::board::{Board, Direction};
use game_2048_rules::game::{Game, Origin, Position, Rules, Seed, Variant};

use crate::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Random,
    /// Left or down by chance, else right, and up only when it must.
    Corner,
    /// Takes the largest merge, and otherwise plays as `Corner`.
    Greedy,
    Coach(Effort),
    /// Plays what the Hint button recommends.
    Hinted,
}

impl Player {
    /// `None` if the board is stuck.
    pub fn choose(
        self,
        board: Board,
        rules: Rules,
        engine: &mut Engine,
        dice: &mut Dice,
    ) -> Option<Direction> {
        let mut order = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
        let shuffled = match self {
            Self::Coach(effort) => {
                let answer = engine.answer(Question::Advice { rules, board, effort });
                return best(&answer.advice()).map(|(direction, _)| direction);
            }
            Self::Hinted => {
                let terms = Terms::for_board(&board, rules);
                return recommend(&board, &engine.appraise(board, &terms, 1));
            }
            Self::Random => 4,
            Self::Corner | Self::Greedy => 2,
        };
        (1..shuffled).for_each(|last| order.swap(last, dice.below(last + 1)));
        if self == Self::Greedy {
            order[..3]
                .sort_by_cached_key(|&direction| u64::MAX - { board }.slide(direction).gained);
        }
        order.into_iter().find(|&direction| board.can_slide(direction))
    }

    /// Plays the game of this seed to its end, or for `most_moves`.
    pub fn play(self, variant: Variant, seed: u64, most_moves: u64, engine: &mut Engine) -> Game {
        let game = Game::new(variant.rules, variant.size, Seed::from_number(seed), Origin::Seeded);
        self.play_on(game, seed, |position| position.turn() >= most_moves, engine)
    }

    /// Plays a game to its end, or to a position that `is_end`. The seed is for the player's own dice.
    pub fn play_on(
        self,
        mut game: Game,
        seed: u64,
        is_end: impl Fn(&Position) -> bool,
        engine: &mut Engine,
    ) -> Game {
        let mut dice = Dice::new(seed);
        while !game.position().is_over()
            && !is_end(game.position())
            && let Some(direction) =
                self.choose(*game.position().board(), game.rules(), engine, &mut dice)
        {
            game.play(direction);
        }
        game
    }
}

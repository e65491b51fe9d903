//! The options of the element's `hint()` method.

use game_2048_coach::engine::check_solvable;
use game_2048_coach::question::{Effort, Question, Unsolvable, next_tile};

use crate::app::phrase::{Phrase, Text};
use crate::board::{Board, Tile};
use crate::game::Rules;

const DEFAULT_BUDGET_MS: f64 = 50.0;
const LARGEST_BUDGET_MS: u32 = 10_000;

/// One call of `hint()`, with its options still unchecked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HintCall {
    /// Tells the element which promise to settle.
    pub id: u32,
    pub budget_ms: Option<Argument>,
    pub depth: Option<Argument>,
    pub target: Option<Argument>,
    pub exact: Option<Argument>,
}

/// The value of an option, of whichever type the caller gave.
#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    /// `None` if it is not a number.
    pub number: Option<f64>,
    /// How an error message quotes it.
    pub text: String,
}

impl HintCall {
    /// What to ask the coach about this board, or why the call is refused.
    pub fn question(&self, rules: Rules, board: Board) -> Result<Question, Phrase> {
        let (effort, target) = (self.effort()?, self.target(&board)?);
        let must_be_exact = self.must_be_exact()?;
        // The coach would refuse it too, but only after its download.
        if must_be_exact && !board.is_stuck() {
            check_solvable(&board, target).map_err(explain)?;
        }
        Ok(Question::Chances { rules, board, effort, target, must_be_exact })
    }

    fn effort(&self) -> Result<Effort, Phrase> {
        let time = |milliseconds: f64| Effort::Time((milliseconds * 1000.0) as u32);
        match (&self.budget_ms, &self.depth) {
            (None, None) => Ok(time(DEFAULT_BUDGET_MS)),
            (Some(budget), None) => {
                let allowed =
                    budget.number.filter(|ms| (0.0..=LARGEST_BUDGET_MS.into()).contains(ms));
                let error =
                    || budget.error(Text::BAD_BUDGET).number("limit", LARGEST_BUDGET_MS.into());
                allowed.map(time).ok_or_else(error)
            }
            (None, Some(depth)) => {
                let allowed = (1..=Effort::DEEPEST).find(|&it| Some(it.into()) == depth.number);
                let error = || depth.error(Text::BAD_DEPTH).number("limit", Effort::DEEPEST.into());
                allowed.map(Effort::Depth).ok_or_else(error)
            }
            (Some(_), Some(_)) => Err(Phrase::new(Text::BAD_EFFORT)),
        }
    }

    fn target(&self, board: &Board) -> Result<Tile, Phrase> {
        let Some(target) = &self.target else {
            return Ok(next_tile(board));
        };
        // It is read from its text, so that the value of an input works too.
        let tile = target.text.parse().ok().and_then(Tile::from_value).filter(|&it| it > Tile::TWO);
        tile.ok_or_else(|| target.error(Text::BAD_TARGET))
    }

    fn must_be_exact(&self) -> Result<bool, Phrase> {
        let parse = |exact: &Argument| exact.text.parse().map_err(|_| exact.error(Text::BAD_EXACT));
        self.exact.as_ref().map_or(Ok(false), parse)
    }
}

impl Argument {
    fn error(&self, text: Text) -> Phrase {
        Phrase::new(text).quoting(&self.text)
    }
}

/// Tells the caller why there is no exact answer.
pub fn explain(cause: Unsolvable) -> Phrase {
    Phrase::new(match cause {
        Unsolvable::LargeBoard => Text::UNSOLVABLE_BOARD,
        Unsolvable::NoEndgame => Text::UNSOLVABLE_POSITION,
        Unsolvable::NoChain => Text::UNSOLVABLE_CHAIN,
        Unsolvable::LargeTiles => Text::UNSOLVABLE_TILES,
        Unsolvable::Memory => Text::UNSOLVABLE_MEMORY,
    })
}

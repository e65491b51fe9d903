//! What the analysis says about a line: how good its last move was, and how it compares with the game.

use game_2048_coach::question::Appraisal;
use game_2048_coach::verdict::{MISTAKE, Verdict, recommend};

use super::line::Line;
use super::state::Analysis;
use crate::board::{Board, Direction};

/// A line's standing against the game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Better,
    Alike,
    Worse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// The line has one move so far, and the game had this one in its place.
    WithMove(Standing, Direction),
    /// The line has one move so far, which is the game's own.
    SameMove,
    /// The line has gone on. It is compared with the game after as many moves.
    WithGame(Standing),
    /// The game was over by now, and the line was not.
    Outlasts,
}

impl Analysis {
    /// The line's last move, with the board that it was made on and that board's appraisal.
    pub fn last_try(&self) -> Option<(Board, &Appraisal, Verdict)> {
        let (board, tried) = self.line.as_ref()?.last_move()?;
        let appraisal = self.close_look(&board)?;
        Some((board, appraisal, Verdict::new(&board, appraisal, tried.direction)))
    }

    /// `None` until the coach has answered, and beyond the last move of a game that goes on.
    pub fn comparison(&self) -> Option<Comparison> {
        let line = self.line.as_ref()?;
        if line.game.position().turn() > 1 {
            return self.comparison_with_game(line);
        }
        let (played, (board, appraisal, tried)) = (self.copy.game.next_move()?, self.last_try()?);
        let in_game = Verdict::new(&board, appraisal, played).kept;
        Some(match tried.played == played {
            true => Comparison::SameMove,
            false => Comparison::WithMove(standing(tried.kept, in_game), played),
        })
    }

    fn comparison_with_game(&self, line: &Line) -> Option<Comparison> {
        let (game, turn) = (&self.copy.game, line.from + line.game.position().turn());
        let is_line_over = line.game.position().is_over();
        if turn >= game.last_turn() {
            let ends_alike = is_line_over && turn == game.last_turn();
            let end = if ends_alike {
                Comparison::WithGame(Standing::Alike)
            } else {
                Comparison::Outlasts
            };
            return self.judging.is_over.then_some(end);
        }
        if is_line_over {
            return Some(Comparison::WithGame(Standing::Worse));
        }
        let (appraisal, step) = (self.appraisal()?, self.judging.step_after(turn, game)?);
        // The judges have different scales. A line gets another one only by making a tile that the game never did.
        if appraisal.judge > step.judged.appraisal.judge {
            return Some(Comparison::WithGame(Standing::Better));
        }
        let best = Verdict::new(self.board(), appraisal, recommend(self.board(), appraisal)?).best;
        Some(Comparison::WithGame(standing(best, step.verdict.best)))
    }
}

fn standing(in_line: f32, in_game: f32) -> Standing {
    match in_line - in_game {
        lead if lead.abs() < MISTAKE / 2.0 => Standing::Alike,
        0.0.. => Standing::Better,
        _ => Standing::Worse,
    }
}

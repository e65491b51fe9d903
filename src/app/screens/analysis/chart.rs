//! How a game's chances went, in few enough columns to draw.

use game_2048_coach::question::Judge;
use game_2048_coach::story::Step;
use game_2048_coach::verdict::Grade;

const MOST_COLUMNS: usize = 160;

/// A stretch of moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    /// The lowest chance or safety in it, so that no dip is lost. `None` until a move is judged.
    pub lowest: Option<f32>,
    /// The grade of its worst move.
    pub worst: Option<Grade>,
}

pub fn columns(steps: &[Option<Step>]) -> Vec<Column> {
    let count = steps.len().min(MOST_COLUMNS);
    let column = |index: usize| {
        let stretch = &steps[index * steps.len() / count..(index + 1) * steps.len() / count];
        Column {
            lowest: stretch.iter().flatten().map(height).reduce(f32::min),
            worst: stretch.iter().flatten().map(|step| step.verdict.grade).max(),
        }
    };
    (0..count).map(column).collect()
}

/// The figure that the step's judge goes by, after the move that was played.
fn height(Step { judged, verdict }: &Step) -> f32 {
    match judged.appraisal.judge {
        Judge::Gentle => verdict.kept,
        Judge::Strongest => judged.appraisal.chances[verdict.played as usize].unwrap_or(0.0),
    }
}

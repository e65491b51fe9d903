//! Turns the outlook of a move into the chance that the coach goes on to make a tile.
//!
//! Three things have to go well, and their chances are multiplied. The game has to *survive* the
//! next few moves, which is worked out. It has to *recover* from the disorder that remains, which a
//! logistic regression tells from the outlook and a few other features. And it has to get along the
//! *road* to the target: the more large tiles a sum needs, the less room there is. A board is
//! *sound* if it is as orderly as those of the coach's own games usually are.
//!
//! A target that is three moves away or less, or at the end of a chain that is sure to merge, has at
//! least the chance of making it that way.
//!
//! A [`Model`] has the numbers for recovery and the road. `cargo lab calibrate` fits one for each
//! [`Case`] to games that the coach really played.

mod evidence;
mod features;
mod fitted;
mod model;
mod soon;
mod survival;
#[cfg(test)]
mod tests;
mod usual;
mod usual_outlooks;

use game_2048_rules::board::Tile;

use evidence::Road;
pub use evidence::{Advised, Evidence};
pub use features::{FEATURES, OUTLOOK_FEATURES};
pub use fitted::MODELS;
pub use model::{Case, Model, Subset};
pub use soon::{makes, sum_below};
pub use survival::{Survival, survival};
pub use usual::{Adviser, BUCKET};

/// The formula never quite reaches 0, not even for a tile that the board is too small for.
const NEGLIGIBLE: f32 = 1e-9;

/// A model for each case.
pub type Models = [(Case, Model)];

impl Advised {
    /// The chance that the coach makes `target` after this move.
    pub fn chance(&self, target: Tile) -> f32 {
        self.chance_by(MODELS, target)
    }

    /// The same, by other models than those that the coach has.
    pub fn chance_by(&self, models: &Models, target: Tile) -> f32 {
        let chance = self.model(models).chance(&Evidence::new(self, target));
        if chance < NEGLIGIBLE { 0.0 } else { chance }
    }

    /// The chance of `target` for a sound board with the same sum.
    pub fn sound_chance(&self, target: Tile) -> f32 {
        self.model(MODELS).road(&Road::new(&self.board, target))
    }

    fn model<'models>(&self, models: &'models Models) -> &'models Model {
        let case = self.case();
        // Only a case that is newer than the last fit has no model, and a test finds those.
        let fitted = models.iter().find(|(it, _)| *it == case);
        fitted.map_or(&Model::FIRST_GUESS, |(_, model)| model)
    }

    /// Which model applies to this move.
    pub fn case(&self) -> Case {
        Case::new(self.rules, self.adviser, &self.board)
    }
}

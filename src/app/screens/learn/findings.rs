use super::accuracy;
use super::moments::Moment;
use crate::app::context::Context;
use crate::app::play::Play;
use crate::app::screens::review::Review;

/// Keeps what the finished review of one of the player's own games has found: its accuracy for the
/// statistics, and its worst moments as puzzles.
pub fn save_findings(review: &Review, play: &mut Play, cx: &Context) {
    let entry = review.copy.id.and_then(|id| play.library.entry(id));
    let Some(begun) = entry.filter(|_| review.copy.kind.counts()).map(|entry| entry.id.begun())
    else {
        return;
    };
    let moves = review.steps.len();
    if !review.is_rough && moves >= accuracy::FEWEST_MOVES {
        let variant = review.copy.game.variant();
        accuracy::save(&mut play.library, variant, begun, moves as u64, review.accuracy());
    }
    if play.config.features.learn {
        for moment in Moment::of_review(review) {
            moment.save(&mut play.library, false, cx.world.now() / 1000);
        }
    }
}

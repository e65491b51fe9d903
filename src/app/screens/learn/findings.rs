use super::accuracy;
use super::moments::Moment;
use crate::app::context::Context;
use crate::app::play::Play;
use crate::app::screens::review::Review;
use crate::library::Kind;

/// Keeps what the finished review of one of the player's own games has found: its accuracy for the
/// statistics, and its worst moments as puzzles. A game from elsewhere gives only the puzzles.
pub fn save_findings(review: &Review, play: &mut Play, cx: &Context) {
    let (kind, entry) = (review.copy.kind, review.copy.id.and_then(|id| play.library.entry(id)));
    let entry = entry.filter(|_| kind.counts() || kind == Kind::Elsewhere);
    let Some(begun) = entry.map(|entry| entry.id.begun()) else { return };
    let moves = review.steps.len();
    if kind.counts() && !review.is_rough && moves >= accuracy::FEWEST_MOVES {
        let variant = review.copy.game.variant();
        accuracy::save(&mut play.library, variant, begun, moves as u64, review.accuracy());
    }
    if play.config.features.learn {
        for moment in Moment::of_review(review) {
            moment.save(&mut play.library, false, cx.world.now() / 1000);
        }
    }
}

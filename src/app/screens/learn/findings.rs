use super::accuracy;
use super::moments::Moment;
use crate::app::context::Context;
use crate::app::play::Play;
use crate::app::screens::analysis::Analysis;
use crate::library::Kind;

/// Keeps what the finished analysis of one of the player's own games has found: its accuracy for the
/// statistics, and its worst moments as puzzles. A game from elsewhere gives only the puzzles.
pub fn save_findings(Analysis { copy, judging, .. }: &Analysis, play: &mut Play, cx: &Context) {
    let entry = copy.id.and_then(|id| play.library.entry(id));
    let entry = entry.filter(|_| copy.kind.counts() || copy.kind == Kind::Elsewhere);
    let Some(begun) = entry.map(|entry| entry.id.begun()) else { return };
    let accuracy = judging.story.accuracy.filter(|&(_, moves)| moves >= accuracy::FEWEST_MOVES);
    if let Some((share, _)) = accuracy.filter(|_| copy.kind.counts() && !judging.is_rough) {
        let (moves, percent) = (judging.steps.len() as u64, (share * 100.0).round() as u64);
        accuracy::save(&mut play.library, copy.game.variant(), begun, moves, percent);
    }
    if play.config.features.learn {
        for moment in Moment::of_game(&copy.game, judging) {
            moment.save(&mut play.library, false, cx.world.now() / 1000);
        }
    }
}

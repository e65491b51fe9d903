//! What the coach says about the position on show.

use game_2048_coach::hint::Hint;
use game_2048_coach::question::{Appraisal, Judge};
use game_2048_coach::story::Ending;
use game_2048_coach::verdict::Verdict;

use crate::app::phrase::{Phrase, RulesTexts, Text};
use crate::app::screens::analysis::{Analysis, Comparison, Message, Standing};
use crate::board::Direction;
use crate::dom::browser::host::Host;
use crate::dom::markup::advice::{about, because};
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::verdict::{chance, explanation, graded_move, percent, reasons};
use crate::dom::markup::widgets::{main_button, percentage};

pub struct Comment {
    pub node: Node,
    /// A bit for each cell that it is about.
    pub ringed: u64,
}

impl Comment {
    /// `hint` is for the board on show.
    pub fn new(analysis: &Analysis, hint: Option<Hint>, host: &Host) -> Self {
        let (board, rules) = (analysis.board(), analysis.shown().rules());
        let mut ringed = 0;
        let (lead, rest) = if let Some(cause) = &analysis.failure {
            (None, host.say(&Phrase::new(Text::COACH_FAILED).because(cause)))
        } else if let Some(step) = analysis.step() {
            let reasons = reasons(board, rules, &step.judged.appraisal, &step.verdict);
            let is_notable = step.verdict.is_mistake() || step.is_find();
            ringed = reasons.first().filter(|_| is_notable).map_or(0, |reason| reason.cells);
            let praise = step.is_find().then(|| host.word(Text::ONLY_GOOD_MOVE));
            let tile = is_fatal_tile(analysis).then(|| host.word(Text::UNLUCKY_TILE_FOLLOWS));
            let said = explanation(&reasons, &step.verdict, host);
            (Some(graded_move(&step.verdict, host)), sentences([praise, Some(said), tile]))
        } else if let Some((before, appraisal, verdict)) = analysis.last_try() {
            let comparison =
                analysis.comparison().map(|it| compare(it, appraisal, &verdict, analysis, host));
            let said = (!verdict.is_perfect()).then(|| {
                explanation(&reasons(&before, rules, appraisal, &verdict), &verdict, host)
            });
            (
                Some(graded_move(&verdict, host)),
                sentences([comparison, said, game_over(analysis, host)]),
            )
        } else if let Some(reason) =
            hint.and_then(|hint| hint.reason).filter(|_| analysis.line.is_none())
        {
            ringed = reason.cells;
            let best = host.say(&about(host, Text::COACH_PLAYS, reason.direction));
            (Some(node("strong").text(best)), because(host, &reason))
        } else {
            (None, game_over(analysis, host).unwrap_or_default())
        };
        let words = node("p")
            .attr("aria-live", if analysis.playback.is_playing() { "off" } else { "polite" })
            .attr("aria-atomic", "true")
            .child(lead.unwrap_or_else(|| node("strong")))
            .child(node("span").text(format!(" {rest}")));
        let retry =
            analysis.failure.as_ref().map(|_| main_button(host, Text::RETRY, Message::Retry));
        Self { node: node("div.comment").child(words).children(retry), ringed }
    }
}

fn sentences<const COUNT: usize>(sentences: [Option<String>; COUNT]) -> String {
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

fn game_over(analysis: &Analysis, host: &Host) -> Option<String> {
    let game = analysis.shown();
    game.position().is_over().then(|| host.word(RulesTexts::of(game.rules()).end))
}

/// Whether the tile after the move on show is the one that decided the game.
fn is_fatal_tile(analysis: &Analysis) -> bool {
    let Some(Ending::Unlucky(index)) = analysis.judging.story.ending else { return false };
    analysis.turn_before(index) == analysis.copy.game.position().turn()
}

/// `appraisal` and `tried` are those of the line's last move.
fn compare(
    comparison: Comparison,
    appraisal: &Appraisal,
    tried: &Verdict,
    analysis: &Analysis,
    host: &Host,
) -> String {
    let by_standing = |standing: Standing, keys: [Text; 3]| keys[standing as usize];
    let (standing, played) = match comparison {
        Comparison::SameMove => return host.word(Text::TRY_SAME),
        Comparison::Outlasts => return host.word(Text::LINE_OUTLASTS),
        Comparison::WithGame(standing) => {
            return host.word(by_standing(
                standing,
                [Text::LINE_BETTER, Text::LINE_ALIKE, Text::LINE_WORSE],
            ));
        }
        Comparison::WithMove(standing, played) => (standing, played),
    };
    let key = by_standing(standing, [Text::TRY_BETTER, Text::TRY_ALIKE, Text::TRY_WORSE]);
    let figure = |way: Direction| match appraisal.judge {
        Judge::Gentle => {
            percentage(host, percent(appraisal.outlooks[way as usize].unwrap_or(0.0).min(1.0)))
        }
        Judge::Strongest => chance(host, appraisal.chances[way as usize].unwrap_or(0.0)),
    };
    let figures = Phrase::new(Text::TRY_FIGURES)
        .text("tried", figure(tried.played))
        .text("played", figure(played));
    sentences([
        Some(host.say(&about(host, key, played))),
        analysis.shows_figures.then(|| host.say(&figures)),
    ])
}

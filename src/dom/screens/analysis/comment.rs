//! What the coach says about the position on show.

use game_2048_coach::hint::Hint;
use game_2048_coach::question::{Appraisal, Judge, slid};
use game_2048_coach::story::{Ending, Step};
use game_2048_coach::verdict::{Verdict, likelier_move, recommend, worths};

use crate::app::phrase::{Phrase, RulesTexts, Text};
use crate::app::screens::analysis::{Analysis, Comparison, Message, Standing};
use crate::board::Direction;
use crate::dom::browser::host::Host;
use crate::dom::markup::advice::{about, because};
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::verdict::{Explanation, chance, chance_name, graded_move, percent, safety};
use crate::dom::markup::widgets::{main_button, percentage};

#[derive(Default)]
pub struct Comment {
    /// About the new tile that has just come, if that mattered.
    tile: Option<String>,
    /// The move that it is about, in bold.
    lead: Option<Node>,
    rest: String,
    /// A bit for each cell that it is about.
    pub ringed: u64,
}

impl Comment {
    /// `hint` is for the board on show.
    pub fn new(analysis: &Analysis, hint: Option<Hint>, host: &Host) -> Self {
        let plain = |rest| Self { rest, ..Self::default() };
        if let Some(cause) = &analysis.failure {
            return plain(host.say(&Phrase::new(Text::COACH_FAILED).because(cause)));
        }
        let comment = match analysis.line {
            Some(_) => Self::on_try(analysis, host),
            None => Self::on_played_move(analysis, host).or_else(|| Self::on_position(hint?, host)),
        };
        let mut comment =
            comment.unwrap_or_else(|| plain(game_over(analysis, host).unwrap_or_default()));
        comment.rest = sentences([Some(comment.rest), on_likelier_move(analysis, host)]);
        match notable_tile(analysis, host) {
            Some((cell, said)) => Self { tile: Some(said), ringed: 1 << cell, ..comment },
            None => comment,
        }
    }

    fn on_played_move(analysis: &Analysis, host: &Host) -> Option<Self> {
        let step @ Step { judged, verdict } = analysis.step()?;
        let why = Explanation::new(
            analysis.board(),
            analysis.shown().rules(),
            &judged.appraisal,
            verdict,
            host,
        );
        let (ending, turn) = (analysis.judging.story.ending, analysis.shown().position().turn());
        let decisive_turn = ending.map(|it| analysis.turn_before(it.index()));

        let is_praised = step.is_find() && decisive_turn.is_none_or(|it| turn < it);
        let praise = is_praised.then(|| host.word(Text::ONLY_GOOD_MOVE));
        let is_unlucky = matches!(ending, Some(Ending::Unlucky(_))) && decisive_turn == Some(turn);
        let tile = is_unlucky.then(|| host.word(Text::UNLUCKY_TILE_FOLLOWS));
        let invites = verdict.is_mistake() && !analysis.shows_figures;
        let invitation = invites.then(|| host.word(Text::TRY_IT));
        let is_notable = verdict.is_mistake() || is_praised;
        Some(Self {
            lead: Some(graded_move(Text::SAY_GRADE, verdict, host)),
            rest: sentences([praise, Some(why.text), tile, invitation]),
            ringed: if is_notable { why.cells } else { 0 },
            tile: None,
        })
    }

    /// The board on show is the one after the try, so the reasons' cells cannot be ringed.
    fn on_try(analysis: &Analysis, host: &Host) -> Option<Self> {
        let (before, appraisal, verdict) = analysis.last_try()?;
        let comparison =
            analysis.comparison().map(|it| compare(it, appraisal, &verdict, analysis, host));
        let rules = analysis.shown().rules();
        let why = (!verdict.is_perfect())
            .then(|| Explanation::new(&before, rules, appraisal, &verdict, host).text);
        let rest = sentences([comparison, why, game_over(analysis, host)]);
        Some(Self {
            lead: Some(graded_move(Text::TRIED_MOVE, &verdict, host)),
            rest,
            ..Self::default()
        })
    }

    fn on_position(hint: Hint, host: &Host) -> Option<Self> {
        let reason = hint.reason?;
        let best = node("strong").text(host.say(&about(host, Text::COACH_PLAYS, reason.direction)));
        Some(Self {
            lead: Some(best),
            rest: because(host, &reason),
            ringed: reason.cells,
            tile: None,
        })
    }

    pub fn view(self, analysis: &Analysis, host: &Host) -> Node {
        let words = node("p")
            .attr("aria-live", if analysis.playback.is_playing() { "off" } else { "polite" })
            .attr("aria-atomic", "true")
            .child(node("span").text(self.tile.map_or(String::new(), |said| said + " ")))
            .child(self.lead.unwrap_or_else(|| node("strong")))
            .child(node("span").text(format!(" {}", self.rest)));
        let retry = main_button(host, Text::RETRY, Message::Retry);
        node("div.comment").child(words).children(analysis.failure.is_some().then_some(retry))
    }
}

/// The cell of the game's latest new tile and a sentence about it, if it was lucky or unlucky.
fn notable_tile(analysis: &Analysis, host: &Host) -> Option<(usize, String)> {
    let (game, judging) = (&analysis.copy.game, &analysis.judging);
    let turn = game.position().turn().checked_sub(1).filter(|_| analysis.line.is_none())?;
    let step = judging.step_after(turn, game)?;
    let is_decisive = matches!(judging.story.ending, Some(Ending::Unlucky(it)) if analysis.turn_before(it) == turn);
    let phrase = if is_decisive || step.is_unlucky() {
        let odds = percent(step.judged.luck.odds).max(1);
        Phrase::new(Text::TILE_WAS_UNLUCKY).text("odds", percentage(host, odds))
    } else {
        step.is_lucky().then(|| Phrase::new(Text::TILE_WAS_LUCKY))?
    };
    let filled = slid(game.board_at(turn), step.verdict.played).gaps() & !analysis.board().gaps();
    Some((filled.checked_ilog2()? as usize, host.say(&phrase)))
}

/// Why the move that is marked as the best does not have the highest figure.
fn on_likelier_move(analysis: &Analysis, host: &Host) -> Option<String> {
    let appraisal = analysis.appraisal().filter(|_| analysis.shows_figures)?;
    let likelier = likelier_move(analysis.board(), appraisal)?;
    let phrase = about(host, Text::LIKELIER_MOVE, recommend(analysis.board(), appraisal)?)
        .text("other", host.word(Text::of_direction(likelier)))
        .text("tile", appraisal.target.value().to_string());
    Some(host.say(&phrase))
}

fn sentences<const COUNT: usize>(sentences: [Option<String>; COUNT]) -> String {
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

fn game_over(analysis: &Analysis, host: &Host) -> Option<String> {
    let game = analysis.shown();
    game.position().is_over().then(|| host.word(RulesTexts::of(game.rules()).end))
}

/// `appraisal` and `tried` are those of the line's last move.
fn compare(
    comparison: Comparison,
    appraisal: &Appraisal,
    tried: &Verdict,
    analysis: &Analysis,
    host: &Host,
) -> String {
    let (standing, played) = match comparison {
        Comparison::SameMove => return host.word(Text::TRY_SAME),
        Comparison::Outlasts => return host.word(Text::LINE_OUTLASTS),
        Comparison::WithGame(Standing::Better) => return host.word(Text::LINE_BETTER),
        Comparison::WithGame(Standing::Alike) => return host.word(Text::LINE_ALIKE),
        Comparison::WithGame(Standing::Worse) => return host.word(Text::LINE_WORSE),
        Comparison::WithMove(standing, played) => (standing, played),
    };
    let key = match standing {
        Standing::Better => Text::TRY_BETTER,
        Standing::Alike => Text::TRY_ALIKE,
        Standing::Worse => Text::TRY_WORSE,
    };
    let figures =
        analysis.shows_figures.then(|| both_figures(appraisal, tried.played, played, host));
    sentences([Some(host.say(&about(host, key, played))), figures])
}

/// The figure that the judge goes by, for the try and for the game's move.
fn both_figures(appraisal: &Appraisal, tried: Direction, played: Direction, host: &Host) -> String {
    let (name, values, format): (_, _, fn(&Host, f32) -> String) = match appraisal.judge {
        Judge::Gentle => (host.word(Text::SAFETY), worths(appraisal), safety),
        Judge::Strongest => {
            (chance_name(appraisal.target, appraisal.is_exact, host), appraisal.chances, chance)
        }
    };
    let figure = |way: Direction| format(host, values[way as usize].unwrap_or(0.0));
    let phrase = Phrase::new(Text::TRY_FIGURES).text("figure", name);
    host.say(&phrase.text("tried", figure(tried)).text("played", figure(played)))
}

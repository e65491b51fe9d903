//! What the analysis says about the game as a whole.

use game_2048_coach::question::Judge;
use game_2048_coach::story::{Ending, Story};
use game_2048_coach::verdict::Grade;

use crate::app::page::Page;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::analysis::judging::Judging;
use crate::app::screens::analysis::{Analysis, Message};
use crate::app::screens::learn::moments::Moment;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::verdict::{grade_name, percent};
use crate::dom::markup::widgets::{figure, number, percentage, progress, words};
use crate::dom::screens::navigation::link;

/// How the game went, or how far the coach has come.
pub fn headline(analysis: &Analysis, download: Option<u8>, host: &Host) -> Node {
    let judging @ Judging { steps, story, .. } = &analysis.judging;
    let is_working = !judging.is_done() && analysis.failure.is_none();
    let (said, bar) = match download.filter(|_| is_working || analysis.appraisal().is_none()) {
        Some(percent) => (
            host.word(Text::COACH_LOADING),
            Some(progress(host, Text::COACH_LOADING, percent.into(), 100)),
        ),
        None => {
            let bar = progress(host, Text::ANALYSING, story.judged as u64, steps.len() as u64);
            let said =
                verdict(analysis, host).or_else(|| is_working.then(|| host.word(Text::ANALYSING)));
            (said.unwrap_or_default(), is_working.then_some(bar))
        }
    };
    let is_rough = judging.is_rough || analysis.appraisal().is_some_and(|it| it.is_rough);
    let caveat = if is_rough { host.word(Text::ROUGH_ANALYSIS) + " " } else { String::new() };
    // It stays in place throughout, so that a screen reader hears when the verdict is there.
    let status = node("p").attr("role", "status").text(caveat + &said);
    node("div.headline").child(status).children(bar)
}

fn verdict(analysis: &Analysis, host: &Host) -> Option<String> {
    let Judging { steps, story, .. } = &analysis.judging;
    let at = |key, index| Phrase::new(key).number("turn", analysis.turn_before(index) + 1);
    let phrase = match story.ending {
        Some(Ending::Lost(index)) => at(Text::ENDING_LOST, index),
        Some(Ending::Unlucky(index)) => at(Text::ENDING_UNLUCKY, index),
        Some(Ending::FilledUp(index)) => at(Text::ENDING_FILLED, index),
        None if steps.is_empty() || !analysis.judging.is_done() => return None,
        None => story
            .costliest(steps)
            .map_or(Phrase::new(Text::NO_MISTAKES), |it| at(Text::COSTLIEST, it)),
    };
    Some(host.say(&phrase))
}

/// A button for each of the few moves that mattered most.
pub fn moments(analysis: &Analysis, host: &Host) -> Node {
    let Judging { steps, story, .. } = &analysis.judging;
    let moment = |&index: &usize| {
        let (turn, verdict) = (analysis.turn_before(index), steps[index]?.verdict);
        let name = match verdict.grade {
            _ if story.ending == Some(Ending::Unlucky(index)) => Text::BAD_LUCK,
            Grade::Best => Text::FIND,
            grade => grade_name(grade),
        };
        let is_shown = analysis.line.is_none() && turn == analysis.copy.game.position().turn();
        let button = node("button")
            .key(index)
            .attr("data-grade", name.key())
            .attr_if(is_shown, "aria-current");
        let place =
            node("small").text(host.say(&Phrase::new(Text::MOVE_NUMBER).number("turn", turn + 1)));
        Some(button.child(words("span", host, name)).child(place).on_click(Message::Seek(turn)))
    };
    node("div.moments")
        .attr("role", "group")
        .attr("aria-label", host.word(Text::KEY_MOVES))
        .children(story.moments.iter().filter_map(moment))
}

pub fn view(analysis: &Analysis, play: &Play, host: &Host) -> Node {
    let judging = &analysis.judging;
    if !judging.is_done() {
        return node("div.sections");
    }
    let is_gentle = judging.judge() == Judge::Gentle;
    let about = [Text::CHANCE_ABOUT, Text::PERFECT_ABOUT]
        .into_iter()
        .chain(is_gentle.then_some(Text::SAFETY_ABOUT));
    let about = node("p.note").text(Vec::from_iter(about.map(|it| host.word(it))).join(" "));
    let has_puzzles = play.offers(Page::Puzzles)
        && analysis.copy.kind.counts()
        && !Moment::waiting(&play.library).is_empty();
    let puzzles = [words("p", host, Text::MOMENTS_WAITING), link(Page::Puzzles, host)];
    let figures = [figures(&judging.story, is_gentle, host), about];
    node("div.sections")
        .child(node("p").text(luck(&judging.story, host)))
        .children(figures.into_iter().filter(|_| analysis.shows_figures))
        .children(puzzles.into_iter().filter(|_| has_puzzles))
}

fn figures(story: &Story, is_gentle: bool, host: &Host) -> Node {
    // Rounding down keeps 100% for a game without a flaw.
    let perfect = (story.perfect * 100 / story.judged.max(1)) as u64;
    let figures = [
        Some((Text::PERFECT_MOVES, percentage(host, perfect))),
        Some((Text::LONGEST_RUN, number(host, story.longest_run as u64))),
        Some((Text::MISTAKES, number(host, story.mistakes.len() as u64))),
        story
            .accuracy
            .filter(|_| is_gentle)
            .map(|(share, _)| (Text::ACCURACY, percentage(host, percent(share)))),
    ];
    let figures = figures
        .into_iter()
        .flatten()
        .map(|(name, value)| figure(host, name, node("dd").text(value)));
    node("dl.figures").children(figures)
}

fn luck(story: &Story, host: &Host) -> String {
    let swings = [(Text::LUCK_GOOD, story.lucky), (Text::LUCK_BAD, story.unlucky)].into_iter();
    let said = swings
        .filter(|&(_, count)| count > 0)
        .map(|(key, count)| host.say(&Phrase::new(key).number("count", count as u64)));
    Some(Vec::from_iter(said).join(" "))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| host.word(Text::LUCK_EVEN))
}

use super::navigation::link;
use crate::app::page::Page;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::Message;
use crate::app::screens::learn::moments::Moment;
use crate::app::screens::review::{Highlight, Message as Control, Review, percent};
use crate::dom::browser::host::Host;
use crate::dom::markup::advice::{about, arrow, because, overlay};
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{
    Choice, choices, figure, main_button, number, percentage, progress, still_board, words,
};
use crate::dom::play::frame::BACK_ACTION;
use crate::library::Start;
use game_2048_coach::story::{self, Ending};
use game_2048_coach::verdict::Verdict;

const CHART_POINTS: usize = 120;
const SPOKEN_POINTS: usize = 10;

/// `download` is the percentage of the coach's weights that has arrived, while they are on their way.
pub fn view(review: &Review, download: Option<u8>, play: &Play, host: &Host) -> Vec<Node> {
    let length = review.length();
    if length == 0 {
        return vec![words("p", host, Text::REVIEW_EMPTY)];
    }
    let is_done = review.is_done();
    let download = download.filter(|_| !is_done);
    let headline = match &review.failure {
        Some(cause) => host.say(&Phrase::new(Text::COACH_FAILED).because(cause)),
        None if download.is_some() => host.word(Text::COACH_LOADING),
        None if !is_done => host.word(Text::REVIEWING),
        None if review.is_rough => host.word(Text::ROUGH_REVIEW) + " " + &ending(review, host),
        None => ending(review, host),
    };
    // It stays in place throughout, so that a screen reader hears when the review is ready.
    let headline = node("p").attr("role", "status").text(headline);
    let mut nodes =
        vec![node("div.headline").child(headline).children(is_done.then(|| figures(review, host)))];
    if review.failure.is_some() {
        nodes.push(main_button(host, Text::RETRY, Message::Review(Control::Retry)));
    } else if is_done {
        nodes.push(outcome(review, play, host));
    } else {
        nodes.push(match download {
            Some(percent) => progress(host, Text::COACH_LOADING, percent.into(), 100),
            None => progress(host, Text::REVIEWING, review.steps.len() as u64, length as u64),
        });
        nodes.push(words("button", host, Text::CANCEL).attr("data-action", BACK_ACTION));
    }
    nodes
}

fn ending(review: &Review, host: &Host) -> String {
    let at = |key, index| Phrase::new(key).number("turn", review.turn_before(index) + 1);
    host.say(&match (review.ending, review.costliest()) {
        (Some(Ending::Lost(index)), _) => at(Text::REVIEW_LOST, index),
        (Some(Ending::Unlucky(index)), _) => {
            let tile = review.board_before(index + 1).sum() - review.board_before(index).sum();
            let odds = percentage(host, percent(review.steps[index].luck.odds).max(1));
            at(Text::REVIEW_UNLUCKY, index).number("tile", tile).text("odds", odds)
        }
        (Some(Ending::FilledUp), _) => Phrase::new(Text::REVIEW_FILLED),
        (None, Some(index)) => at(Text::REVIEW_COSTLIEST, index),
        (None, None) => Phrase::new(Text::REVIEW_CLEAN),
    })
}

fn figures(review: &Review, host: &Host) -> Node {
    let luck = story::luck(&review.steps);
    let points = percent(luck.abs());
    let sign = ["+", "−"].get(usize::from(luck < 0.0)).filter(|_| points > 0).unwrap_or(&"");
    let luck = node("dd").attr("dir", "ltr").text(format!("{sign}{}", number(host, points)));
    let accuracy = node("dd").text(percentage(host, review.accuracy()));
    let figures = [figure(host, Text::ACCURACY, accuracy), figure(host, Text::LUCK, luck)];
    node("dl.figures").children(figures)
}

fn outcome(review: &Review, play: &Play, host: &Host) -> Node {
    let notes = [Text::REVIEW_ABOUT, Text::LUCK_ABOUT, Text::REVIEW_FALLS].map(|it| host.word(it));
    let waiting = Moment::waiting(&play.library);
    let has_puzzles =
        play.config.features.learn && !waiting.is_empty() && review.copy.kind.counts();
    let puzzles = [words("p", host, Text::MOMENTS_WAITING), link(Page::Puzzles, host)];
    node("div.sections")
        .children(review.highlights.get(review.shown).map(|it| highlight(it, review, play, host)))
        .child(node("div").child(words("h3", host, Text::SAFETY)).child(chart(review, host)))
        .children(puzzles.into_iter().filter(|_| has_puzzles))
        .child(node("p.note").text(notes.join(" ")))
}

fn name(verdict: &Verdict) -> Text {
    match () {
        _ if verdict.is_blunder() => Text::BLUNDER,
        _ if verdict.is_mistake() => Text::MISTAKE,
        _ => Text::FIND,
    }
}

fn highlight(shown: &Highlight, review: &Review, play: &Play, host: &Host) -> Node {
    let options =
        review.highlights.iter().enumerate().map(|(place, Highlight { index, .. })| Choice {
            label: number(host, review.turn_before(*index) + 1),
            about: Some(words("small", host, name(&review.steps[*index].verdict))),
            is_chosen: place == review.shown,
            message: Message::Review(Control::Show(place)),
        });
    let verdict = review.steps[shown.index].verdict;
    let ways = match verdict.runner_up.filter(|_| !verdict.is_mistake()) {
        Some((way, outlook)) => {
            [(Text::FIND, verdict.played, verdict.kept), (Text::GRADE_NEXT, way, outlook)]
        }
        None => [
            (Text::GRADE_PLAYED, verdict.played, verdict.kept),
            (Text::GRADE_BETTER, verdict.better, verdict.best),
        ],
    };
    let arrows = ways.map(|(grade, way, _)| arrow("span", host, way, grade));
    let board = node("div.marked").child(still_board(&shown.board, host)).child(overlay(
        &shown.board,
        shown.reason.cells,
        arrows,
    ));
    let safeties = ways.map(|(grade, way, outlook)| {
        let phrase = about(host, Text::REVIEW_WAY, way).text("grade", host.word(grade));
        node("span").text(host.say(&phrase.text("safety", percentage(host, percent(outlook)))))
    });
    let reason = node("p.lesson")
        .attr("aria-live", "polite")
        .attr("aria-atomic", "true")
        .child(node("strong").text(because(host, &shown.reason)))
        .children(safeties);
    let game = &review.copy.game;
    let may_try = play.config.features.undo && play.config.allows(&Start::of(game));
    let try_again = may_try.then(|| main_button(host, Text::TRY_FROM_HERE, Message::PlayOn));
    let lesson = node("div.sections").child(reason).children(try_again);
    node("div.beside review").children([choices(host, Text::KEY_MOVES, options), board, lesson])
}

fn chart(review: &Review, host: &Host) -> Node {
    let curve = review.curve(CHART_POINTS);
    let last = curve.len() as u64 - 1;
    let point = |(index, safety): (u64, &u64)| {
        let tenths = index * 1000 / last.max(1);
        format!("{}.{}% {}%,", tenths / 10, tenths % 10, 100 - safety)
    };
    let outline: String = (0..).zip(&curve).map(point).collect();
    let spoken: Vec<_> =
        review.curve(SPOKEN_POINTS).iter().map(|&it| percentage(host, it)).collect();
    let dots = review.highlights.iter().enumerate().map(|(place, &Highlight { index, .. })| {
        let verdict = review.steps[index].verdict;
        node("i")
            .attr(
                "--across",
                (index as u64 * 1000 / (review.steps.len() as u64 - 1).max(1)).to_string(),
            )
            .attr("--part", percent(verdict.kept).to_string())
            .attr("--drop", percent(verdict.loss()).to_string())
            .attr_if(place == review.shown, "data-shown")
            .attr_if(!verdict.is_mistake(), "data-find")
    });
    node("div.curve")
        .attr("role", "img")
        .attr("aria-label", spoken.join("; "))
        .attr("data-highest", percentage(host, 100))
        .attr("data-lowest", percentage(host, 0))
        .attr("--outline", format!("polygon({outline}100% 100%,0 100%)"))
        .children(dots)
}

use crate::app::Model;
use crate::app::assist::review::{Message as Control, Mistake, Review, percent};
use crate::app::menu::Message;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::buttons::Button;
use crate::board::Direction;
use crate::coach::verdict::accuracy;
use crate::dom::host::Host;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::{
    self, Choice, arrow, choices, figure, main_button, number, percentage, progress, still_board,
    words,
};
use crate::size_tricks::decimal;

const CHART_POINTS: usize = 120;
const SPOKEN_POINTS: usize = 10;

pub fn view(review: &Review, model: &Model, host: &Host) -> Vec<Node> {
    let length = review.length();
    if length == 0 {
        return vec![words("p", host, Text::REVIEW_EMPTY)];
    }
    let is_done = review.is_done();
    let download = model.assist.download.filter(|_| !is_done);
    let headline = match review.turning_point() {
        _ if review.failure.is_some() => {
            Phrase::new(Text::COACH_FAILED).because(review.failure.as_deref().unwrap_or_default())
        }
        _ if download.is_some() => Phrase::new(Text::COACH_LOADING),
        _ if !is_done => Phrase::new(Text::REVIEWING),
        Some((index, key)) => Phrase::new(key).number("turn", review.mistakes[index].turn + 1),
        None => Phrase::new(Text::REVIEW_CLEAN),
    };
    // It stays in place throughout, so that a screen reader hears when the review is ready.
    let headline = node("p").with("role", "status").text(host.say(&headline));
    let mut nodes =
        vec![node("div.headline").child(headline).children(is_done.then(|| score(review, host)))];
    if review.failure.is_some() {
        nodes.push(main_button(host, Text::RETRY, Message::Review(Control::Retry)));
    } else if is_done {
        nodes.push(outcome(review, model, host));
    } else {
        nodes.push(match download {
            Some(percent) => progress(host, Text::COACH_LOADING, percent.into(), 100),
            None => progress(host, Text::REVIEWING, review.verdicts.len() as u64, length as u64),
        });
        nodes.push(words("button", host, Text::CANCEL).with("data-action", Button::Back.action()));
    }
    nodes
}

fn score(review: &Review, host: &Host) -> Node {
    let value = node("dd").text(percentage(
        host,
        percent(accuracy(&review.verdicts, review.saved.game.variant().size)),
    ));
    node("dl.figures").child(figure(host, Text::ACCURACY, value))
}

fn outcome(review: &Review, model: &Model, host: &Host) -> Node {
    let chart = node("div").child(words("h3", host, Text::SAFETY)).child(chart(review, host));
    let about =
        node("p.note").text(host.word(Text::REVIEW_ABOUT) + " " + &host.word(Text::REVIEW_FALLS));
    let Some(mistake) = review.mistakes.get(review.shown) else {
        return node("div.sections").child(chart).child(about);
    };
    let options = review.mistakes.iter().enumerate().map(|(index, mistake)| Choice {
        label: number(host, mistake.turn + 1),
        about: Some(words(
            "small",
            host,
            if mistake.verdict.is_blunder() { Text::BLUNDER } else { Text::MISTAKE },
        )),
        is_chosen: index == review.shown,
        message: Message::Review(Control::Show(index)),
    });
    let try_again = main_button(host, Text::TRY_FROM_HERE, Message::PlayOn);
    let lesson = node("div.sections")
        .child(lesson(mistake, host))
        .children(model.config.undo.then_some(try_again));
    let overview =
        node("div.sections").child(chart).child(choices(host, Text::COSTLY_MOVES, options));
    let parts = [overview, board(mistake, host), lesson];
    node("div.sections").child(node("div.beside review").children(parts)).child(about)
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
    let dots = review.mistakes.iter().enumerate().map(|(index, mistake)| {
        let moves = mistake.turn - review.saved.game.first_turn();
        node("i")
            .with("--across", decimal(moves * 1000 / (review.verdicts.len() as u64 - 1).max(1)))
            .with("--part", decimal(percent(mistake.verdict.kept)))
            .with("--drop", decimal(percent(mistake.verdict.loss())))
            .when(index == review.shown, "data-shown")
    });
    node("div.curve")
        .with("role", "img")
        .with("aria-label", spoken.join("; "))
        .with("data-highest", percentage(host, 100))
        .with("data-lowest", percentage(host, 0))
        .with("--outline", format!("polygon({outline}100% 100%,0 100%)"))
        .children(dots)
}

fn board(Mistake { board, verdict, .. }: &Mistake, host: &Host) -> Node {
    let arrows = [(verdict.better, Text::GRADE_BETTER), (verdict.played, Text::GRADE_PLAYED)]
        .map(|(direction, grade)| arrow("span", host, direction, grade));
    node("div.marked").child(still_board(board, host)).child(widgets::arrows(board, arrows))
}

fn lesson(mistake: &Mistake, host: &Host) -> Node {
    let verdict = &mistake.verdict;
    let way = |grade, direction: Direction, outlook| {
        let phrase = Phrase::new(Text::REVIEW_WAY)
            .text("grade", host.word(grade))
            .text("direction", host.word(Text::of_direction(direction)))
            .text("safety", percentage(host, percent(outlook)));
        node("span").text(host.say(&phrase))
    };
    node("p.lesson")
        .with("aria-live", "polite")
        .with("aria-atomic", "true")
        .child(words("strong", host, mistake.reason()))
        .child(way(Text::GRADE_PLAYED, verdict.played, verdict.kept))
        .child(way(Text::GRADE_BETTER, verdict.better, verdict.best))
}

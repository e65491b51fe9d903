use crate::app::date::Date;
use crate::app::links;
use crate::app::page::{Page, Pick};
use crate::app::phrase::{Phrase, Text};
use crate::app::screens::Message;
use crate::app::screens::learn::exercise::Mark;
use crate::app::screens::learn::moments::Moment;
use crate::app::screens::learn::progress::{self, Attempt};
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{figures, result_to_send, words};
use crate::dom::screens::scene::Scene;
use crate::library::Shelf;

pub fn view(scene @ Scene { play, host, today, .. }: Scene) -> Vec<Node> {
    let library = &play.library;
    let entry = |pick, name, about: Phrase| {
        let words = [words("span", host, name), node("small").text(host.say(&about))];
        node("button.link entry").children(words).on_click(Message::Open(Page::Exercise(pick)))
    };
    let result = daily_result(today, scene);
    let waiting = Moment::waiting(library).len() as u64;
    let moments = Phrase::new(if library.shelf(Shelf::Moment).is_empty() {
        Text::NO_MOMENTS
    } else {
        Text::MOMENTS_LEFT
    });
    let daily = if result.is_some() { Text::DAILY_SOLVED } else { Text::DATE };
    let daily =
        entry(Pick::Daily, Text::DAILY_PUZZLE, Phrase::new(daily).text("date", today.to_string()));
    let run = entry(Pick::Run, Text::RUN, Phrase::new(Text::RUN_ABOUT));
    let moments = entry(Pick::Moment, Text::MOMENTS, moments.number("count", waiting));
    let entries = node("div.pages")
        .child(daily.attr_if(result.is_none(), "data-main"))
        .child(run.attr_if(result.is_some(), "data-main"))
        .children(play.config.features.coach.then(|| moments.attr_if(waiting == 0, "disabled")));
    let numbers = [
        (Text::STREAK, progress::streak(library, today)),
        (Text::SOLVED_COUNT, progress::solved_count(library)),
        (Text::LEVEL, progress::level(library).into()),
    ];
    let mut nodes =
        vec![entries, figures(host, &numbers), words("p.note", host, Text::PUZZLES_ABOUT)];
    nodes.extend(
        result.filter(|_| play.config.features.share).map(|text| result_to_send(host, text)),
    );
    nodes
}

/// A square for each move of a day's puzzle that is solved. It gives no move away.
pub fn daily_result(day: Date, Scene { play, host, site, .. }: Scene) -> Option<String> {
    let attempt = Attempt::on(day, &play.library).filter(|attempt| attempt.is_solved)?;
    let square = |mark: &Mark| ['🟩', '🟨', '⬜'][*mark as usize];
    let streak =
        Phrase::new(Text::STREAK_DAYS).number("count", progress::streak(&play.library, day));
    let mut lines = vec![
        format!("{} · {} · {day}", host.word(Text::GAME), host.word(Text::DAILY_PUZZLE)),
        attempt.marks.iter().map(square).collect(),
        host.say(&streak),
    ];
    lines.extend(links::puzzle(site, attempt.number));
    Some(lines.join("\n"))
}

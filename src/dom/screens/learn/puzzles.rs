use crate::app::page::{Page, Pick};
use crate::app::phrase::{Phrase, Text};
use crate::app::screens::Message;
use crate::app::screens::learn::moments::Moment;
use crate::app::screens::learn::progress;
use crate::app::streak::has_solved_puzzle_of;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{figures, words};
use crate::dom::screens::scene::Scene;
use crate::library::Shelf;

pub fn view(Scene { play, host, today, .. }: Scene) -> Vec<Node> {
    let library = &play.library;
    let entry = |pick, name, about: Phrase| {
        let words = [words("span", host, name), node("small").text(host.say(&about))];
        node("button.link entry").children(words).on_click(Message::Open(Page::Exercise(pick)))
    };
    let is_solved = has_solved_puzzle_of(today, library);
    let waiting = Moment::waiting(library).len() as u64;
    let moments = Phrase::new(if library.shelf(Shelf::Moment).is_empty() {
        Text::NO_MOMENTS
    } else {
        Text::MOMENTS_LEFT
    });
    let daily = if is_solved { Text::DAILY_SOLVED } else { Text::DATE };
    let daily =
        entry(Pick::Daily, Text::DAILY_PUZZLE, Phrase::new(daily).text("date", today.to_string()));
    let run = entry(Pick::Run, Text::RUN, Phrase::new(Text::RUN_ABOUT));
    let moments = entry(Pick::Moment, Text::MOMENTS, moments.number("count", waiting));
    let entries = node("div.pages")
        .child(daily.attr_if(!is_solved, "data-main"))
        .child(run.attr_if(is_solved, "data-main"))
        .children(play.config.features.coach.then(|| moments.attr_if(waiting == 0, "disabled")));
    let numbers = [
        (Text::SOLVED_COUNT, progress::solved_count(library)),
        (Text::LEVEL, progress::level(library).into()),
    ];
    vec![entries, figures(host, &numbers), words("p.note", host, Text::PUZZLES_ABOUT)]
}

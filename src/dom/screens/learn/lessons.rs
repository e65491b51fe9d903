use crate::app::page::{Page, Pick};
use crate::app::phrase::Text;
use crate::app::screens::Message;
use crate::app::screens::learn::course::COURSE;
use crate::app::screens::learn::progress;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{number, words};
use crate::dom::screens::scene::Scene;

pub fn view(Scene { play, host, .. }: Scene) -> Vec<Node> {
    let next = progress::next_lesson(&play.library);
    let lessons = COURSE.iter().enumerate().map(|(index, unit)| {
        let badge = if progress::is_done(unit, &play.library) {
            node("b").attr("role", "img").attr("aria-label", host.word(Text::DONE)).text("✓")
        } else {
            node("b").text(number(host, index as u64 + 1))
        };
        node("button.link")
            .attr_if(next == Some(index), "data-main")
            .children([badge, words("span", host, unit.title)])
            .on_click(Message::Open(Page::Exercise(Pick::Lesson(index))))
    });
    let about = next.map_or(Text::LESSONS_DONE, |_| Text::LESSONS_ABOUT);
    vec![words("p", host, about), node("div.pages course").children(lessons)]
}

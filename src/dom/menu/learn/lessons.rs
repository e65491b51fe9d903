use crate::app::learn::course::COURSE;
use crate::app::learn::{Pick, progress};
use crate::app::menu::{Message, Page};
use crate::app::phrase::Text;
use crate::dom::menu::Scene;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::{number, words};

pub fn view(Scene { model, host, .. }: Scene) -> Vec<Node> {
    let next = progress::next_lesson(&model.store);
    let lessons = COURSE.iter().enumerate().map(|(index, unit)| {
        let badge = if progress::is_done(unit, &model.store) {
            node("b").with("role", "img").with("aria-label", host.word(Text::DONE)).text("✓")
        } else {
            node("b").text(number(host, index as u64 + 1))
        };
        node("button.link")
            .when(next == Some(index), "data-main")
            .children([badge, words("span", host, unit.title)])
            .on_click(Message::Open(Page::Exercise(Pick::Lesson(index as u8))))
    });
    let about = next.map_or(Text::LESSONS_DONE, |_| Text::LESSONS_ABOUT);
    vec![words("p", host, about), node("div.pages course").children(lessons)]
}

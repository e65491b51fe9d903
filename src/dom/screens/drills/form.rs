use crate::app::phrase::Text;
use crate::app::screens::Message;
use crate::app::screens::drills::Title;
use crate::app::screens::drills::form::{DrillForm, Message as Edit};
use crate::board::Tile;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{Pick, button, main_button, select, still_board, words};
use crate::library::NAME_LIMIT;

pub fn view(form: &DrillForm, host: &Host) -> Vec<Node> {
    let name = if let Title::Own(name) = &form.drill.title { name } else { "" };
    let field = node("input")
        .attr("type", "text")
        .attr("dir", "auto")
        .attr("maxlength", NAME_LIMIT.to_string())
        .attr("placeholder", host.word(Text::MY_POSITION))
        .attr("value", name)
        .on_input(|name| Some(Message::DrillForm(Edit::Name(name))));
    let pick = |tile: Tile| Pick {
        label: tile.value().to_string(),
        is_chosen: tile == form.drill.target,
        message: Message::DrillForm(Edit::Target(tile)),
    };
    let delete = |label| button(host, label, Message::DrillForm(Edit::Delete));
    let delete = if form.is_deleting {
        delete(Text::DELETE_FOR_GOOD).attr("class", "danger")
    } else {
        delete(Text::DELETE)
    };
    let start = main_button(host, Text::START_DRILL, Message::DrillForm(Edit::Start));
    let controls = node("div.sections")
        .child(node("label").child(words("span", host, Text::DRILL_NAME)).child(field))
        .child(select(host, Text::DRILL_TARGET, form.targets().map(pick).collect()))
        .child(
            node("div.actions").child(start).children(form.original.is_some().then_some(delete)),
        );
    vec![node("div.beside drill-form").child(still_board(&form.drill.board, host)).child(controls)]
}

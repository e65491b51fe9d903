use super::link;
use crate::app::Model;
use crate::app::menu::Page;
use crate::app::phrase::Text;
use crate::app::play::buttons::Button;
use crate::dom::host::Host;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::{variant_choices, words};

pub fn view(model: &Model, host: &Host) -> Vec<Node> {
    let mut nodes = Vec::from(variant_choices(host, model.game().variant(), true));
    nodes.extend([
        words("button.primary", host, Text::DISMISS).with("data-action", Button::Close.action()),
        words("p.note", host, Text::VARIANTS_NOTE),
        node("div.pages").child(link(Page::SetUp, host)),
    ]);
    nodes
}

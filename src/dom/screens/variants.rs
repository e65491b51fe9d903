use crate::app::phrase::Text;
use crate::app::play::Play;
use crate::app::screens::Message;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::variant_picker::variant_picker;
use crate::dom::markup::widgets::words;
use crate::dom::play::frame::CLOSE_ACTION;

pub fn view(play: &Play, host: &Host) -> Vec<Node> {
    let mut nodes = Vec::from(variant_picker(host, play.game().variant(), true, &Message::Choose));
    nodes.extend([
        node("p.goal").text(host.say(&play.with_goal(Text::GOAL_IS))),
        words("button.primary", host, Text::DISMISS).attr("data-action", CLOSE_ACTION),
        words("p.note", host, Text::VARIANTS_NOTE),
    ]);
    nodes
}

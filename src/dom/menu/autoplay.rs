use crate::app::Model;
use crate::app::assist::autoplay::Speed;
use crate::app::menu::Message;
use crate::app::phrase::Text;
use crate::dom::host::Host;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::{button, main_button, words};

const NAMES: [Text; 4] = [Text::PACE_SLOW, Text::PACE_NORMAL, Text::PACE_FAST, Text::FLAT_OUT];

pub fn view(model: &Model, host: &Host) -> Vec<Node> {
    if model.game().position().is_over() {
        let new = model.config.new.then(|| main_button(host, Text::NEW, Message::NewGameToWatch));
        return [words("p", host, Text::AUTOPLAY_OVER)].into_iter().chain(new).collect();
    }
    let start = |(speed, key)| button(host, key, Message::Autoplay(speed));
    vec![
        words("p", host, Text::AUTOPLAY_ABOUT),
        words("h3", host, Text::AUTOPLAY_SPEED),
        node("div.links").children(Speed::ALL.into_iter().zip(NAMES).map(start)),
        words("p.note", host, Text::AUTOPLAY_NOTE),
    ]
}

use crate::app::assist::Speed;
use crate::app::message::Message;
use crate::app::phrase::Text;
use crate::app::play::Play;
use crate::app::screens;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{button, main_button, words};

const NAMES: [Text; 4] = [Text::PACE_SLOW, Text::PACE_NORMAL, Text::PACE_FAST, Text::FLAT_OUT];

pub fn view(play: &Play, host: &Host) -> Vec<Node> {
    if play.is_over() {
        let new = main_button(host, Text::NEW, screens::Message::NewGameToWatch);
        let new = play.config.features.new_game.then_some(new);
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

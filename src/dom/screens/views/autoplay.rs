use super::widgets::{button, words};
use crate::app::companion::tutor::Speed;
use crate::app::screens::{Context, Effect, Message};
use crate::dom::host::Host;
use crate::dom::screens::tree::{Node, node};

const NAMES: [&str; 4] = ["pace-slow", "pace-normal", "pace-fast", "flat-out"];

pub fn view(context: &Context, host: &Host) -> Vec<Node> {
    if context.game.position().is_over() {
        return vec![words("p", host, "autoplay-over")];
    }
    let start = |(speed, key)| button(host, key, Message::Do(Effect::Autoplay(speed)));
    vec![
        words("p", host, "autoplay-about"),
        words("h3", host, "autoplay-speed"),
        node("div.links").children(Speed::ALL.into_iter().zip(NAMES).map(start)),
        words("p.note", host, "autoplay-note"),
    ]
}

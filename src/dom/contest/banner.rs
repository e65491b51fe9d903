//! What shows beside the board.

use crate::app::Model;
use crate::app::contest::calls::COUNTDOWN_SECONDS;
use crate::app::phrase::Text;
use crate::app::play::buttons::Button;
use crate::dom::host::Host;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::{duration, frame_button};
use crate::dom::world::now;

const URGENT_SECONDS: u64 = 10;

/// The countdown, and the line that takes the tip's place.
pub fn view(model: &Model, host: &Host) -> [Option<Node>; 2] {
    let left = model.seconds_left(now()).filter(|&left| left <= COUNTDOWN_SECONDS);
    let line = model.contest_line().map(|(phrase, has_button)| {
        let words = host.say(&phrase);
        match has_button {
            true => node("div.contest-line")
                .children([node("p").text(words), frame_button(host, Button::Contest)]),
            false => node("p.contest-tip").text(words),
        }
    });
    [left.map(|left| countdown(left, host)), line]
}

pub fn countdown(seconds: u64, host: &Host) -> Node {
    node("p.countdown")
        .with("role", "timer")
        .with("aria-label", host.word(Text::CONTEST_TIME_LEFT))
        .when(seconds <= URGENT_SECONDS, "data-urgent")
        .text(duration(seconds))
}

//! What shows beside the board.

use crate::app::contest::{COUNTDOWN_SECONDS, Contest};
use crate::app::input::buttons::Button;
use crate::app::phrase::Text;
use crate::app::play::Play;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{duration, frame_button, words};

const URGENT_SECONDS: u64 = 10;

/// The countdown, unless so much time is left that it would only distract.
pub fn short_countdown(contest: &Contest, play: &Play, now: u64, host: &Host) -> Option<Node> {
    let left =
        contest.seconds_left(&play.library, now).filter(|&left| left <= COUNTDOWN_SECONDS)?;
    Some(countdown(left, host))
}

/// The line that takes the tip's place.
pub fn line(contest: &Contest, play: &Play, host: &Host) -> Node {
    match contest.line(play) {
        Some(text) => node("div.contest-line")
            .child(words("p", host, text))
            .child(frame_button(host, Button::Contest)),
        None => words("p.contest-tip", host, Text::CONTEST_TIP),
    }
}

pub fn countdown(seconds: u64, host: &Host) -> Node {
    node("p.countdown")
        .attr("role", "timer")
        .attr("aria-label", host.word(Text::CONTEST_TIME_LEFT))
        .attr_if(seconds <= URGENT_SECONDS, "data-urgent")
        .text(duration(seconds))
}

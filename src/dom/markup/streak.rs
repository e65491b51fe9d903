//! The streak, as the end of a daily game, a solved daily puzzle and a milestone show it.

use crate::app::phrase::{Phrase, Text};
use crate::app::streak::is_milestone;
use crate::dom::browser::host::Host;
use crate::dom::markup::icons;
use crate::dom::markup::tree::{Node, node};

pub fn streak_badge(days: u64, host: &Host) -> Node {
    let words = host.say(&Phrase::new(Text::STREAK_DAYS).number("count", days));
    node("p.streak")
        .attr_if(is_milestone(days), "data-milestone")
        .child(icons::flame())
        .child(node("span").text(words))
}

//! A game's time at each large tile, against the player's best.

use super::tree::{Node, node};
use super::widgets::{as_tile, duration};
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Split;
use crate::dom::browser::host::Host;

pub fn splits(splits: &[Split], host: &Host) -> Node {
    let list = node("ol.splits").attr("aria-label", host.word(Text::TILE_TIMES));
    list.children(splits.iter().map(|it| split(it, host)))
}

fn split(&Split { tile, seconds, best_seconds }: &Split, host: &Host) -> Node {
    let text = match best_seconds {
        None => Text::SPLIT_FIRST,
        Some(best) if seconds < best => Text::SPLIT_FASTER,
        Some(best) if seconds > best => Text::SPLIT_SLOWER,
        Some(_) => Text::SPLIT_EQUAL,
    };
    let difference = duration(seconds.abs_diff(best_seconds.unwrap_or(seconds)));
    node("li")
        .attr_if(text == Text::SPLIT_FASTER, "data-faster")
        .child(as_tile(node("div.badge"), Some(tile)))
        .child(node("b").text(duration(seconds)))
        .child(node("small").text(host.say(&Phrase::new(text).text("time", difference))))
}

use super::widgets::{button, open, variant_choices, words};
use crate::app::screens::Context;
use crate::dom::host::Host;
use crate::dom::screens::tree::{Node, node};
use crate::game::Variant;

const PAGES: [&str; 10] = [
    "daily",
    "share",
    "review",
    "autoplay",
    "history",
    "statistics",
    "set-up",
    "backup",
    "settings",
    "keys",
];

pub fn view(variant: Variant, context: &Context, host: &Host) -> Vec<Node> {
    let pages = PAGES.into_iter().filter(|&page| match page {
        "share" => context.share,
        "review" | "autoplay" => context.coach,
        _ => true,
    });
    let mut nodes = Vec::from(variant_choices(host, variant, true));
    nodes.extend([
        node("div.links").children(pages.map(|page| button(host, page, open(page, None)))),
        words("h3", host, "how-to-play"),
        words("p", host, "how-to-play-text"),
    ]);
    nodes
}

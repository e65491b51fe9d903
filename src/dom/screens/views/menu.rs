use super::icons::icon;
use super::widgets::{open, variant_choices, words};
use crate::app::screens::Context;
use crate::dom::host::Host;
use crate::dom::screens::tree::{Node, node};
use crate::game::{Rules, Variant};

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
    let link = |page| {
        let button = node(if page == "daily" { "button.primary" } else { "button" });
        button.child(icon(page)).child(words("span", host, page)).on_click(open(page, None))
    };
    let mut nodes = Vec::from(variant_choices(host, variant, true));
    nodes.extend([
        node("div.links pages").children(pages.map(link)),
        words("h3", host, "how-to-play"),
        words("p", host, "how-to-play-text"),
    ]);
    nodes.extend((variant.rules == Rules::Relentless).then(|| words("p", host, "relentless-how")));
    nodes
}

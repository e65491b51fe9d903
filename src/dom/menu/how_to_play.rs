use super::link;
use crate::app::Model;
use crate::app::menu::Page;
use crate::app::phrase::{RulesTexts, Text};
use crate::board::Tile;
use crate::dom::host::Host;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::{as_tile, words};

pub fn view(model: &Model, host: &Host) -> Vec<Node> {
    let rules = host.say(&model.with_goal(Text::HOW_TO_PLAY_TEXT));
    let mut nodes = vec![example(), node("p").text(rules)];
    nodes.extend(RulesTexts::of(model.game().rules()).how.map(|how| words("p", host, how)));
    let pages = [Page::Lessons, Page::Keys].into_iter().filter(|&page| model.offers(page));
    nodes.push(node("div.pages").children(pages.map(|page| link(page, host))));
    nodes
}

fn example() -> Node {
    let tile = |exponent| as_tile(node("div.badge"), Tile::from_exponent(exponent));
    let sign = |sign| node("b").text(sign);
    let sum = [tile(3), sign("+"), tile(3), sign("="), tile(4)];
    node("div.example").with("dir", "ltr").children(sum)
}

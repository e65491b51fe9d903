use super::navigation::link;
use crate::app::page::Page;
use crate::app::phrase::{RulesTexts, Text};
use crate::app::play::Play;
use crate::board::Tile;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{as_tile, words};

pub fn view(play: &Play, host: &Host) -> Vec<Node> {
    let rules = host.say(&play.with_goal(Text::HOW_TO_PLAY_TEXT));
    let mut nodes = vec![example(), node("p").text(rules)];
    nodes.extend(RulesTexts::of(play.game().rules()).how.map(|how| words("p", host, how)));
    let pages = [Page::Lessons, Page::Keys].into_iter().filter(|&page| play.offers(page));
    nodes.push(node("div.pages").children(pages.map(|page| link(page, host))));
    nodes
}

fn example() -> Node {
    let tile = |exponent| as_tile(node("div.badge"), Tile::from_exponent(exponent));
    let sign = |sign| node("b").text(sign);
    let sum = [tile(3), sign("+"), tile(3), sign("="), tile(4)];
    node("div.example").attr("dir", "ltr").children(sum)
}

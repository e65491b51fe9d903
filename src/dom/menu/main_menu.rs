use super::link;
use crate::app::Model;
use crate::app::menu::{Page, Subject};
use crate::app::phrase::Text;
use crate::dom::host::Host;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::words;

/// By what a player wants. The first page is the main action. Rarer ones open from these.
const GROUPS: [(Text, &[Page]); 3] = [
    (
        Text::GROUP_PLAY,
        &[Page::Contest, Page::Daily, Page::Variants, Page::Share(Subject::Current)],
    ),
    (
        Text::GROUP_LEARN,
        &[
            Page::Lessons,
            Page::Puzzles,
            Page::HowToPlay,
            Page::Review(Subject::Current),
            Page::Autoplay,
        ],
    ),
    (Text::GROUP_GAMES, &[Page::History, Page::Statistics]),
];

pub fn view(model: &Model, host: &Host) -> Vec<Node> {
    let main = if model.offers(Page::Contest) { Page::Contest } else { Page::Daily };
    let group = |(name, pages): (Text, &[Page])| {
        let offered = pages.iter().filter(|&&page| model.offers(page));
        let links = offered.map(|&page| link(page, host).when(page == main, "data-main"));
        node("div.group").child(words("h3", host, name)).child(node("div.pages").children(links))
    };
    let mut nodes = Vec::from(GROUPS.map(group));
    nodes.push(node("div.pages").child(link(Page::Settings, host)));
    nodes
}

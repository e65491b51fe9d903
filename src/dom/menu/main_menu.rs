use super::{icons, title};
use crate::app::Model;
use crate::app::menu::{Message, Page, Subject};
use crate::app::phrase::{RulesTexts, Text};
use crate::dom::host::Host;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::{variant_choices, words};

const PAGES: [Page; 10] = [
    Page::Daily,
    Page::Share(Subject::Current),
    Page::Review(Subject::Current),
    Page::Autoplay,
    Page::History,
    Page::Statistics,
    Page::SetUp,
    Page::Backup,
    Page::Settings,
    Page::Keys,
];

pub fn view(model: &Model, host: &Host) -> Vec<Node> {
    let pages = PAGES.into_iter().filter(|&page| model.offers(page));
    let link = |page| {
        node(if page == Page::Daily { "button.primary" } else { "button" })
            .child(icons::of_page(page))
            .child(words("span", host, title(page)))
            .on_click(Message::Open(page))
    };
    let mut nodes = Vec::from(variant_choices(host, model.game().variant(), true));
    nodes.extend([
        node("div.links pages").children(pages.map(link)),
        words("h3", host, Text::HOW_TO_PLAY),
        words("p", host, Text::HOW_TO_PLAY_TEXT),
    ]);
    nodes.extend(RulesTexts::of(model.game().rules()).how.map(|how| words("p", host, how)));
    nodes
}

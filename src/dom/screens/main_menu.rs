use super::navigation::link;
use crate::app::page::{Page, Subject};
use crate::app::phrase::Text;
use crate::app::play::Play;
use crate::dom::browser::host::Host;
use crate::dom::markup::icons;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::words;

/// The menu's groups, each with its pages. Pages that are needed less often are linked from these.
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
            Page::Analysis(Subject::Current),
            Page::Drills,
            Page::HowToPlay,
            Page::Autoplay,
        ],
    ),
    (Text::GROUP_GAMES, &[Page::History, Page::Statistics]),
];

pub fn view(play: &Play, host: &Host) -> Vec<Node> {
    let main = if play.offers(Page::Contest) { Page::Contest } else { Page::Daily };
    let group = |(name, pages): (Text, &[Page])| {
        // Without the coach the analysis is only a replay, which History offers.
        let is_replay = |page| matches!(page, Page::Analysis(_)) && !play.config.features.coach;
        let offered = pages.iter().filter(|&&page| play.offers(page) && !is_replay(page));
        let links = offered.map(|&page| link(page, host).attr_if(page == main, "data-main"));
        let race = play.way_to_race().filter(|_| name == Text::GROUP_PLAY);
        let race = race.map(|(address, label)| {
            node("a.link")
                .attr("href", address)
                .child(icons::friends())
                .child(words("span", host, label))
        });
        let pages = node("div.pages").children(links).children(race);
        node("div.group").child(words("h3", host, name)).child(pages)
    };
    let mut nodes = Vec::from(GROUPS.map(group));
    nodes.push(node("div.pages").child(link(Page::Settings, host)));
    nodes
}

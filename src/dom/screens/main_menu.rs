use super::navigation::{link, title};
use super::scene::Scene;
use crate::app::page::{Group, Page};
use crate::app::phrase::Text;
use crate::app::play::Play;
use crate::app::screens::menu;
use crate::dom::browser::host::Host;
use crate::dom::markup::icons;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::words;

pub fn view(Scene { play, host, .. }: Scene) -> Vec<Node> {
    let pages = menu::first_page(play);
    let is_main =
        |page| matches!(page, Page::Contest | Page::Today) && pages.first() == Some(&page);
    let choices = pages.iter().map(|&page| {
        choice(page, contents(page, play, host), host).attr_if(is_main(page), "data-main")
    });
    // This takes the place that a contest would have.
    let join = (play.can_join_race() && !pages.contains(&Page::Contest))
        .then(|| server_page("join", Text::RACE_HAVE_CODE, host));
    vec![node("div.menu").children(choices).children(join)]
}

/// Under each page's name is a line that says what it is for.
pub fn group(group: Group, Scene { play, host, .. }: Scene) -> Vec<Node> {
    let described = |page| choice(page, about(page).map(|it| host.word(it)), host);
    vec![
        node("div.menu described").children(menu::pages_of(group, play).into_iter().map(described)),
    ]
}

/// A link to one of the contest server's own pages.
pub fn server_page(address: &str, label: Text, host: &Host) -> Node {
    node("a.link").attr("href", address).child(icons::friends()).child(words("span", host, label))
}

/// `menu.css` gives each its colour by `data-to`.
fn choice(page: Page, description: Option<String>, host: &Host) -> Node {
    link(page, host)
        .attr("data-to", title(page).key())
        .attr_if(description.is_some(), "data-described")
        .children(description.map(|it| node("small").attr("aria-hidden", "true").text(it)))
}

/// The first two pages of a group. Its name alone would leave the player to guess what it holds.
fn contents(page: Page, play: &Play, host: &Host) -> Option<String> {
    let Page::Group(group) = page else { return None };
    let names = menu::pages_of(group, play).into_iter().take(2).map(|it| host.word(title(it)));
    Some(Vec::from_iter(names).join(" · "))
}

fn about(page: Page) -> Option<Text> {
    Some(match page {
        Page::Lessons => Text::ABOUT_LESSONS,
        Page::Puzzles => Text::ABOUT_PUZZLES,
        Page::HowToPlay => Text::ABOUT_HOW_TO_PLAY,
        Page::Analysis(_) => Text::ABOUT_ANALYSIS,
        Page::SetUp => Text::ABOUT_SET_UP,
        Page::Drills => Text::ABOUT_DRILLS,
        Page::Autoplay => Text::ABOUT_AUTOPLAY,
        Page::History => Text::ABOUT_HISTORY,
        Page::Statistics => Text::ABOUT_STATISTICS,
        Page::Backup => Text::ABOUT_BACKUP,
        _ => return None,
    })
}

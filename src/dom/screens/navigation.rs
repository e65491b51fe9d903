//! The pages' titles, and the buttons that lead to them.

use crate::app::page::{Group, Page, Pick, Subject};
use crate::app::phrase::Text;
use crate::app::play::Play;
use crate::app::screens::Message;
use crate::dom::browser::host::Host;
use crate::dom::markup::icons;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{button, words};

pub fn title(page: Page) -> Text {
    match page {
        Page::Menu => Text::MENU,
        Page::Group(Group::Learn) => Text::GROUP_LEARN,
        Page::Group(Group::Study) => Text::GROUP_STUDY,
        Page::Group(Group::Games) => Text::GROUP_GAMES,
        Page::Variants => Text::VARIANTS,
        Page::HowToPlay => Text::HOW_TO_PLAY,
        Page::Today => Text::TODAY,
        Page::Challenge => Text::CHALLENGE,
        Page::Contest => Text::CONTEST,
        Page::Share(_) => Text::SHARE,
        Page::QrCode => Text::QR_CODE,
        Page::Analysis(_) => Text::ANALYSIS,
        Page::Autoplay => Text::AUTOPLAY,
        Page::Lessons => Text::LESSONS,
        Page::Puzzles => Text::PUZZLES,
        Page::Exercise(Pick::Lesson(_)) => Text::LESSON,
        Page::Exercise(_) => Text::PUZZLE,
        Page::Drills => Text::DRILLS,
        Page::Drill(_) => Text::DRILL,
        Page::DrillForm => Text::EDIT_DRILL,
        Page::History => Text::HISTORY,
        Page::Statistics => Text::STATISTICS,
        Page::SetUp => Text::SET_UP,
        Page::Backup => Text::BACKUP,
        Page::Settings => Text::SETTINGS,
        Page::Keys => Text::KEYS,
    }
}

/// A button that opens the analysis of a game. Without the coach, that only replays it.
pub fn analyse(game: Subject, play: &Play, host: &Host) -> Node {
    let label = if play.config.features.coach { Text::ANALYSE } else { Text::WATCH };
    let page = Page::Analysis(game);
    button(host, label, Message::Open(page)).attr_if(!play.offers(page), "disabled")
}

/// A button that opens `page`.
pub fn link(page: Page, host: &Host) -> Node {
    node("button.link")
        .child(icons::of_page(page))
        .child(words("span", host, title(page)))
        .on_click(Message::Open(page))
}

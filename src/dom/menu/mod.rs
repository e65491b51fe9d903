//! The dialog's contents: a view for each screen, as a tree of nodes.

mod autoplay;
mod backup;
mod daily;
mod dialog;
mod history;
mod icons;
mod keys;
mod main_menu;
mod replay;
mod review;
mod set_up;
mod settings;
mod share;
mod statistics;

pub use dialog::DialogView;

use super::host::Host;
use super::tree::{Node, node};
use super::widgets;
use crate::app::menu::{Page, Screen, State};
use crate::app::phrase::Text;
use crate::app::{Date, Model};

/// What a screen is drawn from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    model: &'a Model,
    host: &'a Host,
    today: Date,
    /// The page that opens shared links. If it is empty, there are no links.
    site: &'a str,
}

fn title(page: Page) -> Text {
    match page {
        Page::Menu => Text::MENU,
        Page::Daily => Text::DAILY,
        Page::Share(_) => Text::SHARE,
        Page::Review(_) => Text::REVIEW,
        Page::Replay(_) => Text::REPLAY,
        Page::Autoplay => Text::AUTOPLAY,
        Page::History => Text::HISTORY,
        Page::Statistics => Text::STATISTICS,
        Page::SetUp => Text::SET_UP,
        Page::Backup => Text::BACKUP,
        Page::Settings => Text::SETTINGS,
        Page::Keys => Text::KEYS,
    }
}

fn view(screen: &Screen, scene: Scene) -> Vec<Node> {
    let Scene { model, host, .. } = scene;
    let nodes = match (&screen.state, screen.page) {
        (State::History(history), _) => history::view(history, model, host),
        (State::Statistics(variant), _) => statistics::view(*variant, model, host),
        (State::Replay(replay), _) => replay::view(replay, model, host),
        (State::Review(review), _) => review::view(review, model, host),
        (State::Backup(backup), _) => backup::view(backup, host),
        // It reports beside its text field.
        (State::SetUp(set_up), _) => return vec![set_up::view(set_up, host)],
        (State::Plain, Page::Menu) => main_menu::view(model, host),
        (State::Plain, Page::Daily) => daily::view(scene),
        (State::Plain, Page::Share(subject)) => share::view(subject, scene),
        (State::Plain, Page::Autoplay) => autoplay::view(model, host),
        (State::Plain, Page::Settings) => settings::view(model.settings(), host),
        (State::Plain, Page::Keys) => keys::view(model, host),
        (State::Plain | State::Loading, _) => return Vec::new(),
    };
    vec![node("div.sections").children(nodes), widgets::report(host, model.dialog.report.as_ref())]
}

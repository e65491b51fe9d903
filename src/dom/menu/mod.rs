//! The dialog's contents: a view for each screen, as a tree of nodes.

mod autoplay;
mod backup;
mod calendar;
mod challenge;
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
        Page::Challenge => Text::CHALLENGE,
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
    let nodes = match (screen.page, &screen.state) {
        (Page::Menu, _) => main_menu::view(model, host),
        (Page::Daily, State::Daily(calendar)) => daily::view(calendar, scene),
        (Page::Challenge, _) => challenge::view(scene),
        (Page::Share(subject), State::Share(saved)) => share::view(subject, saved, scene),
        (Page::Share(subject), _) => share::view(subject, &model.current, scene),
        (Page::Autoplay, _) => autoplay::view(model, host),
        (Page::Settings, _) => settings::view(model.settings(), host),
        (Page::Keys, _) => keys::view(model, host),
        (Page::History, State::History(history)) => history::view(history, model, host),
        (Page::Statistics, State::Statistics(variant)) => statistics::view(*variant, model, host),
        (Page::Replay(_), State::Replay(replay)) => replay::view(replay, model, host),
        (Page::Review(_), State::Review(review)) => review::view(review, model, host),
        (Page::Backup, State::Backup(backup)) => backup::view(backup, host),
        // It reports beside its text field.
        (Page::SetUp, State::SetUp(set_up)) => return vec![set_up::view(set_up, host)],
        // These have no state until `prepare_screens` has run.
        (Page::History | Page::Statistics | Page::Replay(_) | Page::Review(_), _)
        | (Page::Daily | Page::Backup | Page::SetUp, _) => Vec::new(),
    };
    vec![node("div.sections").children(nodes), widgets::report(host, model.dialog.report.as_ref())]
}

//! The dialog's contents: a view for each screen, as a tree of nodes.

mod autoplay;
mod backup;
mod calendar;
mod challenge;
mod daily;
mod dialog;
mod history;
mod how_to_play;
pub mod icons;
mod keys;
mod learn;
mod main_menu;
mod replay;
mod review;
mod set_up;
mod settings;
mod share;
mod statistics;
mod variants;

pub use dialog::DialogView;

use super::contest;
use super::host::Host;
use super::split::RareCode;
use super::tree::{Node, node};
use super::widgets::{self, main_button, words};
use crate::app::learn::Pick;
use crate::app::menu::{Message, Page, Screen, State};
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
    rare_code: Option<&'static RareCode>,
}

fn title(page: Page) -> Text {
    match page {
        Page::Menu => Text::MENU,
        Page::Variants => Text::VARIANTS,
        Page::HowToPlay => Text::HOW_TO_PLAY,
        Page::Daily => Text::DAILY,
        Page::Challenge => Text::CHALLENGE,
        Page::Contest => Text::CONTEST,
        Page::Share(_) => Text::SHARE,
        Page::Review(_) => Text::REVIEW,
        Page::Replay(_) => Text::REPLAY,
        Page::Autoplay => Text::AUTOPLAY,
        Page::Lessons => Text::LESSONS,
        Page::Puzzles => Text::PUZZLES,
        Page::Exercise(Pick::Lesson(_)) => Text::LESSON,
        Page::Exercise(_) => Text::PUZZLE,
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
        (Page::Review(_) | Page::SetUp | Page::Backup | Page::Contest, _)
        | (Page::Lessons | Page::Puzzles | Page::Exercise(_), _) => match scene.rare_code {
            Some(code) => return (code.view)(screen, scene),
            None => awaiting_code(scene),
        },
        (Page::Menu, _) => main_menu::view(model, host),
        (Page::Variants, _) => variants::view(model, host),
        (Page::HowToPlay, _) => how_to_play::view(model, host),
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
        // These have no state until `prepare_screens` has run.
        (Page::History | Page::Statistics | Page::Replay(_) | Page::Daily, _) => Vec::new(),
    };
    with_report(nodes, scene)
}

/// The views that only the code of the rare pages holds.
pub fn rare_view(screen: &Screen, scene: Scene) -> Vec<Node> {
    let Scene { model, host, .. } = scene;
    match &screen.state {
        State::Review(review) => with_report(review::view(review, model, host), scene),
        State::Backup(backup) => with_report(backup::view(backup, model, host), scene),
        // It reports beside its text field.
        State::SetUp(set_up) => vec![set_up::view(set_up, host)],
        State::Learning(learning) => with_report(learn::exercise::view(learning, scene), scene),
        _ if screen.page == Page::Contest => with_report(contest::page::view(model, host), scene),
        _ if screen.page == Page::Lessons => with_report(learn::lessons::view(scene), scene),
        _ if screen.page == Page::Puzzles => with_report(learn::puzzles::view(scene), scene),
        _ => Vec::new(),
    }
}

/// The report has the cause of a failure.
fn awaiting_code(Scene { model, host, .. }: Scene) -> Vec<Node> {
    vec![match model.dialog.report {
        Some(_) => main_button(host, Text::RETRY, Message::ClearReport),
        None => words("p.waiting", host, Text::LOADING),
    }]
}

fn with_report(nodes: Vec<Node>, Scene { model, host, .. }: Scene) -> Vec<Node> {
    vec![node("div.sections").children(nodes), widgets::report(host, model.dialog.report.as_ref())]
}

/// A button that opens `page`.
fn link(page: Page, host: &Host) -> Node {
    node("button.link")
        .child(icons::of_page(page))
        .child(words("span", host, title(page)))
        .on_click(Message::Open(page))
}

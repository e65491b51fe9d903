//! What each screen shows, as a tree of nodes.

mod autoplay;
mod backup;
mod daily;
mod history;
mod keys;
mod menu;
mod replay;
mod review;
mod set_up;
mod settings;
mod share;
mod statistics;
mod tutor;
mod widgets;

pub use tutor::view as tutor;

use super::tree::{Node, node};
use crate::app::screens::{Model, Screen};
use crate::dom::host::Host;

pub fn screen(model: &Model, host: &Host) -> Vec<Node> {
    let context = &model.context;
    let (nodes, fault) = match &model.screen {
        Screen::Menu(variant) => (menu::view(*variant, context, host), None),
        Screen::History(history) => (history::view(history, context, host), None),
        Screen::Statistics(variant) => (statistics::view(*variant, context, host), None),
        Screen::Daily(daily) => (daily::view(daily, context, host), None),
        Screen::Settings => (settings::view(context, host), None),
        Screen::Keys => (keys::view(context, host), None),
        Screen::Share => (share::view(context, host), None),
        Screen::Replay(replay) => (replay::view(replay, context, host), None),
        Screen::Review(review) => (review::view(review, context, host), None),
        Screen::Autoplay => (autoplay::view(context, host), None),
        Screen::SetUp(set_up) => (set_up::view(set_up, host), set_up.fault.as_ref()),
        Screen::Backup { pasted } => (backup::view(pasted, host), None),
    };
    let report = model.report.as_ref().or(fault).map(|phrase| host.say(phrase));
    vec![
        node("div.sections").children(nodes),
        node("p.report").with("role", "status").text(report.unwrap_or_default()),
    ]
}

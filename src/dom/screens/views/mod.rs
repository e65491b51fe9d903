//! What each screen shows, as a tree of nodes.

mod autoplay;
mod backup;
mod daily;
mod history;
mod icons;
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
    let nodes = match &model.screen {
        Screen::Menu(variant) => menu::view(*variant, context, host),
        Screen::History(history) => history::view(history, context, host),
        Screen::Statistics(variant) => statistics::view(*variant, context, host),
        Screen::Daily(daily) => daily::view(daily, context, host),
        Screen::Settings => settings::view(context, host),
        Screen::Keys => keys::view(context, host),
        Screen::Share(daily) => share::view(daily, context, host),
        Screen::Replay(replay) => replay::view(replay, context, host),
        Screen::Review(review) => review::view(review, context, host),
        Screen::Autoplay => autoplay::view(context, host),
        Screen::Backup { pasted } => backup::view(pasted, host),
        // It reports beside its text field.
        Screen::SetUp(set_up) => return vec![set_up::view(set_up, host)],
    };
    vec![node("div.sections").children(nodes), widgets::report(host, model.report.as_ref())]
}

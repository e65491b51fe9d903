//! Picks the view for the screen on show.

use super::scene::Scene;
use super::{
    analysis, autoplay, backup, challenge, drills, history, how_to_play, keys, learn, main_menu,
    qr_code, set_up, settings, share, statistics, today, variants,
};
use crate::app::model::Model;
use crate::app::screens::Screen;
use crate::dom::contest;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::report;

/// `now` is in milliseconds since 1970.
pub fn view(screen: &Screen, model: &Model, scene: Scene, now: u64) -> Vec<Node> {
    let Scene { play, host, .. } = scene;
    let sections = match screen {
        Screen::Menu => main_menu::view(scene),
        Screen::Group(group) => main_menu::group(*group, scene),
        Screen::Variants => variants::view(play, host),
        Screen::HowToPlay => how_to_play::view(play, host),
        Screen::Today(calendar) => today::view(calendar, scene),
        Screen::Challenge => challenge::view(scene),
        Screen::Contest => match &model.contest {
            Some(contest) => contest::page::view(contest, &play.library, host),
            None => Vec::new(),
        },
        Screen::Share(subject, Some(copy)) => share::view(*subject, &copy.game, copy.kind, scene),
        Screen::Share(subject, None) => {
            share::view(*subject, play.game(), play.on_board.kind(), scene)
        }
        Screen::QrCode(link) => qr_code::view(link, host),
        Screen::Analysis(_, state) => analysis::view(state, model.assist.download_percent, scene),
        Screen::BeforeAnalysis(..) => analysis::question(host),
        Screen::Autoplay => autoplay::view(play, host),
        Screen::Lessons => learn::lessons::view(scene),
        Screen::Puzzles => learn::puzzles::view(scene),
        Screen::Exercise(learning) => learn::exercise::view(learning, scene),
        Screen::Drills => drills::list::view(play, host),
        Screen::Drill(practice) => drills::practice::view(practice, play, host),
        Screen::DrillForm(form) => drills::form::view(form, host),
        Screen::History(state) => history::view(state, play, host),
        Screen::Statistics(shown) => statistics::view(shown, now, play, host),
        // It has its own report, beside its text field.
        Screen::SetUp(state) => {
            return vec![set_up::view(state, play, host)];
        }
        Screen::Backup(state) => backup::view(state, play, host),
        Screen::Settings => settings::view(play.settings(), host),
        Screen::Keys => keys::view(play, host),
    };
    // The report floats over the foot of a page, where it would hide what an import has done.
    let is_in_flow = matches!(screen, Screen::Backup(state) if state.outcome.has_details());
    let report = report(host, model.dialog.report.as_ref()).attr_if(is_in_flow, "data-in-flow");
    vec![node("div.sections").children(sections), report]
}

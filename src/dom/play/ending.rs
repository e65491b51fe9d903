//! The sparks of a win, and the summary of a game that is over.

use web_sys::Element;

use super::view::LastDrawn;
use crate::app::phrase::Text;
use crate::app::play::{Summary, Topic};
use crate::app::settings::Pace;
use crate::dom::browser::host::Host;
use crate::dom::browser::nodes::{find, flag};
use crate::dom::browser::report::OrReport;
use crate::dom::markup::tree::{Drawn, Node, node};
use crate::dom::markup::widgets::{
    as_tile, duration, figure, frame_button, number, percentage, words,
};
use crate::dom::runtime::Runtime;

pub struct EndingView {
    summary: Drawn,
    allows_motion: LastDrawn<bool>,
    has_just_won: LastDrawn<bool>,
    /// The tile that the sparks fly from.
    winner: Option<Element>,
}

impl EndingView {
    pub fn new(runtime: &Runtime) -> Self {
        Self {
            summary: Drawn::new(find(&runtime.frame.game, ".summary")),
            allows_motion: LastDrawn::default(),
            has_just_won: LastDrawn::default(),
            winner: None,
        }
    }

    /// `site` is the page that opens shared links.
    pub fn draw(&mut self, runtime: &Runtime, site: &str) {
        let play = runtime.play();
        if let Some(&allows) = self.allows_motion.changed_to(play.settings().pace() != Pace::Off) {
            flag(&runtime.frame.outer, "data-motion", allows);
        }
        if let Some(&has_won) = self.has_just_won.changed_to(play.has_just_won()) {
            if let Some(tile) = self.winner.take() {
                flag(&tile, "data-won", false);
            }
            let goal = format!(".tile[data-val='{}']", play.goal().value());
            self.winner = runtime.frame.board.query_selector(&goal).or_report().filter(|_| has_won);
            if let Some(tile) = &self.winner {
                flag(tile, "data-won", true);
            }
        }
        let summary =
            (play.topic() == Topic::Over).then(|| view(play.summary(site), &runtime.host));
        // Removing a focused button runs the host's listeners, which may update the model.
        drop(play);
        self.summary.draw(summary.unwrap_or_default());
    }
}

fn view(summary: Summary, host: &Host) -> Vec<Node> {
    let text = |name, value: String| figure(host, name, node("dd").text(value));
    let figures = [
        summary.share_of_best.map(|share| text(Text::OF_BEST, percentage(host, share))),
        Some(figure(host, Text::LARGEST_TILE, as_tile(node("dd"), summary.top))),
        Some(text(Text::MOVE_COUNT, number(host, summary.moves))),
        summary.seconds.map(|seconds| text(Text::TIME, duration(seconds))),
    ];
    let buttons = summary.buttons.into_iter().map(|button| frame_button(host, button));
    vec![
        words("p.why", host, summary.why),
        node("dl.facts").children(figures.into_iter().flatten()),
        node("div.ways-on").children(buttons),
    ]
}

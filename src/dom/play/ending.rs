//! The sparks of a win or a large tile, and the summary of a game that is over.

use web_sys::Element;

use super::view::LastDrawn;
use crate::app::phrase::Text;
use crate::app::play::{Summary, Topic};
use crate::app::settings::Pace;
use crate::app::world::World;
use crate::board::Tile;
use crate::dom::browser::host::Host;
use crate::dom::browser::nodes::{find, flag};
use crate::dom::browser::report::OrReport;
use crate::dom::markup::streak::streak_badge;
use crate::dom::markup::tree::{Drawn, Node, node};
use crate::dom::markup::widgets::{as_tile, duration, figure, frame_button, number, words};
use crate::dom::runtime::Runtime;

pub struct EndingView {
    /// What went well. It comes before the card that says "Game over".
    praise: Drawn,
    summary: Drawn,
    allows_motion: LastDrawn<bool>,
    celebrated: LastDrawn<Option<Tile>>,
    /// The tile that the sparks fly from.
    winner: Option<Element>,
}

impl EndingView {
    pub fn new(runtime: &Runtime) -> Self {
        Self {
            praise: Drawn::new(find(&runtime.frame.game, ".praise")),
            summary: Drawn::new(find(&runtime.frame.game, ".summary")),
            allows_motion: LastDrawn::default(),
            celebrated: LastDrawn::default(),
            winner: None,
        }
    }

    /// `site` is the page that opens shared links.
    pub fn draw(&mut self, runtime: &Runtime, site: &str) {
        self.draw_sparks(runtime);
        let play = runtime.play();
        let is_over = play.topic() == Topic::Over;
        // A summary goes through the whole history, which is too slow to do at each step of an analysis.
        if is_over && play.is_dialog_open() && !self.summary.is_empty() {
            return;
        }
        let summary = is_over.then(|| play.summary(site, runtime.world.today()));
        // Removing a focused button runs the host's listeners, which may update the model.
        drop(play);
        let host = &runtime.host;
        self.praise.draw(summary.as_ref().map(|it| praise(it, host)).unwrap_or_default());
        self.summary.draw(summary.map(|it| details(it, host)).unwrap_or_default());
    }

    fn draw_sparks(&mut self, runtime: &Runtime) {
        let (model, frame) = (runtime.model(), &runtime.frame);
        let play = &model.play;
        if let Some(&allows) = self.allows_motion.changed_to(play.settings().pace() != Pace::Off) {
            flag(&frame.outer, "data-motion", allows);
        }
        let tile = play.has_just_won().then(|| play.goal()).or(model.milestones.new_tile);
        let Some(tile) = self.celebrated.changed_to(tile) else { return };
        if let Some(old) = self.winner.take() {
            flag(&old, "data-won", false);
        }
        let selector = tile.map(|tile| format!(".tile[data-val='{}']", tile.value()));
        self.winner = selector.and_then(|it| frame.board.query_selector(&it).or_report());
        if let Some(new) = &self.winner {
            flag(new, "data-won", true);
        }
    }
}

fn praise(summary: &Summary, host: &Host) -> Vec<Node> {
    let praise = summary.praise.as_ref().map(|phrase| node("strong").text(host.say(phrase) + " "));
    praise.into_iter().chain(summary.streak.map(|days| streak_badge(days, host))).collect()
}

fn details(summary: Summary, host: &Host) -> Vec<Node> {
    let text = |name, value: String| figure(host, name, node("dd").text(value));
    let figures = [
        Some(figure(host, Text::LARGEST_TILE, as_tile(node("dd"), summary.top))),
        Some(text(Text::MOVE_COUNT, number(host, summary.moves))),
        summary.seconds.map(|seconds| text(Text::TIME, duration(seconds))),
    ];
    let next = summary.next.map(|phrase| node("p.next").text(host.say(&phrase)));
    let buttons = summary.buttons.into_iter().map(|button| frame_button(host, button));
    let (why, facts) = (words("p.why", host, summary.why), figures.into_iter().flatten());
    let before = [why, node("dl.facts").children(facts)];
    before.into_iter().chain(next).chain([node("div.ways-on").children(buttons)]).collect()
}

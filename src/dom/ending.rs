//! The sparks of a win, and the summary of a game that is over.

use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::OrReport;
use super::host::Host;
use super::listeners::{Listener, Phase};
use super::nodes::{find, flag};
use super::platform::Platform;
use super::runtime::Runtime;
use super::tree::{Drawn, Node, node};
use super::values::{call, set};
use super::widgets::{as_tile, duration, figure, frame_button, number, percentage, words};
use crate::app::phrase::Text;
use crate::app::play::ending::Summary;
use crate::app::play::status::Topic;
use crate::app::settings::{Pace, Switch};

/// What `ending.css` keeps from a finger for a moment, by an animation.
const GUARDED: &str = ".ways-on,.sides~*";

pub struct EndingView {
    summary: Drawn,
    /// Whether the setting allows motion, and whether the last move won.
    flags: Option<[bool; 2]>,
    /// The tile that the sparks fly from.
    winner: Option<Element>,
}

impl EndingView {
    pub fn attach(runtime: &Rc<Runtime>, listeners: &mut Vec<Listener>) -> Self {
        let (frame, heard) = (&runtime.parts.frame, runtime.clone());
        let prolong = move |_: &_| prolong_guard(&heard);
        listeners.push(Listener::add(&runtime.host, frame, "pointerdown", Phase::Bubble, prolong));
        Self {
            summary: Drawn::new(find(&runtime.parts.game, ".summary")),
            flags: None,
            winner: None,
        }
    }

    pub fn draw(&mut self, runtime: &Runtime, platform: &Platform) {
        let model = &*runtime.model();
        let flags = [model.settings().pace() != Pace::Off, model.has_just_won()];
        if self.flags.replace(flags) != Some(flags) {
            flag(&runtime.parts.frame, "data-motion", flags[0]);
            if let Some(tile) = self.winner.take() {
                flag(&tile, "data-won", false);
            }
            let goal = format!(".tile[data-val='{}']", model.config.goal.value());
            self.winner =
                runtime.parts.board.query_selector(&goal).or_report().filter(|_| flags[1]);
            self.winner.iter().for_each(|tile| flag(tile, "data-won", true));
        }
        let summary = (model.topic() == Topic::Over)
            .then(|| view(model.summary(&platform.site(model)), &runtime.host));
        self.summary.patch_children(summary.unwrap_or_default(), &mut Vec::new());
    }
}

/// The ending's buttons take the place of the direction buttons, and wait until the tapping stops.
fn prolong_guard(runtime: &Runtime) {
    if !runtime.model().settings().is_on(Switch::DirectionButtons) {
        return;
    }
    let guarded = call(&runtime.parts.frame, "querySelectorAll", &[&GUARDED.into()]);
    for element in guarded.unchecked_ref::<Array>().iter() {
        for guard in call(&element, "getAnimations", &[]).unchecked_ref::<Array>().iter() {
            set(&guard, "currentTime", &0.into());
        }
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

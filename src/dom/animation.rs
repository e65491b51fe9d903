//! The game's motions, as Web Animations of `transform` and `opacity`, which need no layout.
//!
//! A browser wakes its main thread for several frames around each start and end, and even for the
//! end of one that was cancelled. So all motions start together, and rest in their keyframes for
//! far longer than they move. The next move cancels them, or else one timer ends them all. Each
//! keyframe of each property costs a style calculation, so tiles hide by `scale(0)`.

use web_sys::{Element, HtmlElement};

use super::OrReport;
use super::host::{Host, Motion};
use super::nodes::window;
use crate::app::settings::Pace;
use crate::board::Direction;

/// Keyframe offsets are shares of this.
const DURATION_MS: u32 = 10_000;
/// By now the slowest motion is at rest.
const MOTION_MS: u32 = 450;
/// A slide begins with this percentage of its way left, so that its first frame shows movement.
const WAY_LEFT: i32 = 85;
const SLIDE_END: f64 = 0.01;
const ARRIVAL_END: f64 = 0.025;
const FLOAT_END: f64 = 0.045;

/// Across and down, in percent of a cell.
pub type Offset = [i32; 2];

/// A tile on its way into a cell, or arriving there.
pub struct Animation {
    motion: Motion,
    duration: u32,
    /// The share of its duration after which it is at rest.
    end: f64,
    from: Offset,
    /// The stand-in for half of a merge, which goes when this ends or is dropped.
    has_ghost: bool,
}

impl Animation {
    /// Where the tile is now, or `None` once it is at rest.
    pub fn offset(&self) -> Option<Offset> {
        let left = 1.0 - self.motion.time()? / f64::from(self.duration) / self.end;
        (left > 0.0).then(|| self.from.map(|distance| (f64::from(distance) * left * left) as i32))
    }

    /// Whether it stands for a tile with a place of its own: one that slides, or a half at rest.
    pub fn weight(&self) -> i32 {
        (self.end == SLIDE_END || self.has_ghost).into()
    }
}

impl Drop for Animation {
    fn drop(&mut self) {
        self.motion.stop();
    }
}

/// Starts the animations of one step.
#[derive(Clone, Copy)]
pub struct Animator<'host> {
    host: &'host Host,
    duration: u32,
}

impl<'host> Animator<'host> {
    /// At `pace`. There is none if that is instant, or the player's system asks for less motion.
    pub fn allowed(host: &'host Host, inside: &Element, pace: Pace) -> Option<Self> {
        host.end_motions_in(MOTION_MS * pace.percent() / 100);
        let query = window(inside).match_media("(prefers-reduced-motion)").or_report();
        let duration = DURATION_MS * pace.percent() / 100;
        (duration > 0 && !query.is_some_and(|it| it.matches())).then_some(Self { host, duration })
    }

    /// An element that is given as its own `ghost` vanishes as it arrives.
    pub fn slide(self, element: &Element, from: Offset, ghost: Option<HtmlElement>) -> Animation {
        let [x, y] = from.map(|distance| distance * WAY_LEFT / 100);
        let last = if ghost.is_some() { "scale(0)" } else { "none" };
        // The easing is exactly 1 − (1 − t)², so that `Animation::offset` need not ask.
        let keyframes = format!(
            r#"{{"transform":["translate({x}%,{y}%)","none","{last}"],"offset":[0,0.01,1],"easing":["cubic-bezier(.333,.667,.667,1)","step-start"]}}"#
        );
        let mut slide = self.run(element, &keyframes, SLIDE_END, ghost);
        slide.from = [x, y];
        slide
    }

    /// Hides a merged tile until its halves arrive. It then covers the one that stood still.
    pub fn pop(self, tile: &Element, still_half: Option<HtmlElement>) -> Animation {
        let keyframes = r#"{"transform":["scale(0)","scale(1.16)","none","none"],"offset":[0,0.01,0.025,1],"easing":["step-end","cubic-bezier(.4,-.5,.4,1)"]}"#;
        self.run(tile, keyframes, ARRIVAL_END, still_half)
    }

    /// Starts before the slide ends, so that a quick player sees the new tile in time.
    pub fn grow(self, tile: &Element) -> Animation {
        let keyframes = r#"{"transform":["scale(0)","none","none"],"offset":[0,0.021,1],"easing":"cubic-bezier(.7,0,.2,1.1)"}"#;
        self.run(tile, keyframes, ARRIVAL_END, None)
    }

    pub fn nudge(self, board: &Element, direction: Direction) -> Animation {
        let push = ["X(-", "X(", "Y(-", "Y("][direction as usize];
        let keyframes = format!(
            r#"{{"offset":[0,0.006,0.016,1],"easing":"ease-out","transform":["none","translate{push}1.2%)","none","none"]}}"#
        );
        self.run(board, &keyframes, ARRIVAL_END, None)
    }

    pub fn float_up(self, gain: &Element) -> Animation {
        let keyframes = r#"{"transform":["none","translateY(-130%)","scale(0)"],"offset":[0,0.045,1],"easing":["ease-out","step-start"]}"#;
        self.run(gain, keyframes, FLOAT_END, None)
    }

    fn run(
        self,
        element: &Element,
        keyframes: &str,
        end: f64,
        ghost: Option<HtmlElement>,
    ) -> Animation {
        let motion = self.host.animate(element, keyframes, self.duration, ghost.as_ref());
        Animation { motion, duration: self.duration, end, from: [0, 0], has_ghost: ghost.is_some() }
    }
}

//! The game's motions, as Web Animations of `transform`, which needs no layout.
//!
//! Three things here look odd, and each makes a move cheaper for the browser:
//!
//! - Every animation lasts ten seconds, but moves only at its start and then rests. A browser wakes
//!   its main thread for several frames around each end, so one timer finishes them all together,
//!   unless the next move cancels them first.
//! - A tile hides by `scale(0)`, because animating `opacity` too would cost more style work.
//! - Keyframes are prepared once, as a [`Track`], and played many times.

use std::cell::RefCell;

use serde::Serialize;
use web_sys::{Element, HtmlElement, MediaQueryList};

use crate::app::settings::Pace;
use crate::board::{Direction, Tile};
use crate::dom::browser::host::{Host, Playback, Track};
use crate::dom::browser::nodes::window;
use crate::dom::browser::report::OrReport;
use crate::dom::browser::values::to_js;

/// How long an animation lasts at the normal pace, its rest included.
const DURATION_MS: u32 = 10_000;
/// By this time the slowest motion is at rest.
const MOTION_MS: u32 = 450;
// When each kind of motion comes to rest, as a share of the duration.
const SLIDE_END: f64 = 0.01;
const ARRIVAL_END: f64 = 0.025;
const FLOAT_END: f64 = 0.045;
/// How large a small merged tile gets, in percent.
const SMALL_POP: u32 = 114;
/// A slide begins with this percentage of its way left, so that its first frame shows movement.
const WAY_LEFT: i32 = 85;
/// An interrupted slide can start anywhere, and each start needs a track. So the prepared tracks are
/// dropped when there are more than this.
const MOST_TRACKS: usize = 200;

/// Across and down, in percent of a cell.
pub type Offset = [i32; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Motion {
    /// A tile travels to its cell. Half of a merge vanishes when it gets there.
    Slide {
        from: Offset,
        vanishes: bool,
    },
    /// A merged tile stays hidden until its halves arrive, and then pops to this percentage of its size.
    Pop(u32),
    /// A new tile grows. It starts before the slide ends, so that a quick player sees it in time.
    Grow,
    Nudge(Direction),
    FloatUp,
}

/// Keyframes in the form that `Element.animate` takes, with a list for each property.
#[derive(Serialize)]
struct Keyframes<'text> {
    transform: &'text [&'text str],
    offset: &'text [f64],
    easing: &'text [&'text str],
}

impl Motion {
    fn keyframes(self) -> wasm_bindgen::JsValue {
        let keyframes = |transform: &[&str], offset: &[f64], easing: &[&str]| {
            to_js(&Keyframes { transform, offset, easing })
        };
        match self {
            // The easing is exactly 1 − (1 − t)², so `Animation::offset` can work it out too.
            Self::Slide { from: [x, y], vanishes } => keyframes(
                &[
                    &format!("translate({x}%,{y}%)"),
                    "none",
                    if vanishes { "scale(0)" } else { "none" },
                ],
                &[0.0, SLIDE_END, 1.0],
                &["cubic-bezier(.333,.667,.667,1)", "step-start"],
            ),
            Self::Pop(percent) => keyframes(
                &["scale(0)", &format!("scale({percent}%)"), "none", "none"],
                &[0.0, SLIDE_END, self.end(), 1.0],
                &["step-end", "cubic-bezier(.4,-.5,.4,1)"],
            ),
            Self::Grow => keyframes(
                &["scale(0)", "none", "none"],
                &[0.0, 0.021, 1.0],
                &["cubic-bezier(.7,0,.2,1.1)"],
            ),
            Self::Nudge(direction) => {
                let push = match direction {
                    Direction::Left => "translateX(-1.2%)",
                    Direction::Right => "translateX(1.2%)",
                    Direction::Up => "translateY(-1.2%)",
                    Direction::Down => "translateY(1.2%)",
                };
                keyframes(&["none", push, "none", "none"], &[0.0, 0.006, 0.016, 1.0], &["ease-out"])
            }
            Self::FloatUp => keyframes(
                &["none", "translateY(-130%)", "scale(0)"],
                &[0.0, FLOAT_END, 1.0],
                &["ease-out", "step-start"],
            ),
        }
    }

    fn end(self) -> f64 {
        match self {
            Self::Slide { .. } => SLIDE_END,
            // A larger pop also takes longer to settle.
            Self::Pop(percent) => ARRIVAL_END + f64::from(percent - SMALL_POP) * 0.0005,
            Self::Grow | Self::Nudge(_) => ARRIVAL_END,
            Self::FloatUp => FLOAT_END,
        }
    }
}

/// A motion that is playing. Dropping it cancels it.
pub struct Animation {
    playback: Playback,
    motion: Motion,
    duration: u32,
    has_ghost: bool,
}

impl Animation {
    /// How far from its cell the tile appears now. `None` once it is at rest.
    pub fn offset(&self) -> Option<Offset> {
        let left = 1.0 - self.playback.time()? / f64::from(self.duration) / self.motion.end();
        let from = if let Motion::Slide { from, .. } = self.motion { from } else { [0, 0] };
        (left > 0.0).then(|| from.map(|distance| (f64::from(distance) * left * left) as i32))
    }

    pub fn is_at_rest(&self) -> bool {
        self.offset().is_none()
    }

    /// Whether it shows a tile that came from somewhere: one that slides, or the half of a merge
    /// that stood still.
    pub fn has_origin(&self) -> bool {
        matches!(self.motion, Motion::Slide { .. }) || self.has_ghost
    }
}

impl Drop for Animation {
    fn drop(&mut self) {
        self.playback.stop();
    }
}

/// The tracks that one element has prepared.
pub struct Animations {
    host: Host,
    /// The browser keeps it up to date.
    reduced_motion: Option<MediaQueryList>,
    /// Each with its motion and its duration.
    tracks: RefCell<Vec<((Motion, u32), Track)>>,
}

impl Animations {
    pub fn new(host: Host, element: &Element) -> Self {
        let reduced_motion = window(element).match_media("(prefers-reduced-motion)").or_report();
        Self { host, reduced_motion, tracks: RefCell::default() }
    }

    /// Call it once for each step. `None` if animations are off, here or in the player's system.
    pub fn animator(&self, pace: Pace) -> Option<Animator<'_>> {
        self.host.finish_animations_in(MOTION_MS * pace.percent() / 100);
        let is_off =
            pace == Pace::Off || self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches);
        (!is_off)
            .then(|| Animator { animations: self, duration: DURATION_MS * pace.percent() / 100 })
    }
}

/// Starts the animations of one step.
///
/// A ghost is an extra element that stands for half of a merge. It is removed when its animation ends.
#[derive(Clone, Copy)]
pub struct Animator<'pool> {
    animations: &'pool Animations,
    duration: u32,
}

impl Animator<'_> {
    pub fn slide(self, tile: &Element, from: Offset) -> Animation {
        self.play(tile, slide_motion(from, false), None)
    }

    pub fn slide_ghost(self, ghost: &HtmlElement, from: Offset) -> Animation {
        self.play(ghost, slide_motion(from, true), Some(ghost))
    }

    /// `still_half` is the ghost of a half that did not move. The merged tile covers it.
    pub fn pop(self, tile: &Element, made: Tile, still_half: Option<&HtmlElement>) -> Animation {
        let percent = match made.value() {
            0..=64 => SMALL_POP,
            65..=256 => 124,
            257..=1024 => 136,
            _ => 150,
        };
        self.play(tile, Motion::Pop(percent), still_half)
    }

    pub fn grow(self, tile: &Element) -> Animation {
        self.play(tile, Motion::Grow, None)
    }

    pub fn nudge(self, board: &Element, direction: Direction) -> Animation {
        self.play(board, Motion::Nudge(direction), None)
    }

    pub fn float_up(self, gain: &Element) -> Animation {
        self.play(gain, Motion::FloatUp, None)
    }

    fn play(self, element: &Element, motion: Motion, ghost: Option<&HtmlElement>) -> Animation {
        let (host, duration) = (&self.animations.host, self.duration);
        let mut tracks = self.animations.tracks.borrow_mut();
        if tracks.len() > MOST_TRACKS {
            tracks.clear();
        }
        let key = (motion, duration);
        let index = tracks.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            tracks.push((key, host.create_track(motion.keyframes(), duration)));
            tracks.len() - 1
        });
        let (_, track) = &tracks[index];
        Animation {
            playback: track.play(element, ghost),
            motion,
            duration,
            has_ghost: ghost.is_some(),
        }
    }
}

fn slide_motion(from: Offset, vanishes: bool) -> Motion {
    Motion::Slide { from: from.map(|distance| distance * WAY_LEFT / 100), vanishes }
}

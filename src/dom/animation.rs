//! The game's motions, as Web Animations of `transform` and `opacity`, which need no layout.

use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::OrReport;
use super::nodes::window;
use crate::board::Direction;

const SLIDE_MS: u32 = 100;
/// Exactly 1 − (1 − t)², so that `Flight::offset` can tell where a tile is without asking.
const SLIDE_EASING: &str = "cubic-bezier(.333,.667,.667,1)";

// web-sys keeps `Element.animate` behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, timing: &JsValue) -> Animation;

    pub type Animation;

    #[wasm_bindgen(method)]
    pub fn cancel(this: &Animation);

    #[wasm_bindgen(method, getter, js_name = currentTime)]
    fn current_time(this: &Animation) -> Option<f64>;
}

/// Across and down, in percent of a cell.
pub type Offset = [i32; 2];

/// A tile on its way into a cell.
pub struct Flight {
    animation: Animation,
    from: Offset,
    duration: u32,
}

impl Flight {
    /// Where the tile is now.
    pub fn offset(&self) -> Offset {
        let elapsed = self.animation.current_time().unwrap_or(f64::INFINITY);
        let left = (1.0 - elapsed / f64::from(self.duration)).max(0.0);
        self.from.map(|distance| (f64::from(distance) * left * left) as i32)
    }

    pub fn cancel(&self) {
        self.animation.cancel();
    }
}

/// How long motions take, in percent of the usual time. At 0 there are none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pace(u32);

impl Pace {
    pub const STILL: Self = Self(0);

    /// `percent`, unless the player's system asks for less motion.
    pub fn allowed(inside: &Element, percent: u32) -> Self {
        let query = window(inside).match_media("(prefers-reduced-motion)").or_report();
        if query.is_some_and(|query| query.matches()) { Self::STILL } else { Self(percent) }
    }

    /// Also shows a ghost, which is transparent unless it is sliding.
    pub fn slide(self, element: &Element, from: Offset, is_ghost: bool) -> Flight {
        let [x, y] = from;
        let opacity = if is_ghost { r#","opacity":[1,1]"# } else { "" };
        let keyframes = format!(r#"{{"transform":["translate({x}%,{y}%)","none"]{opacity}}}"#);
        let animation = self.run(element, &keyframes, 0, SLIDE_MS, SLIDE_EASING);
        Flight { animation, from, duration: self.scale(SLIDE_MS) }
    }

    /// Hides a merged tile until its halves arrive.
    pub fn pop(self, tile: &Element) -> Animation {
        let keyframes = r#"{"opacity":[0,1,1,1],"offset":[0,0.001,0.35,1],
            "transform":["none","none","scale(1.16)","none"]}"#;
        self.run(tile, keyframes, SLIDE_MS, 150, "ease-out")
    }

    /// Starts before the slide ends, so that a quick player sees the new tile in time.
    pub fn grow(self, tile: &Element) -> Animation {
        let keyframes = r#"{"opacity":[0,1],"transform":["scale(.3)","none"]}"#;
        self.run(tile, keyframes, 40, 160, "cubic-bezier(.2,.9,.3,1.1)")
    }

    pub fn nudge(self, board: &Element, direction: Direction) -> Animation {
        let push = ["X(-", "X(", "Y(-", "Y("][direction as usize];
        let keyframes = format!(r#"{{"transform":["none","translate{push}1.2%)","none"]}}"#);
        self.run(board, &keyframes, 0, 160, "ease-out")
    }

    pub fn float_up(self, gain: &Element) -> Animation {
        let keyframes = r#"{"opacity":[1,1,0],"transform":["none","translateY(-130%)"]}"#;
        self.run(gain, keyframes, 0, 600, "ease-out")
    }

    fn scale(self, milliseconds: u32) -> u32 {
        milliseconds * self.0 / 100
    }

    fn run(
        self,
        element: &Element,
        keyframes: &str,
        delay: u32,
        duration: u32,
        easing: &str,
    ) -> Animation {
        let (delay, duration) = (self.scale(delay), self.scale(duration));
        let timing = format!(
            r#"{{"delay":{delay},"duration":{duration},"easing":"{easing}","fill":"backwards"}}"#
        );
        let element: &Animatable = element.unchecked_ref();
        element.animate(&JSON::parse(keyframes).or_report(), &JSON::parse(&timing).or_report())
    }
}

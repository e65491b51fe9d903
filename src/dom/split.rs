//! The one place where the build cuts the program up.
//!
//! All that is reached only through [`load_late`] or [`load_rare`] goes into a second wasm file, which
//! shares the first one's memory and table. `xtask/src/wasm.rs` makes the cut, and
//! `www/element/program.ts` joins the parts again.

use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use js_sys::Function;
use wasm_bindgen::JsValue;

use super::host::Host;
use super::menu::{self, Scene};
use super::platform::Platform;
use super::runtime::Runtime;
use super::tree::Node;
use super::{contest, late};
use crate::app::contest::calls::Call;
use crate::app::late::{LATE_UPDATES, LateUpdates, RARE_UPDATES, RareUpdates};
use crate::app::menu::Screen;
use crate::app::{Effect, Message, Model};

pub struct LateCode {
    pub updates: LateUpdates,
    pub attach_view: fn(&Rc<Runtime>, Platform) -> Rc<dyn LateView>,
}

/// The screens, the coach's layer, the devices and the running tasks.
pub trait LateView {
    /// Runs after every update.
    fn draw(&self, runtime: &Runtime, effects: &[Effect]);
}

/// What only the [rare pages](crate::app::menu::Page::is_rare) and contests need.
pub struct RareCode {
    pub updates: RareUpdates,
    pub view: fn(&Screen, Scene) -> Vec<Node>,
    pub contest_banner: fn(&Model, &Host) -> [Option<Node>; 2],
    pub call_contest: fn(&Model, Call, &Platform, &Function) -> JsValue,
    pub contest_message: fn(Call, &JsValue) -> Message,
}

static LATE_CODE: LateCode = LateCode { updates: LATE_UPDATES, attach_view: late::attach };
static RARE_CODE: RareCode = RareCode {
    updates: RARE_UPDATES,
    view: menu::rare_view,
    contest_banner: contest::banner::view,
    call_contest: contest::calls::start,
    contest_message: contest::calls::message,
};

#[cfg(not(test))]
#[wasm_split_helpers::wasm_split(screens, wasm_split_path = self)]
fn load_late() -> &'static LateCode {
    &LATE_CODE
}

#[cfg(not(test))]
#[wasm_split_helpers::wasm_split(screens, wasm_split_path = self)]
fn load_rare() -> &'static RareCode {
    &RARE_CODE
}

// A test's build is not cut.
#[cfg(test)]
async fn load_late() -> &'static LateCode {
    &LATE_CODE
}

#[cfg(test)]
async fn load_rare() -> &'static RareCode {
    &RARE_CODE
}

pub fn late_code() -> &'static LateCode {
    arrived(load_late())
}

pub fn rare_code() -> &'static RareCode {
    arrived(load_rare())
}

/// A split point is async, but has nothing to wait for once its file has been instantiated.
fn arrived<Code>(loading: impl Future<Output = Code>) -> Code {
    match pin!(loading).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(code) => code,
        Poll::Pending => unreachable!(),
    }
}

/// What a split point calls to fetch its file. Here the glue has done that already, so
/// this stands in for the crate's own loader, which serves only one instance and weighs 3 KB.
#[cfg(all(target_arch = "wasm32", not(test)))]
mod rt {
    pub type LoadCallbackFn = extern "C" fn();

    pub struct LazySplitLoader;

    impl LazySplitLoader {
        pub const fn new(_fetch: impl Copy) -> Self {
            Self
        }
    }

    pub async fn ensure_loaded(_: std::pin::Pin<&LazySplitLoader>) -> Option<()> {
        Some(())
    }
}

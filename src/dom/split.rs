//! The one place where the build cuts the program in two.
//!
//! All code that can be reached only through [`SCREENS`] goes into the second wasm file, which
//! shares the first one's memory. `crates/xtask/src/wasm.rs` makes the cut with wasm-split, and
//! `www/element/wasm-instance.ts` fetches the second file and joins it to the first.

use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::browser::platform::Platform;
use super::layers::Layers;
use super::runtime::{Runtime, ScreensView};
use crate::app::model::Model;
use crate::loading::Update;

/// The ways into the second file.
pub struct Screens {
    pub update: Update,
    pub attach_view: fn(&Rc<Runtime>, Platform) -> Rc<dyn ScreensView>,
}

static SCREENS: Screens = Screens { update: Model::update, attach_view: Layers::attach };

/// Call this only once the second file has been joined to the first. Before that, it traps.
pub fn screens() -> &'static Screens {
    // The macro makes `enter` async so that it could download its file. TypeScript has done that
    // already, so one poll finishes it.
    match pin!(enter()).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(screens) => screens,
        Poll::Pending => unreachable!("`rt::ensure_loaded` never waits"),
    }
}

#[cfg(not(test))]
#[wasm_split_helpers::wasm_split(screens, wasm_split_path = self)]
fn enter() -> &'static Screens {
    &SCREENS
}

// The build for tests is not cut.
#[cfg(test)]
async fn enter() -> &'static Screens {
    &SCREENS
}

/// `wasm_split_path = self` makes the macro call this loader. wasm-split's own is tied to one instance,
/// and fetches from an address. We need a fresh instance after a panic, and the one-file game has
/// nothing to fetch from.
#[cfg(not(test))]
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

//! The one place where the build cuts the program in two.
//!
//! All that is reached only through [`load`] goes into a second wasm file, which shares the first
//! one's memory and table. `xtask/src/wasm.rs` makes the cut, and `www/element/program.ts` joins
//! the two again.

use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::late;
use super::platform::Platform;
use super::runtime::Runtime;
use crate::app::Effect;
use crate::app::late::{LATE_UPDATES, LateUpdates};

pub struct LateCode {
    pub updates: LateUpdates,
    pub attach_view: fn(&Rc<Runtime>, Platform) -> Rc<dyn LateView>,
}

/// The screens, the coach's layer, the devices and the running tasks.
pub trait LateView {
    /// Runs after every update.
    fn draw(&self, runtime: &Runtime, effects: &[Effect]);
}

static LATE_CODE: LateCode = LateCode { updates: LATE_UPDATES, attach_view: late::attach };

#[cfg(not(test))]
#[wasm_split_helpers::wasm_split(screens, wasm_split_path = self)]
fn load() -> &'static LateCode {
    &LATE_CODE
}

/// A test's build is not cut.
#[cfg(test)]
async fn load() -> &'static LateCode {
    &LATE_CODE
}

/// Call it only once the second file has been instantiated. The split point is async, but it then
/// has nothing to wait for.
pub fn late_code() -> &'static LateCode {
    match pin!(load()).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(code) => code,
        Poll::Pending => unreachable!(),
    }
}

/// What the split point calls to fetch the second file. Here the glue has done that already, so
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

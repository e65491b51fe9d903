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
#[wasm_split_helpers::wasm_split(screens)]
fn load() -> &'static LateCode {
    &LATE_CODE
}

/// A test's build is not cut.
#[cfg(test)]
async fn load() -> &'static LateCode {
    &LATE_CODE
}

/// Call it only once the second file has been instantiated. The split point is async, but it then
/// has nothing to wait for, so it needs no executor.
pub fn late_code() -> &'static LateCode {
    let mut loading = pin!(load());
    loop {
        if let Poll::Ready(code) = loading.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return code;
        }
    }
}

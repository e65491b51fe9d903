//! Waiting for the browser. Dropping a [`Pending`] cancels what it waits for.

use std::rc::Rc;

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, AbortSignal};

use super::host::Host;
use super::listeners::Callback;
use super::platform::Platform;
use super::report::OrReport;

pub struct Pending {
    controller: AbortController,
    callbacks: Vec<Callback>,
}

impl Pending {
    /// Gives `start` a function to call back, and a signal that says when to stop doing so.
    pub fn callback(
        host: &Host,
        platform: &Platform,
        start: impl FnOnce(&Function, &AbortSignal),
        on_call: impl Fn(JsValue) + 'static,
    ) -> Self {
        let (callback, controller) = (Callback::new(host, on_call), platform.create_controller());
        start(&callback.function, &controller.signal());
        Self { controller, callbacks: vec![callback] }
    }

    /// Waits for the promise that `start` returns. An error is the text of its rejection.
    ///
    /// This uses callbacks, and not a future, because they have to run inside the host's guard.
    pub fn promise<T: JsCast>(
        host: &Host,
        platform: &Platform,
        start: impl FnOnce(&AbortSignal) -> Promise<T>,
        on_settled: impl Fn(Result<T, String>) + 'static,
    ) -> Self {
        let on_settled = Rc::new(on_settled);
        let on_value = Callback::new(host, {
            let on_settled = on_settled.clone();
            move |value| on_settled(Ok(value.unchecked_into()))
        });
        let on_error =
            Callback::new(host, move |error| on_settled(Err(error.as_string().or_report())));
        let controller = platform.create_controller();
        let signal = controller.signal();
        platform.settle(start(&signal).as_ref(), &on_value.function, &on_error.function, &signal);
        Self { controller, callbacks: vec![on_value, on_error] }
    }

    /// Keeps a further callback alive for as long as the wait lasts.
    pub fn keeping(mut self, callback: Callback) -> Self {
        self.callbacks.push(callback);
        self
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.controller.abort();
    }
}

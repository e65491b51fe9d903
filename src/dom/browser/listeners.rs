//! Callbacks and listeners that last exactly as long as their owner.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Event, EventTarget};

use super::host::Host;
use super::report::OrReport;

/// A closure for JavaScript to call, inside the host's guard.
pub struct Callback {
    pub function: Function,
    _closure: Closure<dyn Fn(JsValue)>,
}

impl Callback {
    /// The closure is `Fn` and not `FnMut`, because an event that it fires may call it again.
    pub fn new(host: &Host, closure: impl Fn(JsValue) + 'static) -> Self {
        Self::from_box(host, Box::new(closure))
    }

    fn from_box(host: &Host, closure: Box<dyn Fn(JsValue)>) -> Self {
        let closure = Closure::wrap(closure);
        Self { function: host.guard(closure.as_ref()), _closure: closure }
    }
}

/// When a listener hears an event.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// On its way down to its target.
    Capture,
    /// On its way back up.
    Bubble,
}

/// An event listener. Dropping it removes it.
pub struct Listener {
    target: EventTarget,
    event: &'static str,
    phase: Phase,
    callback: Callback,
}

impl Listener {
    pub fn add(
        host: &Host,
        target: &EventTarget,
        event: &'static str,
        phase: Phase,
        handler: impl Fn(&Event) + 'static,
    ) -> Self {
        let callback = Callback::new(host, move |event| handler(event.unchecked_ref()));
        let options = AddEventListenerOptions::new();
        options.set_passive(false);
        options.set_capture(phase == Phase::Capture);
        options.set_signal(&host.signal());
        target
            .add_event_listener_with_callback_and_add_event_listener_options(
                event,
                &callback.function,
                &options,
            )
            .or_report();
        Self { target: target.clone(), event, phase, callback }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.target.remove_event_listener_with_callback_and_bool(
            self.event,
            &self.callback.function,
            self.phase == Phase::Capture,
        );
    }
}

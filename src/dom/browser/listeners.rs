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

/// Event listeners. Dropping this removes them.
pub struct Listeners {
    host: Host,
    added: Vec<(EventTarget, &'static str, Callback, bool)>,
}

impl Listeners {
    pub fn new(host: &Host) -> Self {
        Self { host: host.clone(), added: Vec::new() }
    }

    /// Hears an event as it bubbles up from its target.
    pub fn on(
        &mut self,
        target: &EventTarget,
        event: &'static str,
        handler: impl Fn(&Event) + 'static,
    ) {
        self.add(target, event, false, handler);
    }

    /// Hears an event on its way down to its target.
    pub fn capture(
        &mut self,
        target: &EventTarget,
        event: &'static str,
        handler: impl Fn(&Event) + 'static,
    ) {
        self.add(target, event, true, handler);
    }

    fn add(
        &mut self,
        target: &EventTarget,
        event: &'static str,
        captures: bool,
        handler: impl Fn(&Event) + 'static,
    ) {
        let callback = Callback::new(&self.host, move |event| handler(event.unchecked_ref()));
        let options = AddEventListenerOptions::new();
        options.set_passive(false);
        options.set_capture(captures);
        options.set_signal(&self.host.signal());
        target
            .add_event_listener_with_callback_and_add_event_listener_options(
                event,
                &callback.function,
                &options,
            )
            .or_report();
        self.added.push((target.clone(), event, callback, captures));
    }
}

impl Drop for Listeners {
    fn drop(&mut self) {
        for (target, event, Callback { function, .. }, captures) in &self.added {
            let _ = target.remove_event_listener_with_callback_and_bool(event, function, *captures);
        }
    }
}

use wasm_bindgen::{JsValue, throw_str, throw_val};

/// Unwraps the result of a call that fails only if the page or the browser is broken.
///
/// No caller could do anything about that. So the error is thrown on to the element, which stops the
/// game, tells the player and offers a fresh start. Calls that a browser may refuse in ordinary
/// use, such as those to storage, are handled where they are made.
pub trait OrReport<T> {
    fn or_report(self) -> T;
}

impl<T, E: Into<JsValue>> OrReport<T> for Result<T, E> {
    fn or_report(self) -> T {
        self.unwrap_or_else(|error| throw_val(error.into()))
    }
}

impl<T> OrReport<T> for Option<T> {
    fn or_report(self) -> T {
        self.unwrap_or_else(|| throw_str("a part of the page is missing"))
    }
}

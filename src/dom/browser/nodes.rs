//! Finding, making and changing elements. Text only ever goes in as text.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, FocusOptions, HtmlElement, KeyboardEvent, Node, Window};

use super::report::OrReport;

#[wasm_bindgen]
extern "C" {
    /// What an `input`, a `select` and a `textarea` have in common.
    pub type Field;
    #[wasm_bindgen(method, getter)]
    pub fn value(this: &Field) -> String;
    #[wasm_bindgen(method, setter)]
    pub fn set_value(this: &Field, value: &str);
    #[wasm_bindgen(method, setter)]
    pub fn set_checked(this: &Field, is_checked: bool);
    #[wasm_bindgen(method)]
    pub fn select(this: &Field);

    /// An event that may be a keyboard's.
    type AnyEvent;
    #[wasm_bindgen(method, getter)]
    fn key(this: &AnyEvent) -> JsValue;
}

// Casts here are unchecked. `dyn_ref` uses `instanceof`, which refuses everything from another
// window, and a host can move the element into one.

pub fn field(element: &Element) -> &Field {
    element.unchecked_ref()
}

/// The window that a node is in now.
pub fn window(inside: &Node) -> Window {
    inside.owner_document().and_then(|document| document.default_view()).or_report()
}

/// Finds an element that the game's own markup is known to have.
pub fn find(parent: &Element, selector: &str) -> HtmlElement {
    parent.query_selector(selector).or_report().or_report().unchecked_into()
}

pub fn find_all(parent: &Element, selector: &str) -> impl Iterator<Item = Element> + use<> {
    let found = parent.query_selector_all(selector).or_report();
    (0..found.length()).filter_map(move |index| Some(found.get(index)?.unchecked_into()))
}

/// Appends a new element to `parent`.
pub fn add(parent: &Element, tag: &str, class: &str) -> HtmlElement {
    let element = parent.owner_document().or_report().create_element(tag).or_report();
    if !class.is_empty() {
        set_attribute(&element, "class", class);
    }
    parent.append_child(&element).or_report();
    element.unchecked_into()
}

pub fn add_text(parent: &Element, tag: &str, text: &str) -> HtmlElement {
    let element = add(parent, tag, "");
    set_text(&element, text);
    element
}

pub fn set_text(element: &Element, text: &str) {
    element.set_text_content(Some(text));
}

/// Changes an element's one text node in place, which needs less layout than replacing it.
pub fn rewrite(element: &Element, text: &str) {
    element.first_child().or_report().set_text_content(Some(text));
}

pub fn set_attribute(element: &Element, name: &str, value: &str) {
    element.set_attribute(name, value).or_report();
}

/// Marks a button as disabled. The `disabled` attribute would also take the keyboard's focus away.
pub fn set_disabled(button: &Element, is_disabled: bool) {
    set_attribute(button, "aria-disabled", if is_disabled { "true" } else { "false" });
}

/// Adds or removes a boolean attribute.
pub fn flag(element: &Element, name: &str, on: bool) {
    element.toggle_attribute_with_force(name, on).or_report();
}

/// Hands a number to the style sheet. Unlike a `style` attribute, this passes a strict CSP.
pub fn set_variable(element: &HtmlElement, name: &str, number: usize) {
    element.style().set_property(name, &number.to_string()).or_report();
}

pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).or_report();
}

/// The nearest element matching `selector` around the innermost target of `event`.
pub fn target_within(event: &Event, selector: &str) -> Option<HtmlElement> {
    let target: Element = event.composed_path().get(0).unchecked_into();
    let is_element = target.node_type() == Node::ELEMENT_NODE;
    is_element.then(|| target.closest(selector).or_report()).flatten().map(JsCast::unchecked_into)
}

/// `None` for any other event, such as the `keydown` without a key that autofill fires, and for a key
/// that an input method has used, such as the Enter that picks a word or the Escape that drops it.
pub fn key_event(event: &Event) -> Option<&KeyboardEvent> {
    // Safari ends the composition before it fires the key's event, and marks that only by this code.
    const COMPOSING_KEY_CODE: u32 = 229;
    let key: &KeyboardEvent = event.unchecked_ref();
    let is_composing = key.is_composing() || key.key_code() == COMPOSING_KEY_CODE;
    (event.unchecked_ref::<AnyEvent>().key().is_truthy() && !is_composing).then_some(key)
}

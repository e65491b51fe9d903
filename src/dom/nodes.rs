//! Finding, making and changing elements. Text only ever goes in as text.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, FocusOptions, HtmlElement, KeyboardEvent, Node, Window};

use super::OrReport;
use super::values::get;

pub fn window(inside: &Node) -> Window {
    inside.owner_document().and_then(|document| document.default_view()).or_report()
}

/// An element of the game's own markup.
pub fn find(parent: &Element, selector: &str) -> HtmlElement {
    parent.query_selector(selector).or_report().or_report().unchecked_into()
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

pub fn add_button(parent: &Element, action: &str, label: &str) -> HtmlElement {
    let button = add_text(parent, "button", label);
    set_attribute(&button, "data-action", action);
    button
}

pub fn set_text(element: &Element, text: &str) {
    element.set_text_content(Some(text));
}

/// Changes the text that an element has already. The browser then keeps its boxes.
pub fn rewrite(element: &Element, text: &str) {
    element.first_child().or_report().set_text_content(Some(text));
}

pub fn set_attribute(element: &Element, name: &str, value: &str) {
    element.set_attribute(name, value).or_report();
}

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
    let target = event.composed_path().get(0);
    let target: &Element = having(&target, "closest")?;
    Some(target.closest(selector).or_report()?.unchecked_into())
}

/// Autofill fires a `keydown` that is no keyboard event.
pub fn key_event(event: &Event) -> Option<&KeyboardEvent> {
    having(event, "key")
}

/// `dyn_ref` would refuse all that comes from another window, to which an element can be moved.
fn having<'value, T: JsCast>(value: &'value JsValue, member: &str) -> Option<&'value T> {
    get(value, member).is_truthy().then(|| value.unchecked_ref())
}

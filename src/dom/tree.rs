//! A screen is described afresh after every message. This patches the page to match, so that
//! focus, a half-typed text and a dragged slider survive.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;

use crate::app::menu::Message;
use crate::dom::OrReport;
use crate::dom::nodes::{flag, set_attribute, set_text};
use crate::dom::values::{call, get, set};

/// The attribute that numbers an element's handler.
pub const HANDLER: &str = "data-on";

const SVG: &str = "http://www.w3.org/2000/svg";

#[derive(Default)]
pub struct Node {
    tag: &'static str,
    key: Option<u64>,
    /// `value` and `checked` set those properties, and `--name` a custom property.
    attributes: Vec<(&'static str, String)>,
    text: String,
    children: Vec<Node>,
    handler: Option<Handler>,
}

pub enum Handler {
    Click(Message),
    /// Gets the field's value whenever it changes.
    Input(Box<dyn Fn(String) -> Option<Message>>),
}

/// `selector` is a tag and optionally a class, as in `div.row`.
pub fn node(selector: &'static str) -> Node {
    match selector.split('.').collect::<Vec<_>>()[..] {
        [tag, class] => Node { tag, ..Node::default() }.with("class", class),
        _ => Node { tag: selector, ..Node::default() },
    }
}

/// What is in a field.
pub fn field_value(field: &JsValue) -> String {
    get(field, "value").as_string().unwrap_or_default()
}

impl Node {
    pub fn with(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    /// An attribute that is there only if `on`.
    pub fn when(self, on: bool, name: &'static str) -> Self {
        if on { self.with(name, "true") } else { self }
    }

    /// Tells the items of a list apart, so that the focus stays with its item when the list changes.
    /// Give one to all of an element's children, or to none.
    pub fn key(self, key: u64) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn checked(self, on: bool) -> Self {
        self.with("checked", if on { "true" } else { "" })
    }

    /// For a node without children.
    pub fn text(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }

    pub fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn on_click(self, message: Message) -> Self {
        Self { handler: Some(Handler::Click(message)), ..self }
    }

    pub fn on_input(self, read: impl Fn(String) -> Option<Message> + 'static) -> Self {
        Self { handler: Some(Handler::Input(Box::new(read))), ..self }
    }
}

/// An element, and what was last written to it.
pub struct Drawn {
    element: HtmlElement,
    tag: &'static str,
    key: Option<u64>,
    attributes: Vec<(&'static str, String)>,
    text: String,
    children: Vec<Drawn>,
}

impl Drawn {
    /// For an empty element.
    pub fn new(element: HtmlElement) -> Self {
        Self::blank(element, &Node::default())
    }

    pub fn is_empty(&self) -> bool {
        self.children.is_empty()
    }

    fn blank(element: HtmlElement, &Node { tag, key, .. }: &Node) -> Self {
        let (attributes, text, children) = Default::default();
        Self { element, tag, key, attributes, text, children }
    }

    /// Makes the element's children match `nodes`, and lists their handlers by number.
    pub fn patch_children(&mut self, nodes: Vec<Node>, handlers: &mut Vec<Handler>) {
        self.remove_stale_children(&nodes);
        for (index, node) in nodes.into_iter().enumerate() {
            let found = self.children[index..].iter().position(|old| old.key == node.key);
            if found != Some(0) {
                let child = match found {
                    Some(later) => self.children.remove(index + later),
                    None => Self::blank(self.create(node.tag), &node),
                };
                let next = self.children.get(index).map(|next| next.element.clone());
                call(&self.element, "insertBefore", &[&child.element, &next.into()]);
                self.children.insert(index, child);
            }
            self.children[index].patch(node, handlers);
        }
    }

    /// Children with no key are kept up to the first whose tag has changed.
    fn remove_stale_children(&mut self, nodes: &[Node]) {
        let is_same = |old: &Self, new: &Node| old.tag == new.tag && old.key == new.key;
        let alike = self.children.iter().zip(nodes).take_while(|(old, new)| is_same(old, new));
        for old in self.children.split_off(alike.count()) {
            if old.key.is_some() && nodes.iter().any(|new| is_same(&old, new)) {
                self.children.push(old);
            } else {
                old.leave_radio_groups();
                old.element.remove();
            }
        }
    }

    /// Chromium keeps a radio button in its shadow root's group after it has been removed, and the
    /// whole screen with it. One that has lost its name is let go.
    fn leave_radio_groups(&self) {
        if self.tag == "input" {
            flag(&self.element, "name", false);
        }
        self.children.iter().for_each(Self::leave_radio_groups);
    }

    fn create(&self, tag: &str) -> HtmlElement {
        let document = self.element.owner_document().or_report();
        match tag {
            "svg" | "path" => {
                call(&document, "createElementNS", &[&SVG.into(), &tag.into()]).unchecked_into()
            }
            _ => document.create_element(tag).or_report().unchecked_into(),
        }
    }

    fn patch(&mut self, mut node: Node, handlers: &mut Vec<Handler>) {
        if let Some(handler) = node.handler.take() {
            node = node.with(HANDLER, handlers.len().to_string());
            handlers.push(handler);
        }
        if node.text != self.text {
            set_text(&self.element, &node.text);
            self.children.clear();
        }
        self.patch_children(node.children, handlers);
        for (name, _) in &self.attributes {
            if node.attributes.iter().all(|(kept, _)| kept != name) {
                self.write(name, None);
            }
        }
        let is_field = matches!(self.tag, "input" | "select" | "textarea");
        for attribute @ (name, value) in &node.attributes {
            // The player changes these too, and the model may have refused that change.
            let is_editable = is_field && matches!(*name, "checked" | "value");
            if is_editable || !self.attributes.contains(attribute) {
                self.write(name, Some(value));
            }
        }
        (self.attributes, self.text) = (node.attributes, node.text);
    }

    fn write(&self, name: &str, value: Option<&str>) {
        let (field, text) = (&self.element, value.unwrap_or(""));
        match (name, value) {
            ("checked", _) => set(field, name, &(!text.is_empty()).into()),
            ("value", _) if self.tag == "progress" => set_attribute(&self.element, name, text),
            // Writing back what was just typed would move the caret.
            ("value", _) if self.tag != "option" && field_value(field) == text => {}
            ("value", _) => set(field, name, &text.into()),
            _ if name.starts_with("--") => {
                self.element.style().set_property(name, text).or_report()
            }
            (_, Some(value)) => set_attribute(&self.element, name, value),
            (_, None) => flag(&self.element, name, false),
        }
    }
}

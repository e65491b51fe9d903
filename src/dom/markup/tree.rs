//! A small virtual DOM. A view describes its markup afresh after every message, as [`Node`]s, and
//! [`Drawn`] patches the page to match. So the focus, a half-typed text and a dragged slider survive.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::app::message::Message;
use crate::dom::browser::nodes::{field, flag, set_attribute, set_text};
use crate::dom::browser::report::OrReport;

/// The attribute that holds the index of an element's handler.
pub const HANDLER_ATTRIBUTE: &str = "data-on";

const SVG: &str = "http://www.w3.org/2000/svg";

#[derive(Default)]
pub struct Node {
    tag: &'static str,
    key: Option<String>,
    /// `value` and `checked` set those properties, and `--name` a custom property.
    attributes: Vec<(&'static str, String)>,
    text: String,
    children: Vec<Node>,
    handler: Option<Handler>,
}

pub enum Handler {
    Click(Box<Message>),
    /// Gets the field's value whenever it changes.
    Input(Box<dyn Fn(String) -> Option<Message>>),
}

/// `selector` is a tag and optionally a class, as in `div.row`.
pub fn node(selector: &'static str) -> Node {
    match selector.split_once('.') {
        Some((tag, class)) => Node { tag, ..Node::default() }.attr("class", class),
        None => Node { tag: selector, ..Node::default() },
    }
}

impl Node {
    /// Adds an attribute.
    pub fn attr(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    /// An attribute that is there only if `on`.
    pub fn attr_if(self, on: bool, name: &'static str) -> Self {
        if on { self.attr(name, "true") } else { self }
    }

    /// Tells the items of a list apart, so that the focus stays with its item when the list changes.
    /// Give one to all of an element's children, or to none.
    pub fn key(self, key: impl ToString) -> Self {
        Self { key: Some(key.to_string()), ..self }
    }

    pub fn checked(self, on: bool) -> Self {
        self.attr("checked", if on { "true" } else { "" })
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

    pub fn on_click(self, message: impl Into<Message>) -> Self {
        Self { handler: Some(Handler::Click(Box::new(message.into()))), ..self }
    }

    pub fn on_input<M: Into<Message>>(self, read: impl Fn(String) -> Option<M> + 'static) -> Self {
        let read = move |value| read(value).map(Into::into);
        Self { handler: Some(Handler::Input(Box::new(read))), ..self }
    }
}

/// An element, and what was last written to it.
pub struct Drawn {
    element: HtmlElement,
    tag: &'static str,
    key: Option<String>,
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

    fn blank(element: HtmlElement, node: &Node) -> Self {
        Self {
            element,
            tag: node.tag,
            key: node.key.clone(),
            attributes: Vec::new(),
            text: String::new(),
            children: Vec::new(),
        }
    }

    /// Makes the element's children match `nodes`, and returns their handlers. Whoever listens
    /// to the events calls those, as `screens/input.rs` does.
    pub fn draw(&mut self, nodes: Vec<Node>) -> Vec<Handler> {
        let mut handlers = Vec::new();
        self.patch_children(nodes, &mut handlers);
        handlers
    }

    fn patch_children(&mut self, nodes: Vec<Node>, handlers: &mut Vec<Handler>) {
        self.remove_stale_children(&nodes);
        for (index, node) in nodes.into_iter().enumerate() {
            // Without keys, `None == None` matches the next old child.
            let found = self.children[index..].iter().position(|old| old.key == node.key);
            if found != Some(0) {
                let child = match found {
                    Some(later) => self.children.remove(index + later),
                    None => Self::blank(self.create(node.tag), &node),
                };
                let next = self.children.get(index).map(|next| next.element.as_ref());
                self.element.insert_before(&child.element, next).or_report();
                self.children.insert(index, child);
            }
            self.children[index].patch(node, handlers);
        }
    }

    /// Children with no key are kept up to the first whose tag has changed. One with a key is kept
    /// if `nodes` still has its key and tag.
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

    /// Chromium leaks a removed radio button, and the whole screen with it, because its group still
    /// refers to it. Removing its name first takes it out of the group.
    fn leave_radio_groups(&self) {
        if self.tag == "input" {
            flag(&self.element, "name", false);
        }
        self.children.iter().for_each(Self::leave_radio_groups);
    }

    fn create(&self, tag: &str) -> HtmlElement {
        let document = self.element.owner_document().or_report();
        let element = match tag {
            "svg" | "path" => document.create_element_ns(Some(SVG), tag),
            _ => document.create_element(tag),
        };
        element.or_report().unchecked_into()
    }

    fn patch(&mut self, mut node: Node, handlers: &mut Vec<Handler>) {
        if let Some(handler) = node.handler.take() {
            node = node.attr(HANDLER_ATTRIBUTE, handlers.len().to_string());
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
        let (field, text) = (field(&self.element), value.unwrap_or(""));
        match (name, value) {
            // A fold that has been opened stays open. The player may be using a control inside it.
            ("open", None) => {}
            ("checked", _) => field.set_checked(!text.is_empty()),
            ("value", _) if self.tag == "progress" => set_attribute(&self.element, name, text),
            // Writing back what was just typed would move the caret.
            ("value", _) if self.tag != "option" && field.value() == text => {}
            ("value", _) => field.set_value(text),
            _ if name.starts_with("--") => {
                self.element.style().set_property(name, text).or_report()
            }
            (_, Some(value)) => set_attribute(&self.element, name, value),
            (_, None) => flag(&self.element, name, false),
        }
    }
}

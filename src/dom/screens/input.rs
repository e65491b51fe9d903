//! Turns what the player does in the dialog into messages.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, InputEvent};

use crate::app::contest::{self, Action};
use crate::app::message::Message;
use crate::app::screens::set_up::{self, SetUp};
use crate::app::screens::{self, Screen};
use crate::dom::browser::listeners::Listeners;
use crate::dom::browser::nodes::{field, key_event, target_within};
use crate::dom::markup::tree::{HANDLER_ATTRIBUTE, Handler};
use crate::dom::runtime::Runtime;

pub struct DialogInput {
    pub runtime: Rc<Runtime>,
    /// The handlers of the nodes on show. Each element's attribute is an index into this.
    pub handlers: RefCell<Vec<Handler>>,
}

type Reader = fn(&DialogInput, &Event) -> Option<Message>;

impl DialogInput {
    pub fn attach(runtime: &Rc<Runtime>, listeners: &mut Listeners) -> Rc<Self> {
        let handlers = RefCell::default();
        let input = Rc::new(Self { runtime: runtime.clone(), handlers });
        let readers: [(_, Reader); 4] = [
            ("click", Self::node_handler),
            ("input", Self::node_handler),
            ("beforeinput", Self::pasted_board),
            ("keydown", Self::entered_name),
        ];
        for (name, read) in readers {
            let input = input.clone();
            listeners.on(&runtime.frame.dialog, name, move |event| {
                if let Some(message) = read(&input, event) {
                    input.runtime.send(message);
                }
            });
        }
        input
    }

    /// The message that a view has attached with `on_click` or `on_input`.
    fn node_handler(&self, event: &Event) -> Option<Message> {
        let target = target_within(event, &format!("[{HANDLER_ATTRIBUTE}]"))?;
        let index: usize = target.get_attribute(HANDLER_ATTRIBUTE)?.parse().ok()?;
        match (self.handlers.borrow().get(index)?, event.type_().as_str()) {
            (Handler::Click(message), "click") => Some(Message::clone(message)),
            (Handler::Input(read), "input") => read(field(&target).value()),
            _ => None,
        }
    }

    /// Lets a pasted board replace the whole text. It listens to `beforeinput`, because the
    /// clipboard of a phone's keyboard fires no `paste`.
    fn pasted_board(&self, event: &Event) -> Option<Message> {
        let is_set_up = matches!(self.runtime.model().dialog.screen()?, Screen::SetUp(_));
        let text = event.unchecked_ref::<InputEvent>().data()?;
        if !is_set_up || !SetUp::is_whole_board(&text) {
            return None;
        }
        event.prevent_default();
        Some(screens::Message::SetUp(set_up::Message::Type(text)).into())
    }

    /// Enter in a contest's name field starts the attempt.
    fn entered_name(&self, event: &Event) -> Option<Message> {
        target_within(event, "[enterkeyhint]")?;
        key_event(event).filter(|key| key.key() == "Enter")?.prevent_default();
        Some(contest::Message::Act(Action::Play).into())
    }
}

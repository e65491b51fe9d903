//! Takes the files that the player chooses in the dialog, or drops anywhere on the game.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, DragEvent, Event, FileList, HtmlInputElement};

use crate::app::message::Message;
use crate::app::screens;
use crate::app::screens::backup::{self, PickedFile};
use crate::dom::browser::listeners::Listeners;
use crate::dom::browser::nodes::target_within;
use crate::dom::runtime::Runtime;
use crate::dom::tasks::Tasks;

type Reader = fn(&Event, &Runtime, &Tasks) -> Option<Message>;

pub fn listen(runtime: &Rc<Runtime>, tasks: &Rc<Tasks>, listeners: &mut Listeners) {
    let readers: [(_, Reader); 3] = [("change", chosen), ("dragover", hovering), ("drop", dropped)];
    for (name, read) in readers {
        let (listener, tasks) = (runtime.clone(), tasks.clone());
        listeners.on(&runtime.frame.outer, name, move |event| {
            if let Some(message) = read(event, &listener, &tasks) {
                listener.send(message);
            }
        });
    }
}

fn chosen(event: &Event, _: &Runtime, tasks: &Tasks) -> Option<Message> {
    let picker: HtmlInputElement = target_within(event, "[type=file]")?.unchecked_into();
    let files = keep(&picker.files()?, tasks)?;
    // Otherwise picking the same file again would fire no `change`.
    picker.set_value("");
    Some(screens::Message::Backup(backup::Message::FilesPicked(files)).into())
}

fn hovering(event: &Event, runtime: &Runtime, _: &Tasks) -> Option<Message> {
    accept(event, runtime);
    None
}

fn dropped(event: &Event, runtime: &Runtime, tasks: &Tasks) -> Option<Message> {
    Some(Message::FilesDropped(keep(&accept(event, runtime)?.files()?, tasks)?))
}

/// Claims a drag of files, which the browser would otherwise open in place of the page.
fn accept(event: &Event, runtime: &Runtime) -> Option<DataTransfer> {
    let dragged = event.unchecked_ref::<DragEvent>().data_transfer()?;
    if !dragged.types().includes(&"Files".into(), 0) || !runtime.play().takes_dropped_files() {
        return None;
    }
    event.prevent_default();
    Some(dragged)
}

/// Keeps the files until the model asks for their text. `None` if there are none.
fn keep(list: &FileList, tasks: &Tasks) -> Option<Vec<PickedFile>> {
    let mut kept = tasks.picked_files.borrow_mut();
    let files = (0..list.length()).filter_map(|index| list.get(index)).map(|file| {
        let picked =
            PickedFile { number: kept.len(), name: file.name(), bytes: file.size() as u64 };
        kept.push(file);
        picked
    });
    Some(files.collect::<Vec<_>>()).filter(|files| !files.is_empty())
}

use crate::app::phrase::Text;
use crate::app::play::Play;
use crate::app::screens::Message;
use crate::app::screens::backup::{Backup, Message as Action};
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{button, main_button, progress, words};

pub fn view(backup: &Backup, play: &Play, host: &Host) -> Vec<Node> {
    let picker = node("input").attr("type", "file");
    let field = node("textarea").attr("rows", "3").attr("dir", "ltr").attr("spellcheck", "false");
    let paste = |text| Some(Message::Backup(Action::Paste(text)));
    let export = main_button(host, Text::EXPORT, Message::Backup(Action::Export));
    let mut nodes = match play.config.locked {
        true => vec![export],
        false => vec![
            words("p", host, Text::BACKUP_ABOUT),
            export,
            node("label.picker").child(picker).child(words("span", host, Text::IMPORT_FILE)),
            node("label")
                .child(words("span", host, Text::PASTE_GAME))
                .child(field.attr("value", &backup.pasted).on_input(paste)),
            button(host, Text::IMPORT_TEXT, Message::Backup(Action::ImportPasted)),
        ],
    };
    nodes.extend(backup.percent_done().map(|percent| progress(host, Text::WORKING, percent, 100)));
    nodes
}

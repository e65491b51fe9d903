use super::widgets::{button, main_button, words};
use crate::app::screens::Message;
use crate::dom::host::Host;
use crate::dom::screens::tree::{Node, node};

pub fn view(pasted: &str, host: &Host) -> Vec<Node> {
    let picker = node("input").with("type", "file");
    let field = node("textarea").with("rows", "3").with("dir", "ltr").with("spellcheck", "false");
    vec![
        words("p", host, "backup-about"),
        main_button(host, "export", Message::Export),
        node("label.picker").child(picker).child(words("span", host, "import-file")),
        node("label")
            .child(words("span", host, "paste-game"))
            .child(field.on_input(|text| Some(Message::Paste(text)))),
        button(host, "import-text", Message::Import(pasted.to_owned())),
    ]
}

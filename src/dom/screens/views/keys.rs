use super::widgets::words;
use crate::app::screens::Context;
use crate::dom::host::Host;
use crate::dom::screens::tree::{Node, node};

const SHORTCUTS: [(&str, &[&str]); 9] = [
    ("keys-move", &["← ↑ ↓ →", "W A S D", "H J K L"]),
    ("undo", &["U", "Ctrl/⌘ Z"]),
    ("redo", &["Shift U", "Ctrl/⌘ Shift Z"]),
    ("hint", &["T"]),
    ("keys-row", &["1 – 8"]),
    ("keys-column", &["Shift 1 – 8"]),
    ("keys-board", &["B"]),
    ("keys-score", &["I"]),
    ("keys-close", &["Esc"]),
];

pub fn view(context: &Context, host: &Host) -> Vec<Node> {
    let offered = SHORTCUTS.into_iter().filter(|&(key, _)| match key {
        "undo" | "redo" => context.undo,
        "hint" => context.coach,
        _ => true,
    });
    let rows = offered.map(|(key, presses)| {
        let presses = presses.iter().map(|&press| node("kbd").with("dir", "ltr").text(press));
        node("div").child(words("dt", host, key)).child(node("dd").children(presses))
    });
    vec![
        node("dl.shortcuts").children(rows),
        words("p.note", host, "keys-note"),
        words("h3", host, "gamepad"),
        words("p", host, "gamepad-about"),
    ]
}

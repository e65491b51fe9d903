use crate::app::phrase::Text;
use crate::app::play::Play;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::words;

const SHORTCUTS: [(Text, &[&str]); 9] = [
    (Text::KEYS_MOVE, &["← ↑ ↓ →", "W A S D", "H J K L"]),
    (Text::UNDO, &["U", "Ctrl/⌘ Z"]),
    (Text::REDO, &["Shift U", "Ctrl/⌘ Shift Z"]),
    (Text::HINT, &["T"]),
    (Text::KEYS_ROW, &["1 – 8"]),
    (Text::KEYS_COLUMN, &["Shift 1 – 8"]),
    (Text::KEYS_BOARD, &["B"]),
    (Text::KEYS_SCORE, &["I"]),
    (Text::KEYS_CLOSE, &["Esc"]),
];

pub fn view(play: &Play, host: &Host) -> Vec<Node> {
    let offered = SHORTCUTS.into_iter().filter(|&(key, _)| match key {
        Text::UNDO | Text::REDO => play.config.features.undo && !play.is_competing(),
        Text::HINT => play.config.features.coach && !play.is_competing(),
        _ => true,
    });
    let rows = offered.map(|(key, presses)| {
        let presses = presses.iter().map(|&press| node("kbd").attr("dir", "ltr").text(press));
        node("div").child(words("dt", host, key)).child(node("dd").children(presses))
    });
    vec![
        node("dl.shortcuts").children(rows),
        words("p.note", host, Text::KEYS_NOTE),
        words("h3", host, Text::GAMEPAD),
        words("p", host, Text::GAMEPAD_ABOUT),
    ]
}

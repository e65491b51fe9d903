//! A challenge's link as a QR code, for the person beside the player.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};

use crate::app::phrase::Text;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::words;

/// A scanner needs this many blank squares around the code.
const MARGIN: i32 = 4;

pub fn view(link: &str, host: &Host) -> Vec<Node> {
    // A screen shows a code without smudges, so the least error correction gives the largest squares.
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok();
    let picture = code.map(|code| {
        let side = code.size() + 2 * MARGIN;
        node("svg.qr-code")
            .attr("viewBox", format!("-{MARGIN} -{MARGIN} {side} {side}"))
            .attr("role", "img")
            .attr("aria-label", host.word(Text::QR_CODE))
            .child(node("path").attr("d", squares(&code)))
    });
    picture.into_iter().chain([words("p.qr-note", host, Text::QR_CODE_ABOUT)]).collect()
}

/// An SVG path that fills the dark squares.
fn squares(code: &QrCode) -> String {
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(path, "M{x} {y}h1v1h-1z");
        }
    }
    path
}

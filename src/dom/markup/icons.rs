//! Line drawings on a grid of 24, in the style of the toolbar's.

use crate::app::page::{Group, Page};
use crate::dom::markup::tree::{Node, node};

pub fn of_page(page: Page) -> Node {
    icon(match page {
        Page::Menu => "M4 6h16M4 12h16M4 18h16",
        Page::Variants => "M4 4h16v16H4zm8 0v16M4 12h16",
        Page::HowToPlay => "M8 8a4 4 0 1 1 6 3.5c-1.3 .8-2 1.5-2 3.5m0 5v.1",
        Page::Today => "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4",
        Page::QrCode => "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2m4-2v6h-6v-1",
        Page::Share(_) | Page::Challenge => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
        Page::Contest => {
            "M7 4h10v6a5 5 0 0 1-10 0zm5 11v5m-4 0h8M7 6H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5"
        }
        Page::Analysis(_) | Page::Group(Group::Study) => {
            "M15 15l6 6M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0"
        }
        Page::Drills | Page::Drill(_) | Page::DrillForm => {
            "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m5.5 0a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0"
        }
        Page::Autoplay => "M7 4l13 8-13 8z",
        Page::Lessons | Page::Group(Group::Learn) => "M2 9l10-5 10 5-10 5zm4 2v6c4 3 8 3 12 0v-6",
        Page::Puzzles | Page::Exercise(_) => "M4 8h4a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v4H4z",
        Page::History => "M12 7v5l3 3M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0",
        Page::Statistics | Page::Group(Group::Games) => "M5 20v-7m7 7V4m7 16V9",
        Page::SetUp => "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm13-1v8m-4-4h8",
        Page::Backup => "M7 20V4M3 8l4-4 4 4m6-4v16m-4-4 4 4 4-4",
        Page::Settings => "M3 7h18M3 17h18M8 4v6m8 4v6",
        Page::Keys => "M2 6h20v13H2zm5 4h.1m4.9 0h.1m4.9 0h.1M8 15h8",
    })
}

pub fn friends() -> Node {
    icon(
        "M5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20c0-7 13-7 13 0m1-15c4 1 4 5 0 6m3 4c2 1 3 3 3 5",
    )
}

pub fn flame() -> Node {
    icon(
        "M12 2.5c1 4 7 6.5 7 12a7 7 0 0 1-14 0c0-2.5 1.2-4 2.5-5.5.4 1.6 1 2.4 2 2.8C9.2 8 10 5 12 2.5z",
    )
}

pub fn tick() -> Node {
    icon("m5 12.5 5 5L19 7")
}

pub fn more() -> Node {
    icon("M12 5v.5m0 6.25v.5m0 6.25v.5")
}

pub fn star() -> Node {
    icon("M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z")
}

pub fn icon(strokes: &str) -> Node {
    let drawing = node("svg").attr("viewBox", "0 0 24 24").attr("aria-hidden", "true");
    drawing.child(node("path").attr("d", strokes))
}

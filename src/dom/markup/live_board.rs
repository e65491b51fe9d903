//! The parts around a board in the dialog that takes moves. `DialogView` draws the tiles into it.

use crate::app::phrase::Text;
use crate::app::screens::Message;
use crate::app::screens::spoken::Spoken;
use crate::board::Direction::{self, Down, Left, Right, Up};
use crate::dom::browser::host::Host;
use crate::dom::markup::icons;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::words;
use crate::dom::play::view::announcement;

/// The order of a row of direction buttons.
pub const WAYS: [Direction; 4] = [Left, Up, Down, Right];

/// A screen reader describes the board by the element with the id `task`, if there is one, and by `keys`.
pub fn playable_board(keys: Text, overlay: Node, host: &Host) -> Node {
    let grid = node("div.board")
        .attr("role", "grid")
        .attr("tabindex", "0")
        .attr("aria-label", host.word(Text::BOARD))
        .attr("aria-describedby", "task board-keys");
    node("div.marked playable")
        .attr("role", "application")
        .attr("aria-label", host.word(Text::PLAY_AREA))
        .child(grid)
        .child(words("p", host, keys).attr("id", "board-keys").attr_if(true, "hidden"))
        .child(overlay)
}

pub fn direction_button(way: Direction, label: String, message: Message) -> Node {
    let button = node("button.way").attr("aria-label", label).attr("data-way", way.name());
    button.child(icons::icon("M20 12H4m7-7-7 7 7 7")).on_click(message)
}

/// The style sheet shows them only if the first screen's direction buttons are switched on.
pub fn direction_buttons(host: &Host, slide: fn(Direction) -> Message) -> Node {
    let button = |way| direction_button(way, host.word(Text::of_direction(way)), slide(way));
    node("div.ways").children(WAYS.map(button))
}

/// The board needs a live region of its own, because the first screen's is inert behind the dialog.
pub fn live_region(spoken: &Spoken, host: &Host) -> Node {
    let region = node("p").attr("aria-live", "polite").attr("aria-atomic", "true");
    node("div.unseen").child(region.text(announcement(&spoken.phrases, spoken.count, host)))
}

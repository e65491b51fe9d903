use crate::app::phrase::{Phrase, Text};
use crate::app::screens::Message;
use crate::app::screens::set_up::{Message as Edit, SetUp};
use crate::board::Tile;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{
    alert, as_tile, button, grid, main_button, report, size_choices, words,
};

/// Up to 4096. Larger tiles are typed.
const BRUSHES: u8 = 12;

pub fn view(set_up: &SetUp, host: &Host) -> Node {
    let size = set_up.start.board.size();
    let brushes = (1..=BRUSHES).filter_map(Tile::from_exponent).map(|tile| {
        as_tile(node("button.badge"), Some(tile))
            .attr("aria-pressed", (tile == set_up.brush).to_string())
            .on_click(Message::SetUp(Edit::Brush(tile)))
    });
    let field = node("textarea")
        .attr("rows", size.side().to_string())
        .attr("dir", "ltr")
        .attr("spellcheck", "false")
        .attr("value", &set_up.text)
        .attr_if(set_up.error.is_some(), "aria-invalid")
        .on_input(|text| Some(Message::SetUp(Edit::Type(text))));
    let text = node("label").child(words("span", host, Text::BOARD_TEXT)).child(field);
    let palette = node("fieldset")
        .child(words("legend", host, Text::BRUSH))
        .child(node("div.brushes").children(brushes));
    let found = set_up.start.score.map(|it| Phrase::new(Text::ORIGINAL_FOUND).number("count", it));
    let remark = set_up.error.as_ref().or(found.as_ref()).filter(|_| !set_up.was_refused);
    // While the player types there, the dialog keeps the field and its report in view.
    let typed = node("div")
        .attr_if(remark.is_some(), "data-remark")
        .child(text)
        .child(report(host, remark));
    let controls = node("div.sections")
        .child(palette)
        .child(actions(set_up, host))
        .child(size_choices(host, size, |size| Message::SetUp(Edit::Resize(size))))
        .child(typed);
    node("div.sections").child(node("div.beside").child(cells(set_up, host)).child(controls))
}

fn actions(set_up: &SetUp, host: &Host) -> Node {
    let main = match set_up.as_exponents {
        Some(_) => main_button(host, Text::USE_EXPONENTS, Message::SetUp(Edit::UseExponents)),
        None => main_button(host, Text::PLAY_POSITION, Message::SetUp(Edit::Play)),
    };
    let clear = button(host, Text::CLEAR, Message::SetUp(Edit::Clear));
    let refusal = set_up.error.as_ref().filter(|_| set_up.was_refused).map(|it| alert(host, it));
    node("div").child(node("div.actions").children([clear, main])).children(refusal)
}

fn cells(set_up: &SetUp, host: &Host) -> Node {
    let side = set_up.start.board.size().side();
    let cell = |row: usize, column: usize, tile: Option<Tile>| {
        let name = Phrase::new(Text::CELL)
            .text(
                "tile",
                tile.map_or_else(|| host.word(Text::GAP), |tile| tile.value().to_string()),
            )
            .number("row", row as u64 + 1)
            .number("column", column as u64 + 1);
        let button = as_tile(node("button.piece"), tile)
            .attr("aria-label", host.say(&name))
            .on_click(Message::SetUp(Edit::Tap(row * side + column)));
        node("div.slot").child(button)
    };
    let rows = set_up.start.board.rows().enumerate().map(|(row, tiles)| {
        node("div.row")
            .children(tiles.iter().enumerate().map(|(column, &tile)| cell(row, column, tile)))
    });
    grid("div.board", &set_up.start.board).children(rows)
}

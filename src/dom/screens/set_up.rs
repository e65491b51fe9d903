use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::Message;
use crate::app::screens::set_up::{Message as Edit, SetUp};
use crate::board::Tile;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::variant_picker::size_picker;
use crate::dom::markup::widgets::{
    Pick, alert, as_tile, bare_select, button, grid, main_button, report, words,
};

/// Each tile up to 131072, the largest that 4×4 can make, has a button of its own.
const BRUSHES: u8 = 17;
/// 2^30. A larger tile could not be read back from the text.
const LARGEST_BRUSH: u8 = 30;

pub fn view(set_up: &SetUp, play: &Play, host: &Host) -> Node {
    let size = set_up.start.board.size();
    let brushes = (1..=BRUSHES).filter_map(Tile::from_exponent).map(|tile| {
        as_tile(node("button.badge"), Some(tile))
            .attr("aria-pressed", (tile == set_up.brush).to_string())
            .on_click(Message::SetUp(Edit::Brush(tile)))
    });
    let field = node("textarea")
        .attr("rows", size.rows().to_string())
        .attr("dir", "ltr")
        .attr("spellcheck", "false")
        .attr("value", &set_up.text)
        .attr_if(set_up.error.is_some(), "aria-invalid")
        .on_input(|text| Some(Message::SetUp(Edit::Type(text))));
    let text = node("label").child(words("span", host, Text::BOARD_TEXT)).child(field);
    let palette = node("fieldset")
        .child(words("legend", host, Text::BRUSH))
        .child(node("div.brushes").children(brushes).child(larger_brushes(set_up.brush, host)));
    let found = set_up.start.score.map(|it| Phrase::new(Text::ORIGINAL_FOUND).number("count", it));
    let remark = set_up.error.as_ref().or(found.as_ref()).filter(|_| !set_up.was_refused);
    // While the player types there, the dialog keeps the field and its report in view.
    let typed = node("div")
        .attr_if(remark.is_some(), "data-remark")
        .child(text)
        .child(report(host, remark));
    let controls = node("div.sections")
        .child(palette)
        .child(actions(set_up, play, host))
        .child(size_picker(host, size, &|size| Message::SetUp(Edit::Resize(size))))
        .child(typed);
    node("div.sections").child(node("div.beside").child(cells(set_up, host)).child(controls))
}

/// The larger tiles are in a list, which lies unseen over the last button and takes its taps.
fn larger_brushes(brush: Tile, host: &Host) -> Node {
    let is_in_use = brush.exponent() > BRUSHES;
    let pick = |label, tile| Pick {
        label,
        is_chosen: tile == brush,
        message: Message::SetUp(Edit::Brush(tile)),
    };
    let larger = (BRUSHES + 1..=LARGEST_BRUSH).filter_map(Tile::from_exponent);
    // A list reports only a change, so it has to start on something other than its first tile.
    let none = pick("–".to_owned(), if is_in_use { Tile::TWO } else { brush });
    let picks = [none].into_iter().chain(larger.map(|tile| pick(tile.value().to_string(), tile)));
    let face = match is_in_use {
        true => as_tile(node("div.badge"), Some(brush)).attr("data-chosen", ""),
        false => node("div.badge").text("+"),
    };
    let list = bare_select(picks.collect()).attr("aria-label", host.word(Text::LARGER_TILE));
    node("div.larger-brushes").child(list).child(face.attr("aria-hidden", "true"))
}

fn actions(set_up: &SetUp, play: &Play, host: &Host) -> Node {
    let main = match set_up.as_exponents {
        Some(_) => main_button(host, Text::USE_EXPONENTS, Message::SetUp(Edit::UseExponents)),
        None => main_button(host, Text::PLAY_POSITION, Message::SetUp(Edit::Play)),
    };
    let clear = button(host, Text::CLEAR, Message::SetUp(Edit::Clear));
    let copy = button(
        host,
        Text::COPY_BOARD,
        Message::SetUp(Edit::Replace(*play.game().position().board())),
    );
    let refusal = set_up.error.as_ref().filter(|_| set_up.was_refused).map(|it| alert(host, it));
    let analyse = play.config.features.coach.then(|| button(host, Text::ANALYSE, Message::Analyse));
    let buttons = node("div.actions").children([clear, copy]).children(analyse).child(main);
    node("div").child(buttons).children(refusal)
}

fn cells(set_up: &SetUp, host: &Host) -> Node {
    let columns = set_up.start.board.size().columns();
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
            .on_click(Message::SetUp(Edit::Tap(row * columns + column)));
        node("div.slot").child(button)
    };
    let rows = set_up.start.board.rows().enumerate().map(|(row, tiles)| {
        node("div.row")
            .children(tiles.iter().enumerate().map(|(column, &tile)| cell(row, column, tile)))
    });
    grid("div.board", &set_up.start.board).children(rows)
}

//! The choice of a line's new tile, and the list of a game's lines.

use crate::app::phrase::{Phrase, Text};
use crate::app::screens::Message as ScreenMessage;
use crate::app::screens::analysis::line::{self, SavedLine};
use crate::app::screens::analysis::{Analysis, Message};
use crate::dom::browser::host::Host;
use crate::dom::markup::icons::icon;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{Pick, button, moves, select, words};
use crate::game::NewTile;
use crate::library::Library;

/// A line's button shows this many of its moves.
const LISTED_MOVES: usize = 6;

pub fn view(analysis: &Analysis, library: &Library, host: &Host) -> Node {
    let saved = line::of_game(&analysis.copy.game, library);
    let list = match saved.is_empty() {
        true => words("p.note", host, Text::LINES_ABOUT),
        false => node("ul.lines").children(saved.iter().rev().map(|it| entry(it, analysis, host))),
    };
    node("div.sections")
        .children(new_tile(analysis, host).map(|it| it.key("tile")))
        .child(words("h3", host, Text::LINES).key("heading"))
        .child(list.key("list"))
}

fn new_tile(analysis: &Analysis, host: &Host) -> Option<Node> {
    let (board, last) = analysis.line.as_ref()?.last_move()?;
    let pick = |tile: NewTile| {
        let (row, column) = board.size().place_of(tile.cell());
        let name = Phrase::new(Text::CELL).text("tile", tile.tile().value().to_string());
        Pick {
            label: host
                .say(&name.number("row", row as u64 + 1).number("column", column as u64 + 1)),
            is_chosen: Some(tile) == last.given,
            message: ScreenMessage::Analysis(Message::ChangeTile(Some(tile))),
        }
    };
    let tiles = line::possible_tiles(&board, analysis.shown().rules(), last.direction);
    let controls = [
        select(host, Text::NEW_TILE, tiles.into_iter().map(pick).collect()),
        button(host, Text::DEAL_AGAIN, Message::ChangeTile(None)),
        words("p.note", host, Text::NEW_TILE_ABOUT),
    ];
    last.given.map(|_| node("div.new-tile").children(controls))
}

fn entry(saved: &SavedLine, analysis: &Analysis, host: &Host) -> Node {
    let all = saved.record.moves();
    let arrows =
        all.iter().take(LISTED_MOVES).map(|each| ['←', '→', '↑', '↓'][each.direction as usize]);
    let arrows: String = arrows.chain((all.len() > LISTED_MOVES).then_some('…')).collect();
    let from = host.say(&Phrase::new(Text::LINE_FROM).number("turn", saved.from + 1));
    let open = node("button")
        .attr_if(analysis.line.as_ref().is_some_and(|line| line.name == saved.name), "aria-current")
        .child(node("span").text(&from))
        .child(node("span").attr("dir", "ltr").text(&arrows))
        .child(node("small").text(moves(host, all.len() as u64)))
        .on_click(Message::OpenLine(saved.name.to_owned()));
    let delete = if analysis.line_to_delete.as_deref() == Some(saved.name) {
        words("button", host, Text::DELETE_FOR_GOOD).attr("class", "danger")
    } else {
        let label = format!("{}: {from} {arrows}", host.word(Text::DELETE));
        node("button").attr("aria-label", label).child(icon("M6 6l12 12M18 6 6 18"))
    };
    let delete = delete.on_click(Message::DeleteLine(saved.name.to_owned()));
    node("li").key(saved.name).child(open).child(delete)
}

//! The board, with the coach's arrows and the cells that a line's new tile can be moved to.

use game_2048_coach::hint::Hint;

use crate::app::phrase::Text;
use crate::app::screens::analysis::{Analysis, Message, line};
use crate::board::Tile;
use crate::dom::browser::host::Host;
use crate::dom::markup::advice::{arrow, on_cell, overlay};
use crate::dom::markup::live_board::playable_board;
use crate::dom::markup::tree::{Node, node};
use crate::game::NewTile;

/// `ringed` has a bit for each cell that the comment is about.
pub fn view(analysis: &Analysis, hint: Option<Hint>, ringed: u64, host: &Host) -> Node {
    if !analysis.has_coach {
        let board =
            node("div.board").attr("role", "grid").attr("aria-label", host.word(Text::BOARD));
        return node("div.marked").child(board);
    }
    // Marks would only flicker while the game plays.
    let is_still = !analysis.playback.is_playing();
    let marks = tile_places(analysis).into_iter().chain(arrows(analysis, hint, host));
    let marks =
        overlay(analysis.board(), if is_still { ringed } else { 0 }, marks.filter(|_| is_still));
    playable_board(Text::ANALYSIS_KEYS, marks, host)
}

/// The best move, and the game's if that is another. A tap tries the one, and steps on by the other.
fn arrows(analysis: &Analysis, hint: Option<Hint>, host: &Host) -> Vec<Node> {
    let best = hint.and_then(|hint| hint.best());
    let played = analysis.copy.game.next_move().filter(|_| analysis.line.is_none());
    let step_on = || Message::Seek(analysis.copy.game.position().turn() + 1);
    let best_arrow = best.map(|way| {
        let message = if best == played { step_on() } else { Message::Try(way) };
        // In a line, the words are about the move that led here, and the arrow is about the next.
        let label = if analysis.line.is_some() { Text::BEST_NEXT } else { Text::GRADE_BEST };
        arrow("button", host, way, label)
            .attr("data-grade", Text::GRADE_BEST.key())
            .on_click(message)
    });
    let is_mistake = analysis.step().is_some_and(|step| step.verdict.is_mistake());
    let played_arrow = played.filter(|_| played != best).map(|way| {
        arrow("button", host, way, Text::GRADE_PLAYED)
            .attr_if(is_mistake, "data-mistake")
            .on_click(step_on())
    });
    // Keys and screen readers have the buttons beside the board for this.
    best_arrow.into_iter().chain(played_arrow).map(|arrow| arrow.attr("tabindex", "-1")).collect()
}

/// A tap on a free cell moves the new tile there, and a tap on the tile changes its value. Keys and
/// screen readers have the list of new tiles for this.
fn tile_places(analysis: &Analysis) -> Vec<Node> {
    let Some((board, last)) = analysis.line.as_ref().and_then(|line| line.last_move()) else {
        return Vec::new();
    };
    let Some(new) = last.given else { return Vec::new() };
    let tiles = line::possible_tiles(&board, analysis.shown().rules(), last.direction).into_iter();
    let other_value = if new.tile() == Tile::TWO { Tile::FOUR } else { Tile::TWO };
    let on_offer = tiles
        .filter(|it| it.tile() == if it.cell() == new.cell() { other_value } else { new.tile() });
    let place = |tile: NewTile| {
        on_cell("button.tile-place", &board, tile.cell())
            .attr("tabindex", "-1")
            .attr_if(tile.cell() == new.cell(), "data-new")
            .on_click(Message::ChangeTile(Some(tile)))
    };
    on_offer.map(place).collect()
}

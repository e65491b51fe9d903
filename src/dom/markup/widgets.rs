//! The parts that several screens share.

use crate::app::input::buttons::Button;
use crate::app::links::Sendable;
use crate::app::message::Message as AnyMessage;
use crate::app::phrase::{Phrase, Text};
use crate::app::screens::{Message, share};
use crate::board::{Board, Tile};
use crate::dom::browser::host::Host;
use crate::dom::markup::shape::shape;
use crate::dom::markup::tree::{Node, node};
use crate::game::Variant;

/// An element that holds one translated text.
pub fn words(selector: &'static str, host: &Host, key: Text) -> Node {
    node(selector).text(host.word(key))
}

pub fn button(host: &Host, key: Text, message: impl Into<AnyMessage>) -> Node {
    words("button", host, key).on_click(message)
}

pub fn main_button(host: &Host, key: Text, message: impl Into<AnyMessage>) -> Node {
    button(host, key, message).attr("class", "primary")
}

/// A button that sends one of the first screen's commands.
pub fn frame_button(host: &Host, button: Button) -> Node {
    words("button", host, button.label()).attr("data-action", button.action())
}

/// How the last action went. It stays in place when empty, so that a screen reader hears it fill.
pub fn report(host: &Host, phrase: Option<&Phrase>) -> Node {
    announcement("status", phrase.map(|phrase| host.say(phrase)).unwrap_or_default())
}

/// A report that appears together with its words. A screen reader announces that only for an alert.
pub fn alert(host: &Host, phrase: &Phrase) -> Node {
    announcement("alert", host.say(phrase))
}

fn announcement(role: &'static str, text: String) -> Node {
    node("p.report").attr("role", role).text(text)
}

pub fn points(host: &Host, score: u64) -> String {
    host.say(&Phrase::new(Text::FINAL_SCORE).number("count", score))
}

pub fn moves(host: &Host, count: u64) -> String {
    host.say(&Phrase::new(Text::MOVES).number("count", count))
}

/// A time as a stopwatch shows it, such as `1:05`.
pub fn duration(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn variant_name(host: &Host, variant: Variant) -> String {
    host.say(&Phrase::of_variant(variant))
}

pub fn number(host: &Host, value: u64) -> String {
    host.say(&Phrase::new(Text::NUMBER).number("count", value))
}

pub fn percentage(host: &Host, percent: u64) -> String {
    host.say(&Phrase::new(Text::PERCENT).number("count", percent))
}

/// One radio button among `choices`.
pub struct Choice {
    pub label: String,
    /// Goes under the label.
    pub about: Option<Node>,
    pub is_chosen: bool,
    pub message: Message,
}

pub fn choices(host: &Host, key: Text, options: impl Iterator<Item = Choice>) -> Node {
    let labels = options.map(|Choice { label, about, is_chosen, message }| {
        let input = node("input").attr("type", "radio").attr("name", key.key()).checked(is_chosen);
        node("label")
            .child(input.on_input(move |_| Some(message.clone())))
            .child(node("span").text(label))
            .children(about)
    });
    let group = node("div.choices").attr("data-of", key.key());
    node("fieldset").child(words("legend", host, key)).child(group.children(labels))
}

pub fn switch(host: &Host, label: Text, is_on: bool, toggle: Message) -> Node {
    let input = node("input").attr("type", "checkbox").attr("role", "switch").checked(is_on);
    node("label.switch")
        .child(words("span", host, label))
        .child(input.on_input(move |_| Some(toggle.clone())))
}

/// One option of a [`select`].
pub struct Pick {
    pub label: String,
    pub is_chosen: bool,
    pub message: Message,
}

/// A labelled list that drops down. It takes less room than [`choices`].
pub fn select(host: &Host, key: Text, picks: Vec<Pick>) -> Node {
    node("label").child(words("span", host, key)).child(bare_select(picks))
}

/// The list of a [`select`], without its label.
pub fn bare_select(picks: Vec<Pick>) -> Node {
    let chosen = picks.iter().position(|pick| pick.is_chosen).unwrap_or(0);
    let option = |(index, pick): (usize, &Pick)| {
        node("option").attr("value", index.to_string()).text(&pick.label)
    };
    let list = node("select").children(picks.iter().enumerate().map(option));
    let pick = move |index: String| Some(picks.get(index.parse::<usize>().ok()?)?.message.clone());
    list.attr("value", chosen.to_string()).on_input(pick)
}

/// Two runs of sections, which stand side by side where there is room.
pub fn columns(
    first: impl IntoIterator<Item = Node>,
    second: impl IntoIterator<Item = Node>,
) -> Node {
    let halves = [node("div.sections").children(first), node("div.sections").children(second)];
    node("div.columns").children(halves)
}

/// Gives a node the look of a tile.
pub fn as_tile(node: Node, tile: Option<Tile>) -> Node {
    let value = tile.map_or(0, Tile::value).to_string();
    let text = if tile.is_some() { value.clone() } else { String::new() };
    node.attr("--digits", value.len().to_string()).attr("data-val", value).text(text)
}

/// A thumbnail of a board. It has only colours, because no number could be read at this size.
pub fn small_board(board: &Board) -> Node {
    let cell =
        |&tile: &Option<Tile>| node("i").attr("data-val", tile.map_or(0, Tile::value).to_string());
    grid("div.small-board", board)
        .attr("aria-hidden", "true")
        .children(board.cells().iter().map(cell))
}

/// A board to look at, with its numbers.
pub fn still_board(board: &Board, host: &Host) -> Node {
    let cell = |&tile: &Option<Tile>| {
        let piece = as_tile(node("div.piece"), tile).attr("role", "cell");
        let name = |piece: Node| piece.attr("aria-label", host.word(Text::GAP));
        node("div.slot").child(if tile.is_some() { piece } else { name(piece) })
    };
    let row = |tiles: &[_]| node("div.row").attr("role", "row").children(tiles.iter().map(cell));
    grid("div.board", board)
        .attr("role", "table")
        .attr("aria-label", host.word(Text::BOARD))
        .children(board.rows().map(row))
}

/// An element that is laid out in the rows and columns of `board`.
pub fn grid(selector: &'static str, board: &Board) -> Node {
    let variables = shape(board.size()).into_iter();
    variables.fold(node(selector), |node, (name, count)| node.attr(name, count.to_string()))
}

/// `value` is a `dd`.
pub fn figure(host: &Host, name: Text, value: Node) -> Node {
    node("div").child(words("dt", host, name)).child(value)
}

/// Labelled figures, side by side.
pub fn figures(host: &Host, figures: &[(Text, u64)]) -> Node {
    node("dl.figures").attr_if(figures.len() == 3, "data-three").children(
        figures.iter().map(|&(key, value)| figure(host, key, node("dd").text(number(host, value)))),
    )
}

pub fn help_note(host: &Host, is_helped: bool) -> String {
    host.word(if is_helped { Text::WITH_HELP } else { Text::WITHOUT_HELP })
}

/// A read-only field from which the player can copy a text by hand.
pub fn selectable(host: &Host, key: Text, text: String) -> Node {
    let is_one_line = !text.contains('\n');
    let field = if is_one_line { node("input") } else { node("textarea").attr("rows", "7") };
    let field =
        field.attr_if(true, "readonly").attr("dir", if is_one_line { "ltr" } else { "auto" });
    node("label").child(words("span", host, key)).child(field.attr("value", text))
}

/// A field named `label` that holds `text`, and a button named `action` that sends it.
pub fn text_to_send(host: &Host, label: Text, action: Text, text: String) -> Node {
    let send = Message::Share(share::Message::Send(Sendable {
        text: text.clone(),
        caption: String::new(),
    }));
    let parts = [selectable(host, label, text), button(host, action, send)];
    node("div.shareable").children(parts)
}

/// Keeps raw addresses out of sight until they are asked for.
pub fn folded(host: &Host, fields: impl IntoIterator<Item = Node>) -> Node {
    let fields = node("div.sections").children(fields);
    node("details").child(words("summary", host, Text::SHOW_AS_TEXT)).child(fields)
}

pub fn progress(host: &Host, key: Text, done: u64, total: u64) -> Node {
    let bar = node("progress").attr("aria-label", host.word(key));
    bar.attr("max", total.to_string()).attr("value", done.to_string())
}

//! The parts that several screens share.

use crate::app::menu::Message;
use crate::app::menu::links::Sendable;
use crate::app::options::sizes;
use crate::app::phrase::{Phrase, RulesTexts, Text};
use crate::board::{Direction, Size, Tile};
use crate::dom::host::Host;
use crate::dom::tree::{Node, node};
use crate::game::{Marks, Rules, Variant};
use crate::size_tricks::{decimal, has};

pub fn words(selector: &'static str, host: &Host, key: Text) -> Node {
    node(selector).text(host.word(key))
}

pub fn button(host: &Host, key: Text, message: Message) -> Node {
    words("button", host, key).on_click(message)
}

pub fn main_button(host: &Host, key: Text, message: Message) -> Node {
    button(host, key, message).with("class", "primary")
}

/// How the last action went. It stays in place when empty, so that a screen reader hears it fill.
pub fn report(host: &Host, phrase: Option<&Phrase>) -> Node {
    let text = phrase.map(|phrase| host.say(phrase)).unwrap_or_default();
    node("p.report").with("role", "status").text(text)
}

pub fn points(host: &Host, score: u64) -> String {
    host.say(&Phrase::new(Text::FINAL_SCORE).number("count", score))
}

pub fn moves(host: &Host, count: u64) -> String {
    host.say(&Phrase::new(Text::MOVES).number("count", count))
}

/// As a stopwatch shows it.
pub fn duration(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// For the player's final score against a friend's.
pub fn variant_name(host: &Host, variant: Variant) -> String {
    format!("{} {}", size_name(variant.size), host.word(RulesTexts::of(variant.rules).name))
}

pub fn number(host: &Host, value: u64) -> String {
    host.say(&Phrase::new(Text::NUMBER).number("count", value))
}

/// One radio button among `choices`.
pub struct Choice {
    pub label: String,
    pub about: Option<String>,
    pub is_chosen: bool,
    pub message: Message,
}

pub fn choices(host: &Host, key: Text, options: impl Iterator<Item = Choice>) -> Node {
    let labels = options.map(|Choice { label, about, is_chosen, message }| {
        let input = node("input").with("type", "radio").with("name", key.key()).checked(is_chosen);
        node("label")
            .child(input.on_input(move |_| Some(message.clone())))
            .child(node("span").text(label))
            .children(about.map(|about| node("small").text(about)))
    });
    node("fieldset").child(words("legend", host, key)).child(node("div.choices").children(labels))
}

fn size_name(size: Size) -> String {
    format!("{0}×{0}", size.side())
}

pub fn size_choices(host: &Host, chosen: Size, message: impl Fn(Size) -> Message) -> Node {
    let options = sizes().map(|size| Choice {
        label: size_name(size),
        about: None,
        is_chosen: size == chosen,
        message: message(size),
    });
    choices(host, Text::SIZE, options)
}

pub fn variant_choices(host: &Host, chosen: Variant, explained: bool) -> [Node; 2] {
    let rules = Rules::ALL.into_iter().map(|rules| Choice {
        label: host.word(RulesTexts::of(rules).name),
        about: explained.then(|| host.word(RulesTexts::of(rules).about)),
        is_chosen: rules == chosen.rules,
        message: Message::Choose(Variant { rules, ..chosen }),
    });
    let sizes = size_choices(host, chosen.size, |size| Message::Choose(Variant { size, ..chosen }));
    [sizes, choices(host, Text::RULES, rules)]
}

/// Gives a node the look of a tile.
pub fn as_tile(node: Node, tile: Option<Tile>) -> Node {
    let value = decimal(tile.map_or(0, Tile::value));
    let text = if tile.is_some() { value.clone() } else { String::new() };
    node.with("--digits", decimal(value.len() as u64)).with("data-val", value).text(text)
}

/// Labelled figures, side by side.
pub fn figures(host: &Host, figures: &[(Text, u64)]) -> Node {
    node("dl.figures").when(figures.len() == 3, "data-three").children(figures.iter().map(
        |&(key, value)| {
            node("div").child(words("dt", host, key)).child(node("dd").text(number(host, value)))
        },
    ))
}

pub fn help_note(host: &Host, marks: Marks) -> String {
    host.word(if marks.help().next().is_some() { Text::WITH_HELP } else { Text::WITHOUT_HELP })
}

/// A text to send somewhere. It stays selectable, for where sharing and copying are refused.
pub fn shareable(host: &Host, key: Text, text: String) -> Node {
    let sendable = Sendable { text: text.clone(), caption: String::new() };
    shareable_by(host, key, text, button(host, Text::SEND, Message::Share(sendable)))
}

pub fn shareable_by(host: &Host, key: Text, text: String, send: Node) -> Node {
    let is_link = !has(&text, b'\n');
    let field = if is_link { node("input") } else { node("textarea").with("rows", "7") };
    let field = field.when(true, "readonly").with("dir", if is_link { "ltr" } else { "auto" });
    node("div.shareable")
        .with("role", "group")
        .with("aria-label", host.word(key))
        .child(node("label").child(words("span", host, key)).child(field.with("value", text)))
        .child(send)
}

pub fn progress(host: &Host, key: Text, done: u64, total: u64) -> Node {
    let bar = node("progress").with("aria-label", host.word(key));
    bar.with("max", decimal(total)).with("value", decimal(done))
}

/// An arrow at a board's edge, with a word for how good that way is.
pub fn arrow(tag: &'static str, host: &Host, direction: Direction, grade: Text) -> Node {
    words(tag, host, grade)
        .with("class", "arrow")
        .with("data-way", direction.name())
        .with("data-grade", grade.key())
}

/// Lays arrows over a board. Those at its sides lie between two rows, clear of the numbers.
pub fn arrows(size: Size, arrows: impl IntoIterator<Item = Node>) -> Node {
    let between_rows = size.side() / 2 * 100 / size.side();
    let layer = node("div.arrows").with("aria-hidden", "true");
    layer.with("--between-rows", format!("{between_rows}%")).children(arrows)
}

//! The controls that choose the size of a board, and the rules.

use super::tree::{Node, node};
use super::widgets::{Choice, Pick, choices, select, words};
use crate::app::phrase::{RulesTexts, Text};
use crate::app::screens::Message;
use crate::board::Size;
use crate::dom::browser::host::Host;
use crate::game::{Rules, Variant};

/// The rows and columns of the boards that are played most. Any other is one step further.
const POPULAR: [(usize, usize); 5] = [(4, 4), (3, 3), (3, 4), (2, 4), (5, 5)];

pub fn size_picker(host: &Host, chosen: Size, choose: &dyn Fn(Size) -> Message) -> Node {
    let popular = POPULAR.into_iter().filter_map(|(rows, columns)| Size::rectangle(rows, columns));
    let buttons = popular.map(|size| Choice {
        label: format!("{}×{}", size.rows(), size.columns()),
        about: None,
        is_chosen: size == chosen,
        message: choose(size),
    });
    let list = |name, resized: &dyn Fn(usize) -> Option<Size>| {
        let pick = |side: usize| {
            let size = resized(side)?;
            Some(Pick { label: side.to_string(), is_chosen: size == chosen, message: choose(size) })
        };
        select(host, name, Size::SIDES.filter_map(pick).collect())
    };
    let lists = node("div.sides-of-board").children([
        list(Text::ROWS, &|rows| Size::rectangle(rows, chosen.columns())),
        list(Text::COLUMNS, &|columns| Size::rectangle(chosen.rows(), columns)),
    ]);
    let others = node("details")
        .attr_if(!POPULAR.contains(&(chosen.rows(), chosen.columns())), "open")
        .child(words("summary", host, Text::OTHER_SIZES))
        .child(lists);
    node("div.size-picker").child(choices(host, Text::SIZE, buttons)).child(others)
}

/// With `is_explained`, each rule set has a line about it.
pub fn variant_picker(
    host: &Host,
    chosen: Variant,
    is_explained: bool,
    choose: &dyn Fn(Variant) -> Message,
) -> [Node; 2] {
    let rules = Rules::ALL.into_iter().map(|rules| Choice {
        label: host.word(RulesTexts::of(rules).name),
        about: is_explained.then(|| words("small", host, RulesTexts::of(rules).about)),
        is_chosen: rules == chosen.rules,
        message: choose(Variant { rules, ..chosen }),
    });
    let sizes = size_picker(host, chosen.size, &|size| choose(Variant { size, ..chosen }));
    [sizes, choices(host, Text::RULES, rules)]
}

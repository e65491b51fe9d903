//! The controls that filter and sort History.

use crate::app::phrase::Text;
use crate::app::screens::{Message, history};
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{Pick, select, variant_name, words};
use crate::library::{Kind, Library, Order, Query};

const KINDS: [(Option<Kind>, Text); 7] = [
    (None, Text::ALL),
    (Some(Kind::Own), Text::OWN_GAMES),
    (Some(Kind::Daily), Text::DAILY),
    (Some(Kind::Challenge), Text::CHALLENGE),
    (Some(Kind::Contest), Text::CONTEST),
    (Some(Kind::Practice), Text::PRACTICE),
    (Some(Kind::Elsewhere), Text::ELSEWHERE),
];

const ORDERS: [(Order, Text); 3] = [
    (Order::Newest, Text::NEWEST),
    (Order::Oldest, Text::OLDEST),
    (Order::HighestScore, Text::HIGHEST_SCORE),
];

pub fn view(shown: Query, library: &Library, host: &Host) -> Node {
    let pick = |label, query| Pick { label, is_chosen: query == shown, message: search(query) };
    let mut boards = vec![pick(host.word(Text::ALL), Query { variant: None, ..shown })];
    let mut variants = library.listed_variants();
    // The last game on the chosen board may have been deleted since.
    variants.extend(shown.variant.filter(|chosen| !variants.contains(chosen)));
    variants.sort_by_cached_key(|it| {
        (it.rules as usize * 100 + it.size.rows() * 10 + it.size.columns()) as u64
    });
    for variant in variants {
        boards.push(pick(variant_name(host, variant), Query { variant: Some(variant), ..shown }));
    }
    let kinds = KINDS.map(|(kind, text)| pick(host.word(text), Query { kind, ..shown }));
    let orders = ORDERS.map(|(order, text)| pick(host.word(text), Query { order, ..shown }));
    let toggled = Query { only_starred: !shown.only_starred, ..shown };
    let starred =
        node("input").attr("type", "checkbox").attr("role", "switch").checked(shown.only_starred);
    let starred = starred.on_input(move |_| Some(search(toggled)));
    node("div.filters").children([
        select(host, Text::BOARD, boards),
        select(host, Text::KIND, kinds.into()),
        select(host, Text::SORT, orders.into()),
        node("label.switch").child(words("span", host, Text::ONLY_STARRED)).child(starred),
    ])
}

fn search(query: Query) -> Message {
    Message::History(history::Message::Search(query))
}

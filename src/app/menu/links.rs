//! The links that share a game. Where no page is known to open them, `site` is empty and there
//! are none.

use crate::game::{Game, Origin, Variant};

/// Longer links are cut short by too many chat programs and servers.
const LINK_LIMIT: usize = 8000;

/// A link to watch the game, unless it is too long for one.
pub fn replay(site: &str, record: &str) -> Option<String> {
    Some(format!("{site}#record={record}"))
        .filter(|link| !site.is_empty() && link.len() <= LINK_LIMIT)
}

/// A link to play the same start with the same tiles, unless that start has been folded away.
pub fn challenge(site: &str, game: &Game) -> Option<String> {
    let joint = if site.contains('?') { '&' } else { '?' };
    let mut link = format!("{site}{joint}seed={}", escape(game.seed().as_str()));
    let Variant { size, rules } = game.variant();
    if matches!(game.origin(), Origin::SetUp | Origin::Imported) {
        let start = Some(game.record().start).filter(|start| start.turn() == 0)?;
        link += &format!("&board={}", start.board());
    } else if size != Variant::DEFAULT.size {
        link += &format!("&size={}", size.side());
    }
    if rules != Variant::DEFAULT.rules {
        link += &format!("&rules={}", rules.name());
    }
    (!site.is_empty()).then_some(link)
}

fn escape(text: &str) -> String {
    let escape_byte = |byte: u8| match byte {
        b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'-' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    text.bytes().map(escape_byte).collect()
}

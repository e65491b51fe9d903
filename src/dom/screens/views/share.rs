use super::widgets::{button, shareable, words};
use crate::app::screens::{Context, Effect, Message, links};
use crate::dom::host::Host;
use crate::dom::screens::tree::Node;

/// Where sharing is left out, this is still the way to copy a game that cannot be saved.
pub fn view(context: &Context, host: &Host) -> Vec<Node> {
    let record = context.game.record().to_string();
    let mut nodes = Vec::new();
    match links::replay(&context.site, &record).filter(|_| context.share) {
        Some(link) => nodes.push(shareable(host, "replay-link", link, true)),
        None => {
            let has_links = context.share && !context.site.is_empty();
            nodes.extend(has_links.then(|| words("p", host, "too-long-for-link")));
            nodes.push(shareable(host, "record", record.clone(), true));
        }
    }
    let challenge = links::challenge(&context.site, &context.game).filter(|_| context.share);
    nodes.extend(challenge.map(|link| shareable(host, "challenge-link", link, true)));
    let name = format!("2048-game-{}.txt", context.game.position().score());
    nodes.push(button(host, "save-file", Message::Do(Effect::Download { name, text: record })));
    nodes
}

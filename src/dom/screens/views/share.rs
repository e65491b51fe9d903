use super::widgets::{as_tile, button, points, shareable, variant_name, words};
use crate::app::screens::daily::Daily;
use crate::app::screens::{Context, Effect, Message, links};
use crate::dom::host::Host;
use crate::dom::screens::tree::{Node, node};

/// Where sharing is left out, this is still the way to copy a game that cannot be saved.
pub fn view(daily: &Daily, context: &Context, host: &Host) -> Vec<Node> {
    let record = context.game.record().to_string();
    let mut nodes = vec![summary(context, host)];
    if let Some((_, head)) = &daily.first_attempt
        && context.share
        && head.tail.seed == *context.game.seed()
    {
        nodes.push(super::daily::result(head, daily.streak, context, host));
    }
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

fn summary(Context { game, .. }: &Context, host: &Host) -> Node {
    let position = game.position();
    let facts = node("p")
        .child(node("strong").text(points(host, position.score())))
        .child(node("small").text(variant_name(host, game.variant())));
    node("div.summary").child(as_tile(node("div.badge"), position.board().top_tile())).child(facts)
}

use super::Scene;
use crate::app::menu::daily::Daily;
use crate::app::menu::{Message, Subject, links};
use crate::app::phrase::Text;
use crate::dom::host::Host;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::{as_tile, button, points, shareable, variant_name, words};
use crate::game::{Game, Origin};

/// Where sharing is left out, this is still the way to copy a game that cannot be saved.
pub fn view(subject: Subject, scene: Scene) -> Vec<Node> {
    let Scene { model, host, .. } = scene;
    let Some(saved) = model.subject(subject) else { return Vec::new() };
    let (game, site) = (&saved.game, if model.config.share { scene.site } else { "" });
    let record = game.record().to_string();
    let mut nodes = vec![summary(game, host)];
    if model.config.share && game.origin() == Origin::Daily {
        let daily = Daily::new(&model.store, scene.today);
        let attempt = daily.first_attempt.filter(|(_, head)| head.tail.seed == *game.seed());
        nodes.extend(attempt.map(|(_, head)| super::daily::result(&head, daily.streak, scene)));
    }
    match links::replay(site, &record) {
        Some(link) => nodes.push(shareable(host, Text::REPLAY_LINK, link, true)),
        None => {
            nodes.extend((!site.is_empty()).then(|| words("p", host, Text::TOO_LONG_FOR_LINK)));
            nodes.push(shareable(host, Text::RECORD, record, true));
        }
    }
    let challenge = links::challenge(site, game);
    nodes.extend(challenge.map(|link| shareable(host, Text::CHALLENGE_LINK, link, true)));
    nodes.push(button(host, Text::SAVE_FILE, Message::SaveAsFile(subject)));
    nodes
}

fn summary(game: &Game, host: &Host) -> Node {
    let position = game.position();
    let facts = node("p")
        .child(node("strong").text(points(host, position.score())))
        .child(node("small").text(variant_name(host, game.variant())));
    node("div.summary").child(as_tile(node("div.badge"), position.board().top_tile())).child(facts)
}

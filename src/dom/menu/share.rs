use super::{Scene, challenge};
use crate::app::Date;
use crate::app::menu::daily::Results;
use crate::app::menu::{Message, Subject, links};
use crate::app::phrase::Text;
use crate::dom::host::Host;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::{as_tile, button, points, shareable, variant_name, words};
use crate::game::Game;
use crate::store::{Kind, SavedGame};

/// Where sharing is left out, this is still the way to copy a game that cannot be saved.
pub fn view(subject: Subject, saved: &SavedGame, scene: Scene) -> Vec<Node> {
    let Scene { model, host, .. } = scene;
    let (game, site) = (&saved.game, if model.config.share { scene.site } else { "" });
    let record = game.record().to_string();
    let mut nodes = vec![summary(game, host)];
    if model.config.share
        && saved.kind == Kind::Daily
        && let Some(day) = Date::of_daily_seed(game.seed())
    {
        nodes.extend(super::daily::result(&Results::new(&model.store), day, scene));
    }
    nodes.extend(challenge::offer(saved, Text::SEND_CHALLENGE, Text::CHALLENGE_CAPTION, scene));
    match links::replay(site, &record) {
        Some(link) => nodes.push(shareable(host, Text::REPLAY_LINK, link)),
        None => {
            nodes.extend((!site.is_empty()).then(|| words("p", host, Text::TOO_LONG_FOR_LINK)));
            nodes.push(shareable(host, Text::RECORD, record));
        }
    }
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

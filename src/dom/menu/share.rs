use super::{Scene, challenge};
use crate::app::Date;
use crate::app::menu::daily::Results;
use crate::app::menu::links::{self, Sendable};
use crate::app::menu::{Message, Subject};
use crate::app::phrase::Text;
use crate::dom::host::Host;
use crate::dom::tree::{Node, node};
use crate::dom::widgets::{
    button, folded, main_button, moves, points, selectable, still_board, variant_name, words,
};
use crate::game::Game;
use crate::store::{Kind, SavedGame};

/// Where sharing is left out, this is still the way to copy a game that cannot be saved.
pub fn view(subject: Subject, saved: &SavedGame, scene: Scene) -> Vec<Node> {
    let Scene { model, host, .. } = scene;
    let (game, site) = (&saved.game, if model.config.share { scene.site } else { "" });
    let record = game.record().to_string();
    let challenge = challenge::invitation(saved, Text::CHALLENGE_CAPTION, scene);
    let caption = challenge.as_ref().map(|it| it.caption.clone()).unwrap_or_default();
    let (name, label, text) = match links::replay(site, &record) {
        Some(link) => (Text::REPLAY_LINK, Text::SEND_REPLAY, link),
        None => (Text::RECORD, Text::SEND_RECORD, record),
    };

    let mut nodes = Vec::new();
    if model.config.share
        && saved.kind == Kind::Daily
        && let Some(day) = Date::of_daily_seed(game.seed())
    {
        nodes.extend(super::daily::result(&Results::new(&model.store), day, scene));
    }
    nodes.push(postcard(game, &caption, host));
    if let Some(challenge) = &challenge {
        nodes.push(main_button(host, Text::SEND_CHALLENGE, Message::Share(challenge.clone())));
        nodes.push(words("p.note", host, Text::CHALLENGE_ABOUT));
    }
    let picture =
        Message::SharePicture { name: format!("2048-{}.png", game.position().score()), caption };
    let sendable = Sendable { text: text.clone(), caption: String::new() };
    nodes.push(
        node("div.actions")
            .children(model.config.share.then(|| button(host, Text::SEND_PICTURE, picture)))
            .child(button(host, label, Message::Share(sendable)))
            .child(button(host, Text::SAVE_FILE, Message::SaveAsFile(subject))),
    );
    if name == Text::RECORD && !site.is_empty() {
        nodes.push(words("p.note", host, Text::TOO_LONG_FOR_LINK));
    }
    let challenge = challenge.map(|it| selectable(host, Text::CHALLENGE_LINK, it.text));
    nodes.push(folded(host, challenge.into_iter().chain([selectable(host, name, text)])));
    nodes
}

/// What the friend gets: the words that go with the link, and the picture as it is sent.
fn postcard(game: &Game, caption: &str, host: &Host) -> Node {
    let position = game.position();
    let facts = node("div")
        .child(node("strong").text(points(host, position.score())))
        .child(node("small").text(variant_name(host, game.variant())))
        .child(node("small").text(moves(host, position.turn())))
        .children((!caption.is_empty()).then(|| node("p").text(caption)));
    node("div.postcard").child(still_board(position.board(), host)).child(facts)
}

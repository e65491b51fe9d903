use super::scene::Scene;
use super::{challenge, daily};
use crate::app::date::Date;
use crate::app::links::{self, Sendable};
use crate::app::page::Subject;
use crate::app::phrase::Text;
use crate::app::screens::Message;
use crate::app::screens::daily::Results;
use crate::app::screens::share::Message as Action;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{
    button, folded, main_button, moves, points, selectable, still_board, variant_name, words,
};
use crate::game::{Game, vrs};
use crate::library::Kind;

/// Where sharing is left out, this is still the way to copy a game that cannot be saved.
pub fn view(subject: Subject, game: &Game, kind: Kind, scene: Scene) -> Vec<Node> {
    let Scene { play, host, .. } = scene;
    let may_share = play.config.features.share;
    let site = if may_share { scene.site } else { "" };
    let record = game.record();
    let challenge = challenge::invitation(game, kind, None, scene);
    let caption = challenge.as_ref().map(|it| it.caption.clone()).unwrap_or_default();
    let (name, label, text) = match links::replay(site, &record) {
        Some(link) => (Text::REPLAY_LINK, Text::SEND_REPLAY, link),
        None => (Text::RECORD, Text::SEND_RECORD, record.untimed().to_string()),
    };

    let mut nodes = Vec::new();
    if may_share
        && kind == Kind::Daily
        && let Some(day) = Date::of_daily_seed(game.seed())
    {
        nodes.extend(daily::result(&Results::new(&play.library), day, scene));
    }
    nodes.push(postcard(game, &caption, host));
    if let Some(challenge) = &challenge {
        let send = Message::Share(Action::Send(challenge.clone()));
        nodes.push(main_button(host, Text::SEND_CHALLENGE, send));
        nodes.push(words("p.note", host, Text::CHALLENGE_ABOUT));
    } else if game.has_given_tiles() && !site.is_empty() {
        nodes.push(words("p.note", host, Text::GIVEN_CHALLENGE));
    }
    let picture =
        Action::SendPicture { name: format!("2048-{}.png", game.position().score()), caption };
    let sendable = Sendable { text: text.clone(), caption: String::new() };
    let action = |label, action| button(host, label, Message::Share(action));
    let actions = node("div.actions")
        .children(may_share.then(|| action(Text::SEND_PICTURE, picture)))
        .child(action(label, Action::Send(sendable)))
        .child(action(Text::SAVE_FILE, Action::SaveAsFile(subject)))
        .children(vrs::can_write(game).then(|| action(Text::SAVE_VRS, Action::SaveAsVrs(subject))));
    nodes.push(actions);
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

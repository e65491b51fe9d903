//! Sending a game. The main action is a challenge, and the other ways are folded away.

use super::invitation::Invitation;
use super::main_menu::server_page;
use super::scene::Scene;
use crate::app::links::{self, Sendable};
use crate::app::page::Subject;
use crate::app::phrase::Text;
use crate::app::screens::Message;
use crate::app::screens::share::Message as Action;
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{
    button, columns, main_button, moves, points, selectable, still_board, variant_name, words,
};
use crate::game::{Game, vrs};
use crate::library::Kind;

/// Where sharing is left out, this is still the way to copy a game that cannot be saved.
pub fn view(subject: Subject, game: &Game, kind: Kind, scene: Scene) -> Vec<Node> {
    let Scene { play, host, .. } = scene;
    let may_share = play.config.features.share;
    let site = if may_share { scene.site } else { "" };
    let invitation = Invitation::new(game, kind, None, scene);
    let caption = invitation.as_ref().map(|it| it.sendable.caption.clone()).unwrap_or_default();
    let record = game.record();
    let (field, send, text) = match links::replay(site, &record) {
        Some(link) => (Text::REPLAY_LINK, Text::SEND_REPLAY, link),
        None => (Text::RECORD, Text::SEND_RECORD, record.untimed().to_string()),
    };

    let name = format!("2048-{}.png", game.position().score());
    let ways = [
        may_share
            .then(|| (Text::SEND_PICTURE, Action::SendPicture { name, caption: caption.clone() })),
        Some((send, Action::Send(Sendable { text: text.clone(), caption: String::new() }))),
        Some((Text::SAVE_FILE, Action::SaveAsFile(subject))),
        vrs::can_write(game).then_some((Text::SAVE_VRS, Action::SaveAsVrs(subject))),
    ];
    let mut ways =
        ways.into_iter().flatten().map(|(label, action)| (label, Message::Share(action)));

    let mut main = Vec::new();
    if let Some(invitation) = &invitation {
        main.extend(invitation.form(Text::SEND_CHALLENGE, scene));
        main.push(words("p.note", host, Text::CHALLENGE_ABOUT));
    } else {
        // With no challenge to send, the first of the other ways is the main one.
        main.extend(ways.next().map(|(label, message)| main_button(host, label, message)));
        let is_given = game.has_given_tiles() && !site.is_empty();
        main.extend(is_given.then(|| words("p.note", host, Text::GIVEN_CHALLENGE)));
    }
    let qr_code = invitation.as_ref().and_then(|it| it.qr_code_button(scene));
    let race = play.can_start_race().then(|| server_page("race", Text::RACE_WITH_FRIEND, host));
    main.push(node("div.pages").children(qr_code).children(race));

    let is_too_long = field == Text::RECORD && !site.is_empty();
    let more = node("div.sections")
        .child(node("div.actions").children(ways.map(|(label, it)| button(host, label, it))))
        .children(is_too_long.then(|| words("p.note", host, Text::TOO_LONG_FOR_LINK)))
        .children(invitation.map(|it| selectable(host, Text::CHALLENGE_LINK, it.sendable.text)))
        .child(selectable(host, field, text));
    main.push(node("details").child(words("summary", host, Text::MORE_WAYS)).child(more));
    vec![columns([postcard(game, &caption, host)], main)]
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

//! The controls that send a challenge, or the answer to one: the sender's name, a link and a QR code.

use super::scene::Scene;
use crate::app::links::{Challenge, Sendable};
use crate::app::page::Page;
use crate::app::phrase::{Phrase, Text};
use crate::app::screens::{Message, share};
use crate::dom::markup::icons;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{main_button, words};
use crate::game::Game;
use crate::library::{Kind, PLAYER_NAME_LIMIT, player_name};

pub struct Invitation {
    pub sendable: Sendable,
    /// `None` if even the shortest link is too long for a QR code, as one with an edition may be.
    short_link: Option<String>,
}

impl Invitation {
    /// With `answers`, its link shows that game's player the result. `None` if there is no link.
    pub fn new(game: &Game, kind: Kind, answers: Option<&Game>, scene: Scene) -> Option<Self> {
        let Scene { play, host, site, .. } = scene;
        let from = &player_name(share::typed_name(&play.library));
        let challenge = Challenge { game, kind, from, answers };
        let link = challenge.link(site).filter(|_| play.config.features.share)?;
        let caption = match answers {
            Some(_) => Text::RESULT_CAPTION,
            None if game.position().score() == 0 => Text::INVITATION_CAPTION,
            None => Text::CHALLENGE_CAPTION,
        };
        let caption = Phrase::new(caption).text("game", host.word(Text::GAME));
        let caption = host.say(&caption.number("count", game.position().score()));
        Some(Self {
            sendable: Sendable { text: link, caption },
            short_link: challenge.short_link(site),
        })
    }

    /// The field for the name, and the page's main button.
    pub fn form(&self, label: Text, Scene { play, host, .. }: Scene) -> [Node; 2] {
        let field = node("input")
            .attr("type", "text")
            .attr("dir", "auto")
            .attr("autocomplete", "nickname")
            .attr("maxlength", PLAYER_NAME_LIMIT.to_string())
            .attr("value", share::typed_name(&play.library))
            .on_input(|name| Some(Message::Share(share::Message::Name(name))));
        let send = Message::Share(share::Message::Send(self.sendable.clone()));
        [
            node("label").child(words("span", host, Text::YOUR_NAME)).child(field),
            main_button(host, label, send),
        ]
    }

    pub fn qr_code_button(&self, Scene { host, .. }: Scene) -> Option<Node> {
        let show = Message::ShowQrCode(self.short_link.clone()?);
        let label = words("span", host, Text::SHOW_QR_CODE);
        Some(node("button.link").child(icons::of_page(Page::QrCode)).child(label).on_click(show))
    }
}

//! Sending a link, a text, a picture or a file.

use super::game_copy::GameCopy;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::links::Sendable;
use crate::app::page::Subject;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::game::vrs;
use crate::library::{Library, PLAYER_NAME_LIMIT};

const NAME_NOTE: &str = "player-name";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// The player has typed this as the name that goes with their challenges.
    Name(String),
    Send(Sendable),
    /// The device has no share sheet, so this went to the clipboard.
    Copied(Sendable),
    /// The clipboard refused it too.
    NotCopied,
    SendPicture {
        name: String,
        caption: String,
    },
    SaveAsFile(Subject),
    /// In the format of 2048verse.
    SaveAsVrs(Subject),
}

/// The player's name as they typed it. It may be empty.
pub fn typed_name(library: &Library) -> &str {
    library.note(NAME_NOTE)
}

/// Returns what to report to the player.
pub fn update(message: Message, play: &mut Play, cx: &mut Context) -> Option<Phrase> {
    let effect = match message {
        Message::Name(name) => {
            let name = name.chars().take(PLAYER_NAME_LIMIT).collect();
            play.library.set_note(NAME_NOTE, name, cx.world.now());
            return None;
        }
        Message::Send(sendable) => Effect::Share(sendable),
        Message::Copied(sendable) if sendable.is_link() => {
            return Some(Phrase::new(Text::LINK_COPIED));
        }
        Message::Copied(_) => return Some(Phrase::new(Text::COPIED)),
        Message::NotCopied => return Some(Phrase::new(Text::COPY_BY_HAND)),
        Message::SendPicture { name, caption } => Effect::SharePicture { name, caption },
        Message::SaveAsFile(subject) => {
            let game = GameCopy::of(subject, play)?.game;
            let name = format!("2048-game-{}.txt", game.position().score());
            Effect::Download { name, bytes: game.record().to_string().into_bytes() }
        }
        Message::SaveAsVrs(subject) => {
            let game = GameCopy::of(subject, play)?.game;
            let size = game.variant().size;
            let name =
                format!("2048-{}x{}-{}.vrs", size.rows(), size.columns(), game.position().score());
            Effect::Download { name, bytes: vrs::to_latin_1(&vrs::write(&game)?) }
        }
    };
    cx.effects.push(effect);
    None
}

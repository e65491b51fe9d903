//! What a key means in the analysis.

use super::message::Message;
use super::playback::Message::{Backward, Forward, PlayOrPause};
use super::state::Analysis;
use crate::app::input::command::Command;
use crate::app::input::keys::KeyPress;
use crate::app::play::Play;

/// What has the focus. A control keeps the keys that it has its own use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Board,
    Button,
    /// A slider or a radio button.
    Input,
    Elsewhere,
}

/// `None` leaves the key to the browser.
pub fn meaning(
    press: &KeyPress,
    focus: Focus,
    analysis: &Analysis,
    play: &Play,
) -> Option<Message> {
    let is_arrow = press.key.starts_with("Arrow");
    if is_arrow && (focus == Focus::Input || press.control || press.alt) {
        return None;
    }
    // The arrows step through a game, as in any player. They slide tiles where there is no
    // game to step through, and on a board that has the focus.
    let may_try = analysis.has_coach;
    let slides = focus == Focus::Board || analysis.judging.steps.is_empty();
    if is_arrow && !(slides && may_try) {
        return match press.key {
            "ArrowLeft" => Some(Message::Playback(Backward)),
            "ArrowRight" => Some(Message::Playback(Forward)),
            _ => None,
        };
    }
    match (press.meaning(play.config.features, play.settings()), press.shortcut(play.settings())) {
        (Some(Command::Move(way) | Command::KeepMoving(way)), _) => Some(Message::Try(way)),
        (Some(Command::Undo), _) => Some(Message::Playback(Backward)),
        (Some(Command::Redo), _) => Some(Message::Playback(Forward)),
        (Some(Command::Read(reading)), _) => Some(Message::Read(reading)),
        (_, Some(b'n')) => Some(Message::NextMistake),
        (_, Some(b'p')) => Some(Message::PreviousMistake),
        (_, Some(b'g')) => Some(Message::BackToGame),
        (_, Some(b'r')) => Some(Message::ChangeTile(None)),
        _ => (press.key == " " && focus != Focus::Button).then_some(Message::Playback(PlayOrPause)),
    }
}

//! What a key means.

use super::command::Command;
use crate::app::config::Features;
use crate::app::settings::{Settings, Switch};
use crate::app::speech::Reading;
use crate::board::Direction::{self, Down, Left, Right, Up};

/// The parts of a `KeyboardEvent` that matter.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'event> {
    /// The character that the key gives in the player's layout, or the key's name.
    pub key: &'event str,
    /// Where the key is, named as on a US keyboard.
    pub code: &'event str,
    /// Ctrl or Meta.
    pub control: bool,
    pub alt: bool,
    pub shift: bool,
    pub repeat: bool,
}

impl KeyPress<'_> {
    /// What the key asks for. `None` leaves it to the browser.
    pub fn meaning(&self, features: Features, settings: Settings) -> Option<Command> {
        if self.is_character() && !settings.is_on(Switch::LetterShortcuts) {
            return None;
        }
        self.command().filter(|command| match command {
            Command::Undo | Command::Redo => features.undo,
            Command::Hint => features.coach,
            _ => true,
        })
    }

    /// The key's letter, for a screen that has shortcuts of its own.
    pub fn shortcut(&self, settings: Settings) -> Option<u8> {
        let is_on = settings.is_on(Switch::LetterShortcuts);
        self.letter().filter(|_| is_on && !self.control && !self.alt)
    }

    fn command(&self) -> Option<Command> {
        let undo_or_redo = if self.shift { Command::Redo } else { Command::Undo };
        if self.control || self.alt {
            return (!self.alt && self.letter() == Some(b'z')).then_some(undo_or_redo);
        }
        match self.direction() {
            Some(direction) if self.repeat => Some(Command::KeepMoving(direction)),
            Some(direction) => Some(Command::Move(direction)),
            None if self.letter() == Some(b'u') => Some(undo_or_redo),
            None if self.letter() == Some(b't') => Some(Command::Hint),
            None => self.reading().map(Command::Read),
        }
    }

    /// Whether it types a character. Dictation and screen readers send such keys too, which is
    /// why a setting can switch these shortcuts off.
    fn is_character(&self) -> bool {
        !self.control && !self.key.starts_with("Arrow") && !self.code.starts_with("Numpad")
    }

    fn reading(&self) -> Option<Reading> {
        match (self.code.as_bytes().strip_prefix(b"Digit"), self.letter()) {
            (Some(&[digit @ b'1'..=b'8']), _) => {
                let line = usize::from(digit - b'1');
                Some(if self.shift { Reading::Column(line) } else { Reading::Row(line) })
            }
            (_, Some(b'b')) => Some(Reading::Board),
            (_, Some(b'i')) => Some(Reading::Score),
            _ => None,
        }
    }

    fn direction(&self) -> Option<Direction> {
        let by_position = match self.code {
            "KeyA" | "Numpad4" => Some(Left),
            "KeyD" | "Numpad6" => Some(Right),
            "KeyW" | "Numpad8" => Some(Up),
            "KeyS" | "Numpad2" => Some(Down),
            _ => None,
        };
        by_position.or(match (self.key, self.letter()) {
            ("ArrowLeft", _) | (_, Some(b'a' | b'h')) => Some(Left),
            ("ArrowRight", _) | (_, Some(b'd' | b'l')) => Some(Right),
            ("ArrowUp", _) | (_, Some(b'w' | b'k')) => Some(Up),
            ("ArrowDown", _) | (_, Some(b's' | b'j')) => Some(Down),
            _ => None,
        })
    }

    /// The key's Latin letter in lower case. A key that types another script counts as the letter
    /// that a US keyboard has in its place.
    fn letter(&self) -> Option<u8> {
        match (self.key.as_bytes(), self.code.as_bytes()) {
            ([typed], _) => Some(typed.to_ascii_lowercase()),
            (_, [b'K', b'e', b'y', place]) if !self.key.is_ascii() => {
                Some(place.to_ascii_lowercase())
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press<'a>(key: &'a str, code: &'a str) -> KeyPress<'a> {
        KeyPress { key, code, ..KeyPress::default() }
    }

    #[test]
    fn every_layout_moves() {
        for (key, code, direction) in [
            ("ArrowLeft", "ArrowLeft", Left),
            ("2", "Numpad2", Down),
            ("W", "KeyW", Up),
            ("l", "KeyL", Right),
            ("z", "KeyW", Up),
            ("w", "KeyZ", Up),
            ("ц", "KeyW", Up),
            ("р", "KeyH", Left),
            ("h", "KeyJ", Left),
            ("s", "KeyD", Right),
            ("u", "KeyA", Left),
        ] {
            assert_eq!(press(key, code).command(), Some(Command::Move(direction)), "{key} {code}");
        }
    }

    #[test]
    fn other_keys_are_left_to_the_browser() {
        for stray in [
            press(" ", "Space"),
            press("Enter", "Enter"),
            press("9", "Digit9"),
            press("Dead", "KeyU"),
            KeyPress { control: true, ..press("s", "KeyS") },
            KeyPress { control: true, ..press("u", "KeyU") },
            KeyPress { alt: true, ..press("ArrowLeft", "ArrowLeft") },
            KeyPress { control: true, alt: true, ..press("z", "KeyZ") },
        ] {
            assert_eq!(stray.command(), None, "{stray:?}");
        }
    }

    #[test]
    fn undo_and_redo_follow_the_letter() {
        for undo in [
            press("u", "KeyU"),
            press("U", "KeyU"),
            press("г", "KeyU"),
            KeyPress { control: true, ..press("z", "KeyW") },
            KeyPress { control: true, ..press("я", "KeyZ") },
        ] {
            assert_eq!(undo.command(), Some(Command::Undo), "{undo:?}");
            assert_eq!(KeyPress { shift: true, ..undo }.command(), Some(Command::Redo));
        }
    }
}

//! A text that holds one of this game's own records or links, or a save of the original 2048.

use crate::app::context::Context;
use crate::app::links::{self, ANSWER_TO, Side};
use crate::app::options;
use crate::app::phrase::Phrase;
use crate::app::play::{Friend, Play};
use crate::app::screens::set_up::Start;
use crate::app::screens::starting;
use crate::game::{Game, Record, RecordError, vrs};
use crate::library::ImportError;

/// Puts the text's game on the board, or starts the race that it invites to.
pub fn open(text: &str, play: &mut Play, cx: &mut Context) -> Result<(), Phrase> {
    if let Some(start) = Start::of_original(text, cx.world) {
        starting::play_position(start?, play, cx);
    } else if text.contains("challenge=") {
        let sent = text.split_once(ANSWER_TO).and_then(|(_, side)| Side::read(side));
        let friend = Friend { game: options::rival(find(text)?)?, name: links::sender(text) };
        starting::open_challenge(friend, sent, play, cx);
    } else {
        starting::open_record(find(text)?, play, cx);
    }
    Ok(())
}

/// Replays the record in a text.
pub fn find(text: &str) -> Result<Game, Phrase> {
    // Every record starts with an A, alone or after the `=` in a link.
    let looks_like_record = text.contains("=A") || text.trim_start().starts_with('A');
    match Record::find(text) {
        Ok(record) => Ok(record.replay()?),
        Err(error) if looks_like_record || vrs::is_in(text) || error == RecordError::Several => {
            Err(error.into())
        }
        Err(_) => Err(ImportError::NotAnExport.into()),
    }
}

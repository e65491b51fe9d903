use super::entry::Entry;
use super::header::USUAL_TAG;
use crate::board::Direction;
use crate::game::moves::NewTile;
use crate::game::position::{Position, Turn};
use crate::game::rules::Rules;
use crate::game::timeline::Game;

/// Whether [`write()`] gives a text: the game is classic, and began with two tiles that were dealt or given.
pub fn can_write(game: &Game) -> bool {
    opening(game).is_some()
}

/// The game up to its cursor, as a replay. Save it through [`to_latin_1`].
pub fn write(game: &Game) -> Option<String> {
    let size = game.variant().size;
    let mut text = format!("{}x{}-{USUAL_TAG}_", size.rows(), size.columns());
    for tile in opening(game)? {
        let entry = Entry { direction: Direction::Up, tile: Some(tile), milliseconds: None };
        text.extend(entry.encode(size));
    }
    let record = game.record();
    let (mut position, dealer) = (*record.start(), &mut record.start().dealer(record.seed()));
    for &each in record.moves() {
        let Turn { spawned, .. } = position.play(Rules::Classic, dealer, each)?;
        let tile = NewTile::new(spawned?, position.board().cells()[spawned?]?);
        let entry = Entry { direction: each.direction, tile, milliseconds: each.milliseconds };
        text.extend(entry.encode(size));
    }
    Some(text)
}

/// The bytes of a `.vrs` file that holds this replay.
pub fn to_latin_1(replay: &str) -> Vec<u8> {
    replay.chars().map(|character| u8::try_from(character).unwrap_or(b'?')).collect()
}

/// The first two tiles, in the order in which they appeared.
fn opening(game: &Game) -> Option<[NewTile; 2]> {
    let size = game.variant().size;
    let dealt = || {
        let is_dealt = game.position_at(game.first_turn())
            == Position::opening(Rules::Classic, size, game.seed());
        Position::opening_tiles(Rules::Classic, size, game.seed())
            .try_into()
            .ok()
            .filter(|_| is_dealt)
    };
    game.given_opening.or_else(dealt).filter(|_| game.rules() == Rules::Classic)
}

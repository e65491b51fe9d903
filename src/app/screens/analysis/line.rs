//! Lines: the moves that a player tries from a position of a game, each with the tile that followed.
//!
//! A line is saved as a note of its own. The note's name has a checksum of what decides the game's
//! tiles, so a game finds its lines whether it was opened from History or from a link.

use game_2048_coach::question::{deals, slid};
use game_2048_rules::hash::checksum;

use crate::app::world::World;
use crate::board::{Board, Direction};
use crate::game::{Game, Move, NewTile, Record, Rules, Seed};
use crate::library::{Library, Start, variant_name};

/// The line that is on show.
#[derive(Clone)]
pub struct Line {
    /// The name of its note.
    pub name: String,
    /// How many turns of the game come before it.
    pub from: u64,
    /// It starts at turn 0, on the game's board at `from`. Its cursor is at the position on show.
    pub game: Game,
    /// It was read from its note, so another tab or device may have a copy under the same name.
    is_reopened: bool,
}

/// A line as it is listed.
pub struct SavedLine<'library> {
    pub name: &'library str,
    pub from: u64,
    pub record: Record,
}

/// A game that has only this position. Its seed gives nothing away about the game that it came from.
pub fn position(rules: Rules, board: Board) -> Game {
    Game::set_up(rules, board, Seed::from_number(0))
}

/// The saved lines that leave this game, the oldest first.
pub fn of_game<'library>(game: &Game, library: &'library Library) -> Vec<SavedLine<'library>> {
    let read = |(name, text): (&'library str, &str)| {
        let (from, record) = text.split_once('.')?;
        Some(SavedLine { name, from: from.parse().ok()?, record: record.parse().ok()? })
    };
    // After an undo, or in another attempt at the same tiles, the game may not pass that board.
    let leaves_game = |line: &SavedLine| {
        (game.first_turn()..=game.last_turn()).contains(&line.from)
            && line.record.start().turn() == 0
            && game.board_at(line.from) == *line.record.start().board()
    };
    let notes = library.notes(&prefix(&Start::of(game)));
    notes.into_iter().filter_map(read).filter(leaves_game).collect()
}

/// Deletes the lines of a game that has been deleted, unless another game with its tiles is left.
pub fn delete_unused(start: &Start, library: &mut Library, now: u64) {
    if library.history().all(|entry| !entry.start.has_same_tiles(start)) {
        let notes = library.notes(&prefix(start));
        let names: Vec<String> = notes.into_iter().map(|(name, _)| name.to_owned()).collect();
        names.iter().for_each(|name| library.delete_note(name, now));
    }
}

/// Each tile that the rules may deal after this move.
pub fn possible_tiles(board: &Board, rules: Rules, direction: Direction) -> Vec<NewTile> {
    let deals = deals(&slid(*board, direction), rules).into_iter();
    deals.filter_map(|(cell, tile, _)| NewTile::new(cell, tile)).collect()
}

/// A move with a tile that is dealt by chance. The game's own seed would give its next tiles away.
pub fn with_fresh_tile(
    board: &Board,
    rules: Rules,
    direction: Direction,
    world: &dyn World,
) -> Move {
    let mut trial = Game::set_up(rules, *board, Seed::from_number(world.random()));
    let cell = trial.play(direction).and_then(|turn| turn.spawned);
    let given = cell.and_then(|cell| NewTile::new(cell, trial.position().board().cells()[cell]?));
    Move { given, ..direction.into() }
}

impl SavedLine<'_> {
    /// The line, with its cursor at its end.
    pub fn open(&self) -> Option<Line> {
        let game = self.record.replay().ok()?;
        Some(Line { name: self.name.to_owned(), from: self.from, game, is_reopened: true })
    }
}

impl Line {
    /// A line without moves, from the position at the game's cursor.
    pub fn new(game: &Game, world: &dyn World) -> Self {
        let (from, board) = (game.position().turn(), *game.position().board());
        Self {
            name: new_name(game, world),
            from,
            game: position(game.rules(), board),
            is_reopened: false,
        }
    }

    /// The move that led to the position on show, with the board that it was made on.
    pub fn last_move(&self) -> Option<(Board, Move)> {
        let turn = self.game.position().turn().checked_sub(1)?;
        Some((self.game.board_at(turn), self.game.moves(turn, turn + 1)[0]))
    }

    /// Plays `next` after this many of the line's moves, and saves the line. If that would replace
    /// moves beyond the cursor, it becomes a new line beside the old.
    pub fn play(
        &mut self,
        turn: u64,
        next: Move,
        of_game: &Game,
        library: &mut Library,
        world: &dyn World,
    ) {
        let branches = self.game.next_move().is_some();
        // Of two copies of a note only one survives, so a line that goes on later moves to a new one.
        if self.is_reopened && !branches {
            library.delete_note(&self.name, world.now());
        }
        if self.is_reopened || branches {
            (self.name, self.is_reopened) = (new_name(of_game, world), false);
        }
        self.game.seek(turn);
        self.game.play_move(next);
        library.set_note(&self.name, self.text(), world.now());
    }

    /// All its moves, wherever the cursor is.
    pub fn record(&self) -> Record {
        self.game.excerpt(0, self.game.last_turn())
    }

    fn text(&self) -> String {
        format!("{}.{}", self.from, self.record())
    }
}

fn prefix(start: &Start) -> String {
    let seed = start.seed.as_ref().map_or("", Seed::as_str);
    let tiles = format!("{} {} {seed}", variant_name(start.variant), start.position);
    format!("line-{}-", checksum(tiles.as_bytes()))
}

/// The time keeps the lines in order, and the random part tells apart those of two tabs.
fn new_name(game: &Game, world: &dyn World) -> String {
    format!("{}{:013}-{}", prefix(&Start::of(game)), world.now(), world.random() % 1_000_000)
}

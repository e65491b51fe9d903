//! What the element's members give to a host page. `www/element/types.ts` has their public types.
//!
//! Scores and tiles are `f64` here, because a forged record can hold a number that is too large for
//! JavaScript to take exactly. It should then be rounded, and not be an error.

use game_2048_coach::question::{Chances, Outlooks, PerMove, best};
use serde::Serialize;
use wasm_bindgen::JsValue;

use super::browser::host::Host;
use super::browser::values::to_js;
use crate::app::effect::HintError;
use crate::app::play::Play;
use crate::board::{Direction, Size, Tile};
use crate::game::{Help, Origin, Record, Rules, Seed};

#[derive(Serialize)]
struct State<'play> {
    size: Size,
    rows: usize,
    columns: usize,
    rules: Rules,
    seed: &'play Seed,
    origin: &'static str,
    kind: &'static str,
    helped: Vec<&'static str>,
    board: Vec<Vec<f64>>,
    score: f64,
    best: f64,
    moves: f64,
    goal: f64,
    won: bool,
    over: bool,
}

#[derive(Serialize)]
struct EarlierGame {
    record: String,
    score: f64,
}

#[derive(Serialize)]
struct Hint {
    best: Option<Direction>,
    #[serde(serialize_with = "by_direction")]
    values: Outlooks,
    #[serde(serialize_with = "by_direction")]
    chances: PerMove,
    exact: bool,
    held: Vec<Cell>,
}

#[derive(Serialize)]
struct Cell {
    row: usize,
    column: usize,
}

pub fn state(play: &Play) -> JsValue {
    let (game, position, size) = (play.game(), play.position(), play.game().variant().size);
    let value = |cell: &Option<Tile>| cell.map_or(0, Tile::value) as f64;
    to_js(&State {
        size,
        rows: size.rows(),
        columns: size.columns(),
        rules: game.rules(),
        seed: game.seed(),
        origin: game.origin().name(),
        kind: play.on_board.kind().name(),
        helped: game.marks().help().map(Help::name).collect(),
        board: position.board().rows().map(|row| row.iter().map(value).collect()).collect(),
        score: position.score() as f64,
        best: play.best() as f64,
        moves: position.turn() as f64,
        goal: play.goal().value() as f64,
        won: play.is_won(),
        over: play.is_over(),
    })
}

/// Hosts compare, store and check records, so the same moves on the same seed must always give the same
/// short text. Only a replay from elsewhere keeps its times, which are a part of what was loaded.
pub fn record(record: Record) -> String {
    if record.origin() == Origin::Given { record } else { record.untimed() }.to_string()
}

pub fn earlier_games(play: &Play) -> JsValue {
    let games = play.earlier_games().filter_map(|entry| {
        Some(EarlierGame { record: record(entry.record()?), score: entry.figures.score as f64 })
    });
    to_js(&games.collect::<Vec<_>>())
}

/// The result of a `hint()` call on a board of this size.
pub fn hint(values: Outlooks, chances: Chances, size: Size) -> JsValue {
    let held = (0..size.area()).filter(|cell| chances.held >> cell & 1 == 1);
    to_js(&Hint {
        best: best(&values).map(|(direction, _)| direction),
        values,
        chances: chances.moves,
        exact: chances.is_exact,
        held: held
            .map(|cell| Cell { row: cell / size.columns(), column: cell % size.columns() })
            .collect(),
    })
}

/// Rejects the promise of a `hint()` call.
pub fn reject_hint(host: &Host, id: u32, error: &HintError) {
    let error = match error {
        HintError::Refused(phrase) => Some(host.refuse(phrase)),
        HintError::Failed(cause) => Some(js_sys::Error::new(cause).into()),
        HintError::Aborted => None,
    };
    host.reject_hint(id, error);
}

/// Writes an object with a property for each legal direction.
fn by_direction<S: serde::Serializer>(values: &PerMove, serializer: S) -> Result<S::Ok, S::Error> {
    let entries = Direction::ALL.into_iter().zip(values);
    serializer.collect_map(entries.filter_map(|(direction, value)| Some((direction, (*value)?))))
}

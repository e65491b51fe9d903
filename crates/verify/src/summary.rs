use std::fmt;

use game_2048_rules::board::{Size, Tile};
use game_2048_rules::game::{Game, Help, Rules, Seed};
use serde::Serialize;

/// The facts about a replayed game. It serializes to the JSON that `docs/verify.md` describes, and
/// displays as the command's text.
#[derive(Debug, Serialize)]
pub struct Summary {
    rules: Rules,
    size: Size,
    seed: Seed,
    origin: &'static str,
    /// `opening` if the seed dealt every tile, `given` if the record names any, and otherwise `position`.
    start: &'static str,
    helped: Vec<&'static str>,
    score: u64,
    top: u64,
    moves: u64,
    over: bool,
}

impl Summary {
    /// The summary of a game at its cursor.
    pub fn new(game: &Game) -> Self {
        let position = game.position();
        Self {
            rules: game.rules(),
            size: position.board().size(),
            seed: game.seed().clone(),
            origin: game.origin().name(),
            start: match game.starts_at_opening() {
                true => "opening",
                false if game.has_given_tiles() => "given",
                false => "position",
            },
            helped: game.marks().help().map(Help::name).collect(),
            score: position.score(),
            top: position.board().top_tile().map_or(0, Tile::value),
            moves: position.turn(),
            over: position.is_over(),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let helped = if self.helped.is_empty() { "none" } else { &self.helped.join(", ") };
        writeln!(out, "rules   {}", self.rules.name())?;
        writeln!(out, "size    {}", self.size)?;
        // Anybody can choose a seed. It is escaped so that it cannot fake another line of the
        // summary or send control codes to the terminal.
        writeln!(out, "seed    {:?}", self.seed.as_str())?;
        writeln!(out, "origin  {}", self.origin)?;
        writeln!(out, "start   {}", self.start)?;
        writeln!(out, "helped  {helped}")?;
        writeln!(out, "score   {}", self.score)?;
        writeln!(out, "top     {}", self.top)?;
        writeln!(out, "moves   {}", self.moves)?;
        writeln!(out, "over    {}", self.over)
    }
}

//! A day's game and puzzle as one text to send. It shows nothing of a board, and gives no move away.

use super::scene::Scene;
use crate::app::date::Date;
use crate::app::links;
use crate::app::phrase::{Phrase, Text};
use crate::app::screens::daily::Results;
use crate::app::screens::learn::progress::Attempt;
use crate::app::streak::KeptDays;
use crate::board::Tile;
use crate::dom::browser::host::Host;
use crate::dom::markup::widgets::{help_note, points};
use crate::library::GameEntry;

/// One square for each tile from 16 to 2048, filled if the game made it.
const LADDER: [char; 8] = ['🟫', '🟫', '🟧', '🟧', '🟥', '🟥', '🟪', '🟨'];
const LOWEST_RUNG: u8 = 4;
/// One square for each move of the puzzle, by its `Mark`.
const MARKS: [char; 3] = ['🟩', '🟨', '⬜'];

/// `None` if the day has neither a game nor a solved puzzle.
pub fn text(day: Date, Scene { play, host, site, .. }: Scene) -> Option<String> {
    let results = Results::new(&play.library);
    let puzzle = Attempt::on(day, &play.library).filter(|attempt| attempt.is_solved);
    let link = match results.on(day) {
        Some(_) => (!site.is_empty()).then(|| links::seed(site, &day.daily_seed())),
        None => links::puzzle(site, puzzle.as_ref()?.number),
    };
    let mut lines = vec![format!("{} · {day}", host.word(Text::GAME))];
    if let Some(entry) = results.on(day) {
        lines.push(format!("{} {}", host.word(Text::DAILY), ladder(entry.figures.top)));
        lines.push(outcome(entry, host));
    }
    if let Some(Attempt { marks, .. }) = puzzle {
        let squares: String = marks.into_iter().map(|mark| MARKS[mark as usize]).collect();
        lines.push(format!("{} {squares}", host.word(Text::DAILY_PUZZLE)));
    }
    let days = KeptDays::new(&play.library).streak(day);
    lines.push(host.say(&Phrase::new(Text::STREAK_DAYS).number("count", days)));
    lines.extend(link);
    Some(lines.join("\n"))
}

fn outcome(entry: &GameEntry, host: &Host) -> String {
    let mut facts = vec![
        points(host, entry.figures.score),
        host.say(&Phrase::of_tile(Text::TOP_TILE, entry.figures.top)),
        help_note(host, !entry.is_unaided()),
    ];
    facts.extend((!entry.figures.is_over).then(|| host.word(Text::UNFINISHED)));
    facts.join(" · ")
}

/// A star follows for each tile beyond 2048.
fn ladder(top: Tile) -> String {
    let rungs = (LOWEST_RUNG..).zip(LADDER);
    let squares = rungs.map(|(rung, square)| if rung <= top.exponent() { square } else { '⬜' });
    squares.chain((Tile::GOAL.exponent()..top.exponent()).map(|_| '⭐')).collect()
}

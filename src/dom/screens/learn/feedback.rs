//! What an exercise says: its name, its task, and its answer to the last move.

use crate::app::phrase::{Phrase, Text};
use crate::app::screens::learn::course::COURSE;
use crate::app::screens::learn::exercise::{Exercise, Mark, Phase, Source};
use crate::board::{Board, Direction, Tile};
use crate::dom::browser::host::Host;
use crate::dom::markup::advice::{about, because};
use game_2048_coach::corner::keeps_corner;
use game_2048_coach::learn::bank::Theme;
use game_2048_coach::learn::lesson::Goal;
use game_2048_coach::learn::setback::Setback;
use game_2048_coach::question::slid;
use game_2048_coach::reason::{flaw, merit};

pub fn name(source: &Source, host: &Host) -> String {
    let numbered = |key, number: usize| Phrase::new(key).text("number", number.to_string());
    match *source {
        Source::Lesson(index, unit) => {
            let place = numbered(Text::LESSON_OF, index + 1).number("limit", COURSE.len() as u64);
            host.say(&place) + " · " + &host.word(unit.title)
        }
        Source::Bank { day: Some(day), .. } => {
            host.word(Text::DAILY_PUZZLE)
                + " · "
                + &host.say(&Phrase::new(Text::DATE).text("date", day.to_string()))
        }
        Source::Bank { number, row, .. } => {
            host.say(&numbered(Text::PUZZLE_NAME, number).number("level", row.grade.into()))
        }
        Source::Moment(moment) => {
            host.word(moment.proof().map_or(Text::MOMENT_ESTIMATED, |_| Text::MOMENT_PROVED))
        }
    }
}

pub fn task(source: &Source, host: &Host) -> String {
    match (source, source.puzzle()) {
        (Source::Lesson(_, unit), _) => host.word(unit.task),
        (_, Some(puzzle)) => {
            let phrase = Phrase::new(Text::PUZZLE_TASK).number("count", puzzle.moves.into());
            host.say(&phrase.text("goal", puzzle.goal.value().to_string()))
        }
        (_, None) => host.word(Text::MOMENT_TASK),
    }
}

pub fn answer(exercise: &Exercise, host: &Host) -> String {
    let left = Phrase::new(Text::MOVES_LEFT).number("count", exercise.moves_left.into());
    match exercise.phase {
        Phase::Playing if exercise.moves_made() > 0 => {
            host.word(Text::RIGHT_MOVE) + " " + &host.say(&left)
        }
        Phase::Playing if exercise.source.puzzle().is_some() => host.word(Text::HARDEST_TILE),
        Phase::Playing => match exercise.source {
            Source::Lesson(_, unit) if unit.lesson.keeps_corner => {
                host.say(&left) + " " + &host.word(Text::KEEP_CORNER)
            }
            _ => host.say(&left),
        },
        Phase::Shown(direction) => host.say(&about(host, Text::SHOWN_MOVE, direction)),
        Phase::Wrong { before, played, spoiler } => {
            objection(exercise, &before, played, spoiler.map(|it| it.1), host)
        }
        Phase::Solved | Phase::SolvedEarlier => praise(exercise, host),
    }
}

/// What is wrong with a move. Only a lesson gives the right one away.
fn objection(
    exercise: &Exercise,
    before: &Board,
    played: Direction,
    spoiler: Option<Tile>,
    host: &Host,
) -> String {
    let right = exercise.winners().next().unwrap_or(played);
    let phrase = |key, tile: Option<Tile>| {
        let goal = exercise.source.puzzle().map_or(0, |it| it.goal.value());
        let phrase = about(host, key, played).text("tile", tile.map_or(0, Tile::value).to_string());
        phrase.text("goal", goal.to_string())
    };
    let say = |key, tile| host.say(&phrase(key, tile));
    let holds_corner = |way| keeps_corner(before, &slid(*before, way));
    let lost_corner = || match holds_corner(right) && !holds_corner(played) {
        true => say(Text::WHY_LEAVES_CORNER, before.top_tile()) + " ",
        false => String::new(),
    };
    match exercise.source {
        Source::Lesson(_, unit) if exercise.moves_made() == 0 && played == unit.lesson.mistake => {
            host.word(unit.slip)
        }
        Source::Lesson(_, unit) => {
            let breaks_corner = unit.lesson.breaks_corner(before, played);
            let fault = if breaks_corner { Text::WHY_LEAVES_CORNER } else { Text::TOO_SLOW };
            say(fault, before.top_tile()) + " " + &host.say(&about(host, Text::SHOWN_MOVE, right))
        }
        Source::Moment(it) if it.proof().is_none() => {
            let flaw = flaw(before, it.rules, right, played);
            flaw.map_or_else(|| say(Text::NOT_SAFEST, None), |flaw| because(host, &flaw))
        }
        _ if exercise.moves_left == 1 => say(Text::FELL_SHORT, None),
        _ => match (blame(exercise), spoiler) {
            (Some(Blame::TooSlow(merges)), _) => {
                let left = u64::from(exercise.moves_left) - 1;
                let left = Phrase::new(Text::MOVES_LEFT).number("count", left);
                let slow = phrase(Text::TOO_MANY_MERGES, None).number("count", merges.into());
                host.say(&slow) + " " + &host.say(&left)
            }
            (Some(Blame::Blocked(tile)), Some(new)) => {
                let blocked = phrase(Text::NEW_TILE_BLOCKS, Some(tile));
                host.say(&blocked.text("other", new.value().to_string()))
            }
            (Some(Blame::Apart(tile) | Blame::Blocked(tile)), _) => {
                say(Text::CANNOT_MEET, Some(tile))
            }
            (None, Some(_)) => lost_corner() + &say(Text::SPOILED, spoiler),
            (None, None) => lost_corner() + &say(Text::HOPELESS, None),
        },
    }
}

/// What a wrong move in a puzzle has spoilt.
enum Blame {
    /// The goal now takes this many merges.
    TooSlow(u8),
    /// This tile cannot meet its like in time.
    Apart(Tile),
    /// It could have, but for the new tile.
    Blocked(Tile),
}

fn blame(exercise: &Exercise) -> Option<Blame> {
    let Phase::Wrong { before, played, spoiler } = exercise.phase else { return None };
    let goal = exercise.source.puzzle()?.goal;
    let setback = |board| Setback::find(&board, goal, exercise.moves_left - 1);
    match setback(exercise.board)? {
        Setback::TooSlow(merges) => Some(Blame::TooSlow(merges)),
        // A tile that has yet to be made cannot be pointed at.
        Setback::Apart(tile) if cells_with(tile, &exercise.board) == 0 => None,
        Setback::Apart(tile) if spoiler.is_some() && setback(slid(before, played)).is_none() => {
            Some(Blame::Blocked(tile))
        }
        Setback::Apart(tile) => Some(Blame::Apart(tile)),
    }
}

fn praise(exercise: &Exercise, host: &Host) -> String {
    let is_clean = Mark::are_clean(&exercise.marks);
    let solved = host.word(if is_clean { Text::SOLVED_CLEAN } else { Text::SOLVED }) + " ";
    match exercise.source {
        Source::Lesson(index, _) if index + 1 == COURSE.len() => host.word(Text::LESSONS_DONE),
        Source::Lesson(..) => host.word(Text::WELL_DONE),
        Source::Bank { row, .. } => solved + &host.word(moral(row.theme)),
        Source::Moment(it) => {
            let played = host.say(&about(host, Text::YOU_PLAYED, it.played));
            let reason = merit(&it.board, it.rules, it.better, Some(it.played))
                .filter(|_| it.proof().is_none());
            solved + &played + " " + &reason.map(|it| because(host, &it)).unwrap_or_default()
        }
    }
}

fn moral(theme: Theme) -> Text {
    match theme {
        Theme::Corner => Text::MORAL_CORNER,
        Theme::Restraint => Text::MORAL_RESTRAINT,
        Theme::Quiet => Text::MORAL_QUIET,
        Theme::Order => Text::MORAL_ORDER,
        Theme::Side => Text::MORAL_SIDE,
    }
}

/// A bit for each cell that the words are about: what a lesson marks, or what spoils a puzzle.
pub fn ringed(exercise: &Exercise) -> u64 {
    match (exercise.source, exercise.phase) {
        (_, Phase::Solved) => 0,
        (Source::Lesson(_, unit), _) => match unit.lesson.goal {
            Goal::Place { cell, .. } => exercise.marked_cells() | 1 << cell,
            Goal::Make(_) => exercise.marked_cells(),
        },
        (_, Phase::Wrong { spoiler, .. }) => {
            let new_tile = spoiler.map_or(0, |(cell, _)| 1 << cell);
            match blame(exercise) {
                Some(Blame::TooSlow(_)) => 0,
                Some(Blame::Apart(tile)) => cells_with(tile, &exercise.board),
                Some(Blame::Blocked(tile)) => cells_with(tile, &exercise.board) | new_tile,
                None => new_tile,
            }
        }
        _ => 0,
    }
}

fn cells_with(tile: Tile, board: &Board) -> u64 {
    let cells = board.cells().iter().enumerate().filter(|(_, cell)| **cell == Some(tile));
    cells.fold(0, |bits, (index, _)| bits | 1 << index)
}

//! What an exercise says: its name, its task, and its answer to the last move.

use crate::app::learn::course::COURSE;
use crate::app::learn::exercise::{Exercise, Mark, Phase, Source};
use crate::app::phrase::{Phrase, Text};
use crate::board::{Board, Direction};
use crate::coach::reason::contrast;
use crate::dom::advice::{about, because};
use crate::dom::host::Host;
use crate::learn::bank::Theme;
use crate::learn::lesson::{Goal, Lesson};
use crate::size_tricks::decimal;

pub fn name(source: &Source, host: &Host) -> String {
    let numbered = |key, number: usize| Phrase::new(key).text("number", decimal(number as u64));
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
            host.say(&phrase.text("goal", decimal(puzzle.goal.value())))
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
        Phase::Playing => host.say(&left),
        Phase::Shown(direction) => host.say(&about(host, Text::SHOWN_MOVE, direction)),
        Phase::Wrong { before, played, tile } => {
            match (exercise.source, exercise.source.puzzle()) {
                (Source::Lesson(_, unit), _)
                    if exercise.moves_made() == 0 && played == unit.lesson.mistake =>
                {
                    host.word(unit.slip)
                }
                (Source::Lesson(_, unit), _) => {
                    host.say(&slip_in_lesson(&unit.lesson, &before, played, host))
                }
                (_, Some(puzzle)) => {
                    let key = if tile.is_some() { Text::SPOILED } else { Text::FELL_SHORT };
                    let phrase =
                        about(host, key, played).text("goal", decimal(puzzle.goal.value()));
                    host.say(&phrase.number("tile", tile.map_or(0, |(_, tile)| tile.value())))
                }
                (_, None) => host.say(&about(host, Text::NOT_SAFEST, played)),
            }
        }
        Phase::Solved => praise(exercise, host),
    }
}

fn slip_in_lesson(lesson: &Lesson, before: &Board, played: Direction, host: &Host) -> Phrase {
    let top = before.top_tile().map_or(0, |it| it.value());
    let key =
        if lesson.breaks_corner(before, played) { Text::WHY_LEAVES_CORNER } else { Text::TOO_SLOW };
    about(host, key, played).text("tile", decimal(top))
}

fn praise(exercise: &Exercise, host: &Host) -> String {
    let is_clean = exercise.marks.iter().all(|&mark| mark == Mark::Found);
    let solved = host.word(if is_clean { Text::SOLVED_CLEAN } else { Text::SOLVED }) + " ";
    match exercise.source {
        Source::Lesson(index, _) if index + 1 == COURSE.len() => host.word(Text::LESSONS_DONE),
        Source::Lesson(..) => host.word(Text::WELL_DONE),
        Source::Bank { row, .. } => solved + &host.word(moral(row.theme)),
        Source::Moment(it) if it.proof().is_some() => {
            solved + &host.say(&about(host, Text::YOU_PLAYED, it.played))
        }
        Source::Moment(it) => {
            solved + &because(host, &contrast(&it.board, it.rules, it.better, it.played))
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

/// The cell that the words are about: the tile that spoils a puzzle, or a lesson's goal.
pub fn ringed(exercise: &Exercise) -> Option<usize> {
    match (exercise.source, exercise.phase) {
        (Source::Lesson(_, unit), _) => match unit.lesson.goal {
            Goal::Place { cell, .. } => Some(cell),
            Goal::Make(_) => None,
        },
        (_, Phase::Wrong { tile, .. }) => tile.map(|(cell, _)| cell),
        _ => None,
    }
}

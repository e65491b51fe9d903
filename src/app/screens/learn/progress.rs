//! What the saved progress means: attempts, the level of the run, and which puzzle
//! comes next.

use super::course::{COURSE, Unit};
use super::exercise::{Exercise, Mark, Phase, Source};
use crate::app::date::Date;
use crate::library::{Library, Shelf};
use game_2048_coach::learn::bank::{HARDEST, Row};

/// The daily puzzles come from these first rows, so that rows added later change no day's.
pub const DAILY_ROWS: usize = 1000;
const DAILY_MOVES: std::ops::RangeInclusive<u8> = 4..=7;

/// How a puzzle of the bank went. It no longer changes once the puzzle is solved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub is_solved: bool,
    /// When it began, in seconds since 1970.
    when: u64,
    pub number: u64,
    pub marks: Vec<Mark>,
}

impl Attempt {
    pub fn on(day: Date, library: &Library) -> Option<Self> {
        Self::read(&library.progress(Shelf::Day, &day.to_string()))
    }

    fn read(numbers: &[u64]) -> Option<Self> {
        let &[solved, when, number, ref marks @ ..] = numbers else { return None };
        let mark =
            |&number: &u64| [Mark::Found, Mark::Slipped, Mark::Shown][number.min(2) as usize];
        Some(Self { is_solved: solved > 0, when, number, marks: marks.iter().map(mark).collect() })
    }
}

/// Saves a slip as well as a solution, so that leaving and coming back does not hide it.
pub fn save(exercise: &Exercise, library: &mut Library, now: u64) {
    let is_solved = exercise.phase == Phase::Solved;
    match exercise.source {
        Source::Lesson(_, unit) if is_solved => {
            library.raise_progress(Shelf::Lesson, name(unit), &[1])
        }
        Source::Moment(moment) if is_solved => moment.save(library, true, 0),
        Source::Bank { number, day, .. } if exercise.phase != Phase::Playing => {
            let days = day.map(|day| (Shelf::Day, day.to_string()));
            for (shelf, name) in days.into_iter().chain([(Shelf::Puzzle, number.to_string())]) {
                let old = Attempt::read(&library.progress(shelf, &name));
                if old.as_ref().is_none_or(|old| !old.is_solved) {
                    let mut numbers =
                        vec![is_solved.into(), old.map_or(now, |it| it.when), number as u64];
                    numbers.extend(exercise.marks.iter().map(|&mark| mark as u64));
                    library.raise_progress(shelf, &name, &numbers);
                }
            }
        }
        _ => {}
    }
}

/// Restores the slips from an earlier visit to this puzzle, so that its praise agrees with its
/// saved result. A day's puzzle that was solved then shows that result.
pub fn recall(exercise: &mut Exercise, library: &Library) {
    let Source::Bank { number, day, .. } = exercise.source else { return };
    let of_number = || Attempt::read(&library.progress(Shelf::Puzzle, &number.to_string()));
    let earlier = day.map_or_else(of_number, |day| Attempt::on(day, library)).unwrap_or_default();
    if day.is_some() && earlier.is_solved {
        exercise.phase = Phase::SolvedEarlier;
    }
    exercise.marks.iter_mut().zip(earlier.marks).for_each(|(mark, earlier)| *mark = earlier);
}

fn name(unit: &Unit) -> &'static str {
    unit.title.key().strip_prefix("lesson-").unwrap_or_default()
}

pub fn is_done(unit: &Unit, library: &Library) -> bool {
    !library.progress(Shelf::Lesson, name(unit)).is_empty()
}

pub fn next_lesson(library: &Library) -> Option<usize> {
    COURSE.iter().position(|unit| !is_done(unit, library))
}

fn attempts(library: &Library) -> Vec<Attempt> {
    library.shelf(Shelf::Puzzle).iter().filter_map(|(_, numbers)| Attempt::read(numbers)).collect()
}

pub fn solved_count(library: &Library) -> u64 {
    attempts(library).iter().filter(|attempt| attempt.is_solved).count() as u64
}

/// The grade of the run's next puzzle. A clean solution is half a grade up, and any other attempt
/// half a grade down. Until the first attempt that is not clean, each step is a whole grade.
pub fn level(library: &Library) -> u8 {
    let (mut halves, mut step) = (2, 2);
    let mut attempts = attempts(library);
    attempts.sort_by_cached_key(|attempt| attempt.when);
    for attempt in attempts {
        (halves, step) =
            if Mark::are_clean(&attempt.marks) { (halves + step, step) } else { (halves - 1, 1) };
        halves = halves.clamp(2, 2 * HARDEST + 1);
    }
    halves / 2
}

/// The number of a day's puzzle. Puzzles are numbered from 1.
pub fn daily_number(rows: &[Row], day: Date) -> Option<usize> {
    let numbered = (1..=DAILY_ROWS).zip(rows);
    let fitting =
        Vec::from_iter(numbered.filter(|(_, row)| DAILY_MOVES.contains(&row.puzzle.moves)));
    Some(fitting[(day.ordinal() as usize).checked_rem(fitting.len())?].0)
}

/// The unsolved puzzle nearest to the level. Of several it takes the last, which is the least
/// likely to come up as a daily puzzle.
pub fn next_in_run(rows: &[Row], library: &Library, today: Date) -> Option<usize> {
    let (level, mut is_left) = (level(library), vec![true; rows.len() + 1]);
    let solved =
        attempts(library).into_iter().filter(|it| it.is_solved).map(|it| it.number as usize);
    for number in solved.chain(daily_number(rows, today)) {
        is_left.get_mut(number).into_iter().for_each(|is_left| *is_left = false);
    }
    let left = (1..=rows.len()).rev().filter(|&number| is_left[number]);
    left.min_by_key(|number| rows[number - 1].grade.abs_diff(level))
}

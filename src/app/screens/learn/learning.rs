//! The page that plays one exercise after another.

use std::ops::ControlFlow;

use game_2048_coach::learn::bank::{self, Row};
use game_2048_coach::question::{Question, Replies};

use super::course::COURSE;
use super::exercise::{Exercise, Phase, Source};
use super::moments::Moment;
use super::place::{Place, Start};
use super::progress;
use crate::app::attributes::Attribute;
use crate::app::context::Context;
use crate::app::cue::Cue;
use crate::app::effect::Effect;
use crate::app::motion;
use crate::app::page::Pick;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::spoken::Spoken;
use crate::app::speech::{self, Reading};
use crate::app::task::{Asker, Task, Weights};
use crate::board::Direction;

/// After a wrong move, any move takes it back. One that comes sooner than this is ignored, because
/// the player cannot have read the explanation yet.
const READING_MS: u64 = 700;

pub struct Learning {
    pub pick: Pick,
    /// `None` while the bank of puzzles is on its way.
    exercise: Option<Exercise>,
    pub failure: Option<Failure>,
    pub spoken: Spoken,
    /// When the last move was played, in milliseconds since 1970.
    moved_at: u64,
    bank: Vec<Row>,
    /// The bank was damaged, so the next download must not use the cached copy.
    distrusts_cache: bool,
    /// What the player did before the solver had answered. It is played when the answer comes.
    queued: Vec<Message>,
    /// The place to come back to after a reload, until its exercise has begun.
    resuming: Option<Place>,
}

/// Why the page has no exercise to show.
pub struct Failure {
    pub phrase: Phrase,
    pub can_retry: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The text of the bank of puzzles, or why it could not be fetched.
    BankLoaded(Result<String, String>),
    /// What each move leads to, or why the solver could not load.
    SolverAnswered(Result<Replies, String>),
    /// Tries again after a [`Failure`].
    RetryLoading,
    Move(Direction),
    Read(Reading),
    ShowMove,
    /// Takes a wrong move back.
    TryAgain,
    /// Takes a wrong move back, or goes on to the next exercise after a solution.
    GoOn,
    /// Plays a day's puzzle that has been solved already. Its first result stands.
    SolveAgain,
}

impl Learning {
    /// `None` if there is no such exercise.
    pub fn open(pick: Pick, play: &mut Play, cx: &mut Context) -> Option<Self> {
        let mut learning = Self::new(pick);
        if pick == Pick::Resumed {
            let place = Place::read(play.config.attributes.raw(Attribute::Place)?)?;
            learning.pick = match place.start {
                Start::Lesson(index) => Pick::Lesson(index),
                _ if play.config.attributes.has(Attribute::Puzzle) => Pick::Link,
                Start::Daily(_) => Pick::Daily,
                Start::Puzzle(_) => Pick::Run,
            };
            learning.resuming = Some(place);
        }
        learning.begin(play, cx).is_continue().then_some(learning)
    }

    fn new(pick: Pick) -> Self {
        Self {
            pick,
            exercise: None,
            failure: None,
            spoken: Spoken::default(),
            moved_at: 0,
            bank: Vec::new(),
            distrusts_cache: false,
            queued: Vec::new(),
            resuming: None,
        }
    }

    pub fn task(&self) -> Option<Task> {
        match &self.exercise {
            _ if self.failure.is_some() => None,
            None => Some(Task::LoadPuzzles { skips_cache: self.distrusts_cache }),
            Some(exercise) => exercise.question().map(|puzzle| Task::Ask {
                asker: Asker::Puzzle,
                question: Question::Puzzle(puzzle),
                weights: Weights::Wanted,
            }),
        }
    }

    /// The exercise, unless a failure is shown in its place.
    pub fn shown(&self) -> Option<&Exercise> {
        self.exercise.as_ref().filter(|_| self.failure.is_none())
    }

    /// Where a reload should come back to. A position from the player's games has no such place.
    pub fn place(&self) -> Option<Place> {
        let Some(exercise) = &self.exercise else { return self.resuming.clone() };
        let start = match exercise.source {
            Source::Lesson(index, _) => Start::Lesson(index),
            Source::Bank { day: Some(day), .. } => Start::Daily(day),
            Source::Bank { number, .. } => Start::Puzzle(number),
            Source::Moment(_) => return None,
        };
        let queued = self.queued.iter().filter_map(|message| match message {
            Message::Move(direction) => Some(*direction),
            _ => None,
        });
        Some(Place { start, moves: exercise.played.iter().copied().chain(queued).collect() })
    }

    /// Whether the player has moved, and the board is waiting for the solver.
    pub fn is_behind(&self) -> bool {
        !self.queued.is_empty()
    }

    /// Breaks when there are no more exercises, and the page should close.
    pub fn update(
        &mut self,
        message: Message,
        play: &mut Play,
        cx: &mut Context,
    ) -> ControlFlow<()> {
        let is_solved = self.exercise.as_ref().is_some_and(|it| it.phase.is_solved());
        match message {
            Message::GoOn if is_solved => {
                self.pick = match self.pick {
                    Pick::Lesson(index) => Pick::Lesson(index + 1),
                    Pick::Moment => Pick::Moment,
                    _ => Pick::Run,
                };
                return self.begin(play, cx);
            }
            Message::BankLoaded(Ok(text)) => match bank::read(&text) {
                Ok(rows) if rows.len() >= progress::DAILY_ROWS => {
                    self.bank = rows;
                    return self.begin(play, cx);
                }
                // A bank that is too short is blamed on its first missing row.
                Ok(rows) => self.discard_damaged_bank(rows.len() + 1),
                Err(row) => self.discard_damaged_bank(row.max(1)),
            },
            Message::BankLoaded(Err(cause)) => {
                self.fail(Phrase::new(Text::BANK_FAILED).because(&cause))
            }
            Message::SolverAnswered(Ok(replies)) => self.take_replies(replies, play, cx),
            Message::SolverAnswered(Err(cause)) => {
                self.fail(Phrase::new(Text::COACH_FAILED).because(&cause))
            }
            Message::RetryLoading => self.failure = None,
            _ => self.act(message, play, cx),
        }
        ControlFlow::Continue(())
    }

    /// Starts the exercise that `pick` names. A puzzle from the bank waits until the bank is here.
    fn begin(&mut self, play: &mut Play, cx: &mut Context) -> ControlFlow<()> {
        let resumed = self.resuming.as_ref().map(|place| place.start);
        let today = if let Some(Start::Daily(day)) = resumed { day } else { cx.world.today() };
        let rows = &self.bank;
        let from_bank = |number: usize| {
            let day = (progress::daily_number(rows, today) == Some(number)).then_some(today);
            Some(Source::Bank { number, row: *rows.get(number.checked_sub(1)?)?, day })
        };
        let linked = play.config.attributes.raw(Attribute::Puzzle).unwrap_or_default();
        let source = match (self.pick, resumed) {
            (Pick::Lesson(index), _) => COURSE.get(index).map(|unit| Source::Lesson(index, unit)),
            (Pick::Moment, _) => Moment::waiting(&play.library).pop().map(Source::Moment),
            _ if rows.is_empty() => return ControlFlow::Continue(()),
            (_, Some(Start::Puzzle(number))) => from_bank(number),
            (Pick::Daily, _) => progress::daily_number(rows, today).and_then(from_bank),
            (Pick::Link, _) => linked.trim().parse().ok().and_then(from_bank),
            _ => progress::next_in_run(rows, &play.library, today).and_then(from_bank),
        };
        let made = self.resuming.take().map(|place| place.moves).unwrap_or_default();
        self.exercise = source.map(Exercise::new);
        if let Some(exercise) = &mut self.exercise {
            progress::recall(exercise, &play.library);
            cx.effects.push(Effect::AnimateInDialog(motion::arrivals(&exercise.board)));
            self.spoken.phrases.clear();
            made.into_iter().for_each(|way| self.act(Message::Move(way), play, cx));
            return ControlFlow::Continue(());
        }
        let phrase = match self.pick {
            Pick::Lesson(_) | Pick::Moment => return ControlFlow::Break(()),
            Pick::Link => Phrase::new(Text::NO_SUCH_PUZZLE).quoting(linked),
            _ => Phrase::new(Text::ALL_SOLVED),
        };
        let phrase = phrase.number("limit", rows.len() as u64);
        self.failure = Some(Failure { phrase, can_retry: false });
        ControlFlow::Continue(())
    }

    fn take_replies(&mut self, replies: Replies, play: &mut Play, cx: &mut Context) {
        let Some(exercise) = &mut self.exercise else { return };
        let is_sound = exercise.take_replies(replies);
        if let (false, Source::Bank { number, .. }) = (is_sound, exercise.source) {
            self.discard_damaged_bank(number);
        }
        for message in std::mem::take(&mut self.queued) {
            self.act(message, play, cx);
        }
    }

    /// Handles what the player does on the exercise's board.
    fn act(&mut self, message: Message, play: &mut Play, cx: &mut Context) {
        let Some(exercise) = self.exercise.as_mut().filter(|_| self.failure.is_none()) else {
            return;
        };
        let now = cx.world.now();
        let has_read_answer = now.abs_diff(self.moved_at) >= READING_MS;
        if has_read_answer && matches!(message, Message::Move(way) if exercise.advises(way)) {
            exercise.try_again();
        }
        let is_wrong = matches!(exercise.phase, Phase::Wrong { .. });
        let phrases = match message {
            Message::Read(reading) => speech::lines(&exercise.board, reading),
            Message::Move(_) | Message::ShowMove if exercise.question().is_some() => {
                return self.queued.push(message);
            }
            Message::SolveAgain if exercise.phase == Phase::SolvedEarlier => {
                exercise.phase = Phase::Playing;
                Vec::new()
            }
            Message::Move(_) if exercise.phase.is_solved() => return,
            Message::Move(_) if is_wrong && !has_read_answer => return,
            Message::Move(direction) if !is_wrong => match exercise.play(direction) {
                Some(entrances) => {
                    self.moved_at = now;
                    let spoken = speech::arrivals(&exercise.board, &entrances);
                    let win = (exercise.phase == Phase::Solved).then_some(Cue::Win);
                    play.give_cues(&entrances, win.as_slice(), cx);
                    cx.effects.push(Effect::AnimateInDialog(entrances));
                    spoken
                }
                None => {
                    cx.effects.push(Effect::NudgeInDialog(direction));
                    vec![Phrase::new(Text::SAY_REFUSED)]
                }
            },
            Message::ShowMove => {
                exercise.show_move();
                Vec::new()
            }
            Message::Move(_) | Message::TryAgain | Message::GoOn if is_wrong => {
                exercise.try_again();
                vec![Phrase::new(Text::SAY_UNDONE)]
            }
            _ => return,
        };
        self.spoken.say(phrases);
        progress::save(exercise, &mut play.library, now / 1000);
    }

    fn fail(&mut self, phrase: Phrase) {
        self.failure = Some(Failure { phrase, can_retry: true });
    }

    /// Drops a bank that has a wrong row, so that trying again fetches it afresh.
    fn discard_damaged_bank(&mut self, row: usize) {
        *self = Self { distrusts_cache: true, ..Self::new(self.pick) };
        self.fail(Phrase::new(Text::BANK_DAMAGED).number("row", row as u64));
    }
}

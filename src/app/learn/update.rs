//! What an exercise's page does. This is among the code of the rare pages.

use super::course::COURSE;
use super::exercise::{Exercise, Phase, Source};
use super::moments::Moment;
use super::{Fault, Learning, Message, Pick, accuracy, progress};
use crate::app::assist::review::Review;
use crate::app::attributes::Attribute;
use crate::app::devices::cue::Cue;
use crate::app::late_box::LateBox;
use crate::app::menu::{Page, Screen, State};
use crate::app::phrase::{Phrase, Text};
use crate::app::play::{motion, speech};
use crate::app::{Effect, Model, World};
use game_2048_coach::learn::bank;

/// A move takes a wrong one back, unless it comes too soon for the answer to have been read.
const READING_MS: u64 = 700;

impl Model {
    pub(in crate::app) fn update_learning(&mut self, message: Message, world: &dyn World) {
        let Some(Screen { page: Page::Exercise(pick), state }) = self.dialog.screen_mut() else {
            return;
        };
        let (mut pick, mut learning) = match std::mem::replace(state, State::Plain) {
            State::Learning(learning) => (*pick, learning),
            _ => (*pick, LateBox::new(Learning::default())),
        };
        let has_more = self.learn(message, &mut pick, &mut learning, world);
        if let Some(screen) = self.dialog.screen_mut() {
            *screen = Screen { page: Page::Exercise(pick), state: State::Learning(learning) };
        }
        if !has_more {
            self.turn_back();
        }
    }

    /// Returns whether the page still has something to show.
    fn learn(
        &mut self,
        message: Message,
        pick: &mut Pick,
        learning: &mut Learning,
        world: &dyn World,
    ) -> bool {
        let fail = |key, cause: &str| {
            Some(Fault { phrase: Phrase::new(key).because(cause), may_pass: true })
        };
        let is_solved = learning.exercise.as_ref().is_some_and(|it| it.phase == Phase::Solved);
        match message {
            Message::Begin => return self.begin(*pick, learning, world),
            Message::GoOn if is_solved => {
                *pick = match *pick {
                    Pick::Lesson(index) => Pick::Lesson(index + 1),
                    Pick::Moment => Pick::Moment,
                    Pick::Daily | Pick::Run | Pick::Link => Pick::Run,
                };
                return self.begin(*pick, learning, world);
            }
            Message::BankCame(text) => match bank::read(&text) {
                Ok(rows) if rows.len() >= progress::DAILY_ROWS => {
                    learning.bank = rows;
                    return self.begin(*pick, learning, world);
                }
                Ok(rows) => learning.find_damage(rows.len() + 1),
                Err(row) => learning.find_damage(row.max(1)),
            },
            Message::BankFailed(cause) => learning.fault = fail(Text::BANK_FAILED, &cause),
            Message::SolverFailed(cause) => learning.fault = fail(Text::COACH_FAILED, &cause),
            Message::Reload => learning.fault = None,
            Message::Solved(replies) => {
                let Some(exercise) = &mut learning.exercise else { return true };
                if let (false, Source::Bank { number, .. }) =
                    (exercise.take_replies(replies), exercise.source)
                {
                    learning.find_damage(number);
                }
                for message in std::mem::take(&mut learning.early) {
                    self.act_on_exercise(message, learning, world);
                }
            }
            _ => self.act_on_exercise(message, learning, world),
        }
        true
    }

    fn begin(&mut self, pick: Pick, learning: &mut Learning, world: &dyn World) -> bool {
        let (rows, today) = (&learning.bank, world.today());
        let of_bank = |number: usize| {
            let day = (progress::daily_number(rows, today) == Some(number)).then_some(today);
            Some(Source::Bank { number, row: *rows.get(number.checked_sub(1)?)?, day })
        };
        let linked = self.config.attributes.raw(Attribute::Puzzle).unwrap_or_default();
        let source = match pick {
            Pick::Lesson(index) => {
                COURSE.get(usize::from(index)).map(|it| Source::Lesson(index.into(), it))
            }
            Pick::Moment => Moment::waiting(&self.store).pop().map(Source::Moment),
            _ if rows.is_empty() => return true,
            Pick::Daily => progress::daily_number(rows, today).and_then(of_bank),
            Pick::Run => progress::next_in_run(rows, &self.store, today).and_then(of_bank),
            Pick::Link => {
                linked.trim().parse::<u64>().ok().and_then(|it| of_bank(it.try_into().ok()?))
            }
        };
        learning.exercise = source.map(Exercise::new);
        if let Some(exercise) = &mut learning.exercise {
            progress::recall(exercise, &self.store);
            self.effects.push(Effect::AnimateInDialog(motion::arrivals(&exercise.board)));
            learning.spoken.clear();
            return true;
        }
        let phrase = match pick {
            Pick::Lesson(_) | Pick::Moment => return false,
            Pick::Link => Phrase::new(Text::NO_SUCH_PUZZLE).quoting(linked),
            Pick::Daily | Pick::Run => Phrase::new(Text::ALL_SOLVED),
        };
        learning.fault =
            Some(Fault { phrase: phrase.number("limit", rows.len() as u64), may_pass: false });
        true
    }

    fn act_on_exercise(&mut self, message: Message, learning: &mut Learning, world: &dyn World) {
        let Some(exercise) = learning.exercise.as_mut().filter(|_| learning.fault.is_none()) else {
            return;
        };
        let is_wrong = matches!(exercise.phase, Phase::Wrong { .. });
        learning.spoken = match message {
            Message::Read(reading) => speech::lines(&exercise.board, reading),
            Message::Move(_) | Message::ShowMove if exercise.question().is_some() => {
                return learning.early.push(message);
            }
            Message::Move(_)
                if is_wrong && world.now().abs_diff(learning.moved_at) < READING_MS =>
            {
                return;
            }
            Message::Move(direction) if !is_wrong => match exercise.play(direction) {
                Some(entrances) => {
                    learning.moved_at = world.now();
                    let spoken = speech::arrivals(&exercise.board, &entrances);
                    let ending = (exercise.phase == Phase::Solved).then_some(Cue::Win);
                    self.give_cues_with(&entrances, &[ending], world);
                    self.effects.push(Effect::AnimateInDialog(entrances));
                    spoken
                }
                None => vec![Phrase::new(Text::SAY_REFUSED)],
            },
            Message::ShowMove => {
                exercise.show_move();
                Vec::new()
            }
            _ if is_wrong => {
                exercise.try_again();
                vec![Phrase::new(Text::SAY_UNDONE)]
            }
            _ => return,
        };
        learning.utterances += 1;
        progress::save(exercise, &mut self.store, world.now() / 1000);
    }

    /// Keeps what a finished review of one of the player's own games has found.
    pub(in crate::app) fn learn_from_review(&mut self, world: &dyn World) {
        let Some(Screen { state: State::Review(review), .. }) = self.dialog.screen() else {
            return;
        };
        let Review { saved, steps, is_rough, .. } = &**review;
        let Some(begun) = self.store.head(saved.id).map(|head| head.begun()) else { return };
        if !review.is_done() || !saved.kind.counts() {
            return;
        }
        if !is_rough && steps.len() >= accuracy::FEWEST_MOVES {
            let (variant, moves) = (saved.game.variant(), steps.len() as u64);
            accuracy::save(&mut self.store, variant, begun, moves, review.accuracy());
        }
        for moment in Moment::of_review(review).iter().filter(|_| self.config.learn) {
            moment.save(&mut self.store, false, world.now() / 1000);
        }
    }
}

impl Learning {
    fn find_damage(&mut self, row: usize) {
        let phrase = Phrase::new(Text::BANK_DAMAGED).number("row", row as u64);
        let fault = Some(Fault { phrase, may_pass: true });
        *self = Self { fault, distrusts_bank: true, ..Self::default() };
    }
}

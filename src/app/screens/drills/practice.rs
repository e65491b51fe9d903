//! The page that plays one drill, attempt after attempt.

use game_2048_coach::engine::estimate::makes;
use game_2048_coach::question::{Appraisal, Judge, Terms, best};
use game_2048_coach::verdict::Verdict;

use super::drill::{Drill, Title};
use super::tally::Sitting;
use crate::app::context::Context;
use crate::app::cue::Cue;
use crate::app::effect::Effect;
use crate::app::motion;
use crate::app::options::random_seed;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::appraisals::{Appraisals, Wanted};
use crate::app::screens::spoken::Spoken;
use crate::app::speech::{self, Reading};
use crate::app::task::Task;
use crate::board::{Board, Direction};
use crate::game::{Game, Record};
use crate::library::Library;

/// The note that is there while the player wants a verdict on each move.
const VERDICTS_NOTE: &str = "verdicts";

pub struct Practice {
    pub drill: Drill,
    pub attempt: Game,
    pub outcome: Option<Outcome>,
    /// Why the coach could not load.
    pub failure: Option<String>,
    pub spoken: Spoken,
    sitting: Sitting,
    appraisals: Appraisals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Made,
    Lost,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Move(Direction),
    /// Starts again with fresh tiles. An attempt that is given up counts as lost.
    Again,
    WantVerdicts(bool),
    Read(Reading),
    Appraised(Appraisal),
    /// Asks again after the coach could not load.
    Retry,
}

pub fn wants_verdicts(play: &Play) -> bool {
    play.config.features.coach && !play.library.note(VERDICTS_NOTE).is_empty()
}

impl Practice {
    /// Goes on with the attempt that was left unfinished, if there is one.
    pub fn open(drill: Drill, library: &Library, cx: &Context) -> Self {
        let saved = library.note(&drill.attempt_note()).parse::<Record>().ok();
        let is_attempt = |game: &Game| {
            let starts_alike = game.first_turn() == 0 && game.board_at(0) == drill.board;
            starts_alike && game.rules() == drill.rules && !game.position().is_over()
        };
        let unfinished = saved.and_then(|record| record.replay().ok()).filter(is_attempt);
        Self {
            attempt: unfinished.unwrap_or_else(|| new_attempt(&drill, cx)),
            outcome: None,
            failure: None,
            spoken: Spoken::default(),
            sitting: Sitting::new(drill.id(), cx.world),
            appraisals: Appraisals::default(),
            drill,
        }
    }

    /// The appraisal of the drill's own position, whose best move gives the coach's chance.
    pub fn coach_chance(&self) -> Option<(f32, bool)> {
        let appraisal = self.appraisals.get(&self.wanted_start())?;
        Some((best(&appraisal.chances)?.1, appraisal.is_exact))
    }

    /// The last move, with the board that it was made on and that board's appraisal.
    pub fn last_verdict(&self) -> Option<(Board, &Appraisal, Verdict)> {
        let (board, played) = self.last_move()?;
        let appraisal = self.appraisals.get(&self.wanted(board))?;
        Some((board, appraisal, Verdict::new(&board, appraisal, played)))
    }

    pub fn task(&self, play: &Play) -> Option<Task> {
        self.appraisals.task(&self.all_wanted(play)).filter(|_| self.failure.is_none())
    }

    pub fn update(&mut self, message: Message, play: &mut Play, cx: &mut Context) {
        match message {
            Message::Move(direction) => self.play(direction, play, cx),
            Message::Again => self.start_again(&mut play.library, cx),
            Message::WantVerdicts(is_on) => {
                let text = if is_on { "on" } else { "" };
                play.library.set_note(VERDICTS_NOTE, text.to_owned(), cx.world.now());
            }
            Message::Read(reading) => {
                self.spoken.say(speech::lines(self.attempt.position().board(), reading));
            }
            Message::Appraised(appraisal) => self.appraisals.add(&self.all_wanted(play), appraisal),
            Message::Retry => self.failure = None,
        }
    }

    fn play(&mut self, direction: Direction, play: &mut Play, cx: &mut Context) {
        let before = *self.attempt.position().board();
        if self.outcome.is_some() || self.attempt.play(direction).is_none() {
            cx.effects.push(Effect::NudgeInDialog(direction));
            return self.spoken.say(vec![Phrase::new(Text::SAY_REFUSED)]);
        }
        let is_made = makes(&before, direction, self.drill.target);
        let is_lost = self.attempt.position().is_over();
        self.outcome = is_made.then_some(Outcome::Made).or(is_lost.then_some(Outcome::Lost));
        if self.outcome.is_some() {
            self.finish(is_made, &mut play.library, cx);
        } else {
            let record = self.attempt.record().to_string();
            play.library.set_note(&self.drill.attempt_note(), record, cx.world.now());
        }
        let board = self.attempt.position().board();
        let entrances = motion::forwards(before, direction, board);
        self.spoken.say(speech::arrivals(board, &entrances));
        play.give_cues(&entrances, is_made.then_some(Cue::Win).as_slice(), cx);
        cx.effects.push(Effect::AnimateInDialog(entrances));
    }

    fn start_again(&mut self, library: &mut Library, cx: &mut Context) {
        if self.outcome.take().is_none() && self.attempt.last_turn() > 0 {
            self.finish(false, library, cx);
        }
        self.attempt = new_attempt(&self.drill, cx);
        self.spoken.say(speech::lines(&self.drill.board, Reading::Board));
        cx.effects.push(Effect::AnimateInDialog(motion::arrivals(&self.drill.board)));
    }

    fn finish(&mut self, is_success: bool, library: &mut Library, cx: &Context) {
        self.sitting.count(is_success, library);
        library.delete_note(&self.drill.attempt_note(), cx.world.now());
    }

    fn last_move(&self) -> Option<(Board, Direction)> {
        let turn = self.attempt.last_turn().checked_sub(1)?;
        self.attempt.moves_between(turn, turn + 1).pop()
    }

    /// What depends on the choice of verdicts comes last. Another tab can change that choice, and an
    /// answer that is on its way must still be for the first board that is missing.
    fn all_wanted(&self, play: &Play) -> Vec<Wanted> {
        // A drill that comes with the game has the coach's measured rate, and needs no estimate.
        let needs_chance = play.config.features.coach && matches!(self.drill.title, Title::Own(_));
        let mut wanted = Vec::from_iter(needs_chance.then(|| self.wanted_start()));
        if wants_verdicts(play) {
            wanted.extend(self.last_move().map(|(board, _)| self.wanted(board)));
            // The board on show is asked about before its move, so that the verdict comes at once.
            let board = *self.attempt.position().board();
            wanted.extend(self.outcome.is_none().then(|| self.wanted(board)));
        }
        wanted
    }

    fn wanted(&self, board: Board) -> Wanted {
        (board, self.drill.terms_on(&board))
    }

    fn wanted_start(&self) -> Wanted {
        let (board, terms) = self.wanted(self.drill.board);
        (board, Terms { judge: Judge::Strongest, ..terms })
    }
}

fn new_attempt(drill: &Drill, cx: &Context) -> Game {
    Game::set_up(drill.rules, drill.board, random_seed(cx.world))
}

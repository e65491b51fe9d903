//! Marks what is worth a moment's notice during a game: a first large tile, a new best, and a long
//! streak. Each is shown briefly in the tip's place, so it blocks nothing.

use super::context::Context;
use super::date::Date;
use super::effect::{Effect, Event};
use super::phrase::{Phrase, Text};
use super::play::Play;
use super::streak::{self, KeptDays};
use super::task::{Task, Timer};
use crate::board::Tile;
use crate::library::{GameId, Kind};

const SHOWN_MS: u32 = 3500;
const SMALLEST_MARKED_TILE: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// None of the player's other games with this size and these rules has made the tile.
    FirstTile(Tile),
    NewBest,
    /// It holds the number of days.
    Streak(u64),
}

impl Milestone {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::FirstTile(tile) => Phrase::of_tile(Text::FIRST_TILE, tile),
            Self::NewBest => Phrase::new(Text::NEW_BEST),
            Self::Streak(days) => Phrase::new(Text::STREAK_DAYS).number("count", days),
        }
    }
}

#[derive(Default)]
pub struct Milestones {
    /// The first is on show, and the others wait for their turn.
    queue: Vec<Milestone>,
    /// The large tile that the last move made, if it is the game's first of that size.
    pub new_tile: Option<Tile>,
    hurdles: Option<Hurdles>,
}

/// What the game on the board still has to pass. Undo lowers none of these.
struct Hurdles {
    game: Option<GameId>,
    top: Option<Tile>,
    /// `None` once it has been passed, and if there was no best to pass.
    best: Option<u64>,
    has_moved: bool,
}

impl Milestones {
    pub fn shown(&self) -> Option<Milestone> {
        self.queue.first().copied()
    }

    pub fn task(&self) -> Option<Task> {
        self.shown().map(|_| Task::Wait { timer: Timer::Milestone, milliseconds: SHOWN_MS })
    }

    pub fn hide_shown(&mut self) {
        if !self.queue.is_empty() {
            self.queue.remove(0);
        }
    }

    /// Call it at the end of every update.
    pub fn follow(&mut self, play: &Play, cx: &mut Context) {
        let has_fired = |event| cx.effects.contains(&Effect::Emit(event));
        let (is_move, has_changed) = (has_fired(Event::Move), has_fired(Event::Change));
        self.new_tile.take_if(|_| has_changed);
        let Some(hurdles) = self.hurdles.as_mut().filter(|it| it.game == play.on_board.id()) else {
            *self = Self { hurdles: Some(Hurdles::of(play)), ..Self::default() };
            return;
        };
        // The summary of a game says what went well in it, and a contest needs the room for its ranks.
        if play.is_over() || play.on_board.kind() == Kind::Contest {
            self.queue.clear();
        } else if has_changed && !is_move {
            // What was passed in another tab has been marked there.
            hurdles.pass_top(play);
            hurdles.pass_best(play);
            hurdles.has_moved |= play.game().last_turn() > 0;
        } else if is_move {
            self.new_tile = hurdles.pass_top(play);
            let first = self.new_tile.filter(|&it| !play.has_just_won() && play.is_first_with(it));
            let reached = [
                hurdles.pass_first_move(play, cx.world.today()).map(Milestone::Streak),
                first.map(Milestone::FirstTile),
                hurdles.pass_best(play).then_some(Milestone::NewBest),
            ];
            for milestone in reached.into_iter().flatten() {
                self.queue.push(milestone);
                say_too(milestone.phrase(), cx);
            }
        }
    }
}

impl Hurdles {
    fn of(play: &Play) -> Self {
        let position = play.game().position();
        Self {
            game: play.on_board.id(),
            top: position.board().top_tile(),
            best: Some(play.best()).filter(|&best| best > position.score()),
            has_moved: play.game().last_turn() > 0,
        }
    }

    /// The large tile that the move has made, if the game has had none as large.
    fn pass_top(&mut self, play: &Play) -> Option<Tile> {
        let top = play.game().position().board().top_tile().filter(|&top| Some(top) > self.top)?;
        self.top = Some(top);
        (top.value() >= SMALLEST_MARKED_TILE).then_some(top)
    }

    fn pass_best(&mut self, play: &Play) -> bool {
        let score = play.game().position().score();
        // Another tab may have raised the best since, and practice sets none.
        self.best.take_if(|best| score > *best && score == play.best()).is_some()
    }

    /// The streak, if this is the first move of the day's game and has brought it to a milestone.
    fn pass_first_move(&mut self, play: &Play, today: Date) -> Option<u64> {
        let is_first = !std::mem::replace(&mut self.has_moved, true);
        let keeps_day = is_first
            && play.on_board.kind() == Kind::Daily
            && *play.game().seed() == today.daily_seed()
            && !streak::has_solved_puzzle_of(today, &play.library);
        let days = keeps_day.then(|| KeptDays::new(&play.library).streak(today));
        days.filter(|&days| streak::is_milestone(days))
    }
}

/// Adds to what a screen reader is told about the move. A second announcement would cut that one off.
fn say_too(phrase: Phrase, cx: &mut Context) {
    let spoken = cx.effects.iter_mut().rev().find_map(|effect| match effect {
        Effect::Say(phrases) => Some(phrases),
        _ => None,
    });
    if let Some(phrases) = spoken {
        phrases.push(phrase);
    }
}

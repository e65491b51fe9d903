//! Steps through a game, or plays it at a chosen speed.

use crate::app::motion::{self, Entrance};
use crate::app::task::{Task, Timer};
use crate::game::Game;

/// In moves a second.
pub const STEADY_SPEEDS: [u32; 4] = [2, 5, 20, 100];
/// At the real pace, a longer wait for a move is cut to this, so that the replay never seems stuck.
pub const LONGEST_WAIT_MS: u32 = 10_000;
/// At the real pace, a move whose time is not known takes this long.
const UNTIMED_MOVE_MS: u32 = 200;
/// The timer never runs out sooner. At a high speed, each tick then plays several moves.
const SHORTEST_TICK_MS: u64 = 20;
/// A replay that is further behind than this has been asleep, and goes on from where it stopped.
const MOST_LAG_MS: u64 = 500;
/// If the next move comes sooner than this, motion would be only a blur.
const SHORTEST_ANIMATED_MS: u32 = 100;

pub struct Playback {
    pub speed: Speed,
    /// Whether any of the game's moves has a time.
    pub has_times: bool,
    /// `None` while it is paused.
    next_tick: Option<Tick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    /// In moves a second.
    Steady(u32),
    /// Each move takes as long as it did in the game.
    Real,
}

#[derive(Clone, Copy)]
struct Tick {
    /// When the next move is due, in milliseconds since 1970. Timers are always a little late, so each
    /// move is due a fixed time after the last one was, and not after that was shown.
    due_at: u64,
    wait_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    PlayOrPause,
    Tick,
    Forward,
    Backward,
    Speed(Speed),
}

impl Playback {
    pub fn new(game: &Game) -> Self {
        Self {
            speed: Speed::Steady(STEADY_SPEEDS[1]),
            has_times: game.has_times(),
            next_tick: None,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.next_tick.is_some()
    }

    pub fn pause(&mut self) {
        self.next_tick = None;
    }

    pub fn task(&self) -> Option<Task> {
        Some(Task::Wait { timer: Timer::PlaybackMove, milliseconds: self.next_tick?.wait_ms })
    }

    /// Moves the cursor of `game`, and returns how to animate that. A step pauses the playback. `now`
    /// is in milliseconds since 1970.
    pub fn update(&mut self, message: Message, game: &mut Game, now: u64) -> Vec<Entrance> {
        let (tick, turn) = (self.next_tick.take(), game.position().turn());
        match (message, tick) {
            (Message::PlayOrPause, None) => {
                if game.next_move().is_none() {
                    game.seek(0);
                }
                self.schedule(game, now, now);
            }
            (Message::Tick, Some(tick)) => return self.play_due_moves(game, tick.due_at, now),
            (Message::Forward, _) => return motion::step(game),
            (Message::Backward, _) if turn > game.first_turn() => {
                game.seek(turn - 1);
                return motion::backwards(game);
            }
            (Message::PlayOrPause | Message::Tick | Message::Backward, _) => {}
            (Message::Speed(speed), _) => {
                self.speed = speed;
                if tick.is_some() {
                    self.schedule(game, now, now);
                }
            }
        }
        Vec::new()
    }

    fn play_due_moves(&mut self, game: &mut Game, mut due_at: u64, now: u64) -> Vec<Entrance> {
        if now.abs_diff(due_at) > MOST_LAG_MS {
            due_at = now;
        }
        let mut entrances = motion::step(game);
        while let Some(wait) = self.wait_ms(game).map(u64::from).filter(|wait| due_at + wait <= now)
        {
            due_at += wait;
            entrances = motion::step(game);
        }
        self.schedule(game, due_at, now);
        entrances.retain(|_| self.wait_ms(game).is_none_or(|wait| wait >= SHORTEST_ANIMATED_MS));
        entrances
    }

    /// Sets the timer for the next move, if there is one. The last one was due at `after`.
    fn schedule(&mut self, game: &Game, after: u64, now: u64) {
        self.next_tick = self.wait_ms(game).map(|wait| {
            let due_at = after + u64::from(wait);
            Tick { due_at, wait_ms: due_at.saturating_sub(now).max(SHORTEST_TICK_MS) as u32 }
        });
    }

    /// How long after the last move the next one comes. `None` at the end.
    fn wait_ms(&self, game: &Game) -> Option<u32> {
        let next = game.undone_move()?;
        Some(match self.speed {
            Speed::Steady(moves_a_second) => 1000 / moves_a_second,
            Speed::Real => next.milliseconds.unwrap_or(UNTIMED_MOVE_MS).min(LONGEST_WAIT_MS),
        })
    }
}

/// How long the game had taken at its cursor, with all its pauses.
pub fn seconds(game: &Game) -> u64 {
    let moves = game.moves(game.first_turn(), game.position().turn());
    moves.iter().filter_map(|each| each.milliseconds).map(u64::from).sum::<u64>() / 1000
}

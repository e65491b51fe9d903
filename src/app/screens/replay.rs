//! Watching a game, on a copy of it.

use super::game_copy::GameCopy;
use crate::app::motion::{self, Entrance};
use crate::app::task::{Task, Timer};

/// In moves a second.
pub const SPEEDS: [u32; 4] = [2, 5, 20, 100];
/// The timer runs out at most this often a second. Above that, each tick plays several moves.
const MOST_TICKS: u32 = 50;
/// At a higher speed, in moves a second, motion would be only a blur.
const FASTEST_ANIMATED: u32 = 10;

pub struct Replay {
    /// Its cursor is at the move on show.
    pub copy: GameCopy,
    pub playing: bool,
    pub speed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    PlayOrPause,
    Tick,
    Forward,
    Backward,
    Seek(u64),
    Speed(u32),
}

impl Message {
    /// What this `KeyboardEvent.key` asks for.
    pub fn of_key(key: &str) -> Option<Self> {
        match key {
            "ArrowLeft" => Some(Self::Backward),
            "ArrowRight" => Some(Self::Forward),
            " " => Some(Self::PlayOrPause),
            _ => None,
        }
    }
}

impl Replay {
    pub fn new(mut copy: GameCopy) -> Self {
        copy.game.seek(0);
        Self { copy, playing: false, speed: SPEEDS[1] }
    }

    pub fn turn(&self) -> u64 {
        self.copy.game.position().turn()
    }

    pub fn is_at_end(&self) -> bool {
        self.copy.game.next_move().is_none()
    }

    pub fn task(&self) -> Option<Task> {
        let milliseconds = 1000 / self.speed.min(MOST_TICKS);
        self.playing.then_some(Task::Wait { timer: Timer::ReplayMove, milliseconds })
    }

    /// Returns how to animate the change. It is empty for a jump. Any message but a tick or a
    /// change of speed pauses the replay.
    pub fn update(&mut self, message: Message) -> Vec<Entrance> {
        let (was_playing, turn) = (std::mem::take(&mut self.playing), self.turn());
        let game = &mut self.copy.game;
        match message {
            Message::PlayOrPause => {
                if !was_playing && game.next_move().is_none() {
                    game.seek(0);
                }
                self.playing = !was_playing;
            }
            Message::Tick if was_playing => {
                game.seek(turn + u64::from(self.speed.div_ceil(MOST_TICKS)) - 1);
                let entrances = motion::step(game);
                self.playing = !self.is_at_end();
                if self.speed <= FASTEST_ANIMATED {
                    return entrances;
                }
            }
            Message::Forward => return motion::step(game),
            Message::Backward if turn > game.first_turn() => {
                game.seek(turn - 1);
                return motion::backwards(game);
            }
            Message::Tick | Message::Backward => {}
            Message::Seek(turn) => game.seek(turn),
            Message::Speed(speed) => (self.speed, self.playing) = (speed, was_playing),
        }
        Vec::new()
    }
}

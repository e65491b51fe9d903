//! Watching a game, on a copy of it.

use super::{Context, Effect};
use crate::app::motion::{self, Entrance};
use crate::game::Game;
use crate::store::SavedGame;

/// In moves a second.
pub const SPEEDS: [u32; 4] = [2, 5, 20, 100];
/// A screen shows no more than this many different boards a second.
const MOST_TICKS: u32 = 50;

pub struct Replay {
    pub game: Game,
    pub playing: bool,
    pub speed: u32,
    /// How the tiles came to be where they are, until that has been drawn.
    pub entrances: Vec<Entrance>,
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
    /// Opens on the last position, which is what the game was shared for.
    pub fn new(game: Game) -> Self {
        Self { game, playing: false, speed: SPEEDS[1], entrances: Vec::new() }
    }

    pub fn turn(&self) -> u64 {
        self.game.position().turn()
    }

    pub fn is_at_end(&self) -> bool {
        self.game.next_move().is_none()
    }

    pub fn update(&mut self, message: Message) -> Option<Effect> {
        let was_playing = std::mem::take(&mut self.playing);
        match message {
            Message::PlayOrPause => {
                if !was_playing && self.is_at_end() {
                    self.game.seek(0);
                }
                self.playing = !was_playing;
            }
            Message::Tick if was_playing => {
                for _ in 0..self.speed.div_ceil(MOST_TICKS) {
                    self.entrances = motion::step(&mut self.game);
                }
                // Faster than a slide takes, motion is only a blur.
                self.entrances.retain(|_| self.speed <= 10);
                self.playing = !self.is_at_end();
            }
            Message::Tick => {}
            Message::Forward => self.entrances = motion::step(&mut self.game),
            Message::Backward if self.turn() > self.game.first_turn() => {
                self.game.seek(self.turn() - 1);
                self.entrances = motion::backwards(&self.game);
            }
            Message::Backward => {}
            Message::Seek(turn) => self.game.seek(turn),
            Message::Speed(speed) => (self.speed, self.playing) = (speed, was_playing),
        }
        self.playing.then(|| Effect::Tick(1000 / self.speed.min(MOST_TICKS)))
    }
}

/// Puts the game on the board at its cursor.
///
/// From an earlier move this is undo by another name: it makes a copy that is marked so,
/// and that is as much the player's own as the game was.
pub fn play_on(mut game: Game, context: &mut Context) -> Effect {
    if game.redo()
        && game.undo()
        && let Some(original) = context.store.find(&context.game)
        && let Ok(game) = game.record().replay()
    {
        let id = context.store.new_id(context.now, 0);
        context.store.save(&SavedGame { id, guest: original.guest, game }, context.now);
        return Effect::Resume(id);
    }
    Effect::Load(game.record().to_string())
}

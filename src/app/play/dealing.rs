//! A move in a contest, whose tile the server deals. The tiles slide at once, and the move becomes a part
//! of the game only when its tile arrives.

use super::on_board::AwaitedTile;
use super::state::Play;
use crate::app::context::Context;
use crate::app::effect::{Effect, Event};
use crate::app::motion::{self, Entrance};
use crate::board::Direction;
use crate::game::{Move, NewTile};

/// How many further moves may wait for a tile.
const MOST_QUEUED: usize = 16;
/// Once a tile is this late, the connection has stalled. Fewer moves may then wait, because a player
/// who sees nothing happen presses keys at random.
pub const OVERDUE_MS: u64 = 1500;
const MOST_QUEUED_WHEN_OVERDUE: usize = 2;
/// A tile that arrives after the slide has ended appears at once. Growing would make it later still.
const SLIDE_MS: u64 = 100;

impl Play {
    /// Whether the game on the board is an attempt that takes its tiles from a server.
    pub(super) fn is_dealt_by_server(&self) -> bool {
        self.on_board.id().is_some_and(|id| self.library.is_in_play(id))
    }

    pub(super) fn slide_and_wait(&mut self, direction: Direction, cx: &mut Context) {
        let entrances = self.slide_or_queue(direction, cx);
        cx.effects.extend(entrances.map(Effect::Animate));
    }

    /// Returns how the tiles move, if they slide now.
    fn slide_or_queue(&mut self, direction: Direction, cx: &mut Context) -> Option<Vec<Entrance>> {
        let now = cx.world.uptime();
        if let Some(awaited) = &mut self.awaited_tile {
            let is_overdue = now - awaited.since >= OVERDUE_MS;
            let most = if is_overdue { MOST_QUEUED_WHEN_OVERDUE } else { MOST_QUEUED };
            if awaited.queued.len() < most {
                awaited.queued.push(direction);
                cx.effects.push(Effect::Stepped);
            }
            return None;
        }
        let before = *self.game().position();
        let Some(position) = before.slid(self.game().rules(), direction) else {
            self.refuse_move(direction, cx);
            return None;
        };
        self.awaited_tile =
            Some(AwaitedTile { direction, position, since: now, queued: Vec::new() });
        let entrances = motion::forwards(*before.board(), direction, position.board());
        announce_gain(position.score() - before.score(), cx);
        self.give_cues(&entrances, &[], cx);
        cx.effects.push(Effect::Stepped);
        cx.emit(Event::Move);
        cx.emit(Event::Change);
        Some(entrances)
    }

    /// Completes the awaited move, and makes the next that is waiting. `tile` is `None` if it had no room.
    pub fn take_tile(&mut self, tile: Option<NewTile>, cx: &mut Context) {
        let Some(AwaitedTile { direction, position, since, queued }) = self.awaited_tile.take()
        else {
            return;
        };
        let (before, milliseconds) = self.prepare_move(cx);
        let played =
            self.on_board.game_mut().play_move(Move { direction, given: tile, milliseconds });
        let Some(turn) = played else { return cx.emit(Event::Change) };
        announce_gain(self.game().position().score() - position.score(), cx);
        let whole_move = motion::forwards(before, direction, self.game().position().board());
        let outcomes = self.note_move(turn, &before, cx);
        if !outcomes.is_empty() {
            self.give_cues(&whole_move, &outcomes, cx);
        }
        self.finish_move(turn, &before, whole_move, cx);

        // An update shows only its last animation, so this one replaces that of the whole move, whose
        // tiles have slid already.
        let next_slide = queued.into_iter().filter_map(|way| self.slide_or_queue(way, cx)).last();
        let mut entrances = next_slide.unwrap_or(vec![Entrance::Stay; before.cells().len()]);
        let is_prompt = cx.world.uptime() - since < SLIDE_MS;
        if let Some(cell) =
            turn.spawned.filter(|&cell| is_prompt && entrances[cell] == Entrance::Stay)
        {
            entrances[cell] = Entrance::Grow;
        }
        cx.effects.push(Effect::Animate(entrances));
    }

    /// Takes back the awaited move, which the server has not taken.
    pub fn drop_awaited_move(&mut self, cx: &mut Context) {
        if self.awaited_tile.take().is_some() {
            cx.emit(Event::Change);
        }
    }
}

pub(super) fn announce_gain(points: u64, cx: &mut Context) {
    if points > 0 {
        cx.effects.push(Effect::ShowGain(points));
    }
}

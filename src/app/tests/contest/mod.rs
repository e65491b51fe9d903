//! Playing in a contest, against a stand-in for its server.

mod attempts;
mod connection;
mod players;
mod race;
pub mod server;

use game_2048_contest::{Phase, Place, Race, Row, Standing, StartAttempt, ToPlayer, ToServer, You};
use serde_json::json;

use self::server::{ADDRESS, LINK, Server, playing_on, respond, sent};
use super::*;
use crate::app::contest::Location;
use crate::app::contest::{self, Action, Line, WayIn, table};
use crate::app::motion::Entrance;
use crate::app::task::Task;
use crate::library::Ticket;

const TO_THE_END: u64 = 1000;

impl Tab<'_> {
    fn news(&self) -> Vec<Text> {
        self.contest().news(&self.model.play.library).iter().map(|phrase| phrase.key).collect()
    }

    fn way_in(&self) -> Option<WayIn> {
        self.contest().way_in(&self.model.play.library)
    }

    #[track_caller]
    fn assert_agrees_with(&self, server: &Server) {
        assert_eq!(self.game().record().untimed(), server.game().record());
        assert_eq!(self.model.play.position(), server.game().position());
    }
}

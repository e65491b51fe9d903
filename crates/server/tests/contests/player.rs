//! A player on the WebSocket, as the protocol's docs describe one. It uses none of the shared types.

use std::net::TcpStream;
use std::time::Duration;

use game_2048_rules::board::{Direction, Tile};
use game_2048_rules::game::{Game, Move, NewTile, Record};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::support::{Contest, Server, text};

const PATIENCE: Duration = Duration::from_secs(40);

pub struct Player {
    pub socket: WebSocket<TcpStream>,
    pub token: String,
    /// The latest `game` message.
    pub dealt: Value,
    /// That game, with the moves since.
    game: Option<Game>,
    pub standing: Value,
}

impl Server {
    pub fn socket_address(&self, contest: &Contest) -> String {
        format!("{}{}", self.url.replacen("http", "ws", 1), contest.route("/play"))
    }

    /// A socket that has not said hello.
    pub fn open_socket(&self, contest: &Contest) -> Player {
        let stream = self.connect().expect("a connection");
        stream.set_read_timeout(Some(PATIENCE)).expect("a timeout");
        stream.set_nodelay(true).expect("no delay");
        let (socket, _) =
            tungstenite::client(self.socket_address(contest), stream).expect("a socket");
        Player {
            socket,
            token: String::new(),
            dealt: Value::Null,
            game: None,
            standing: Value::Null,
        }
    }

    /// Returns once the first standing has come.
    pub fn greet(&self, contest: &Contest, hello: Value) -> Player {
        let mut player = self.open_socket(contest);
        hello["token"].as_str().unwrap_or_default().clone_into(&mut player.token);
        player.send(json!({ "hello": hello }));
        player.wait_for(|_| true);
        player
    }

    pub fn reconnect(&self, contest: &Contest, token: &str) -> Player {
        self.greet(contest, json!({ "token": token }))
    }

    /// Starts an attempt or joins a race, and connects. A new player has an empty `token`.
    pub fn join(&self, contest: &Contest, name: &str, token: &str) -> Player {
        self.reconnect(contest, text(&self.start_attempt(contest, name, token).json()["token"]))
    }

    /// Starts an attempt, plays this many turns, and ends it.
    pub fn enter(&self, contest: &Contest, name: &str, token: &str, turns: u64) -> Player {
        let mut player = self.join(contest, name, token);
        player.play(turns);
        player.end();
        player
    }
}

impl Player {
    pub fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).expect("sending");
    }

    pub fn game(&self) -> &Game {
        self.game.as_ref().expect("a game")
    }

    pub fn turn(&self) -> u64 {
        self.game().position().turn()
    }

    pub fn score(&self) -> u64 {
        self.game().position().score()
    }

    pub fn attempt(&self) -> &str {
        text(&self.dealt["attempt"])
    }

    pub fn you(&self) -> &Value {
        &self.standing["you"]
    }

    /// The next message. `None` once the socket has closed.
    pub fn receive(&mut self) -> Option<Value> {
        let text = loop {
            if let Message::Text(text) = self.socket.read().ok()? {
                break text;
            }
        };
        let message: Value = serde_json::from_str(&text).expect("JSON");
        if let Some(dealt) = message.get("game") {
            let record: Record = self::text(&dealt["record"]).parse().expect("a record");
            (self.game, self.dealt) = (Some(record.replay().expect("a game")), dealt.clone());
        } else if let Some(token) = message["token"].as_str() {
            token.clone_into(&mut self.token);
        } else if let Some(standing) = message.get("standing") {
            self.standing = standing.clone();
        }
        Some(message)
    }

    /// Reads until a new standing satisfies `is_wanted`.
    #[track_caller]
    pub fn wait_for(&mut self, is_wanted: impl Fn(&Value) -> bool) {
        let started = std::time::Instant::now();
        while !self.receive().expect("an open socket").get("standing").is_some_and(&is_wanted) {
            assert!(started.elapsed() < PATIENCE, "the last standing was {}", self.standing);
        }
    }

    /// Like `wait_for`, but the standing that it has already may be the one.
    #[track_caller]
    pub fn wait_until(&mut self, is_wanted: impl Fn(&Value) -> bool) {
        if !is_wanted(&self.standing) {
            self.wait_for(is_wanted);
        }
    }

    #[track_caller]
    pub fn wait_for_phase(&mut self, phase: &str) {
        self.wait_until(|standing| standing["race"]["phase"] == phase);
    }

    /// Sends a message, and returns the tile or the refusal that answers it. `None` if the socket closes.
    pub fn ask(&mut self, message: Value) -> Option<Value> {
        self.socket.send(Message::text(message.to_string())).ok()?;
        loop {
            let answer = self.receive()?;
            if answer.get("tile").or(answer.get("refused")).is_some() {
                return Some(answer);
            }
        }
    }

    /// Checks that a message is refused with this code, and reads what follows the refusal.
    #[track_caller]
    pub fn assert_refused(&mut self, message: Value, code: &str) {
        let answer = self.ask(message).expect("an answer");
        assert_eq!(answer["refused"]["code"], code, "{answer}");
        self.wait_for(|_| true);
    }

    pub fn move_message(&self, direction: Direction) -> Value {
        json!({ "move": { "attempt": self.attempt(), "turn": self.turn(), "direction": direction.name() } })
    }

    pub fn next_move(&self) -> Value {
        self.move_message(next_direction(self.game()))
    }

    /// Plays one move. Returns false if it gets no tile.
    pub fn try_move(&mut self) -> bool {
        let direction = next_direction(self.game());
        let answer = self.ask(self.next_move()).unwrap_or_default();
        let game = self.game.as_mut().expect("a game");
        answer.get("tile").map(|tile| play_dealt(game, direction, tile)).is_some()
    }

    /// Plays this many more turns, or until the game is over.
    #[track_caller]
    pub fn play(&mut self, turns: u64) {
        let last = self.turn().saturating_add(turns);
        while self.turn() < last && !self.game().position().is_over() {
            assert!(self.try_move(), "move {} got no tile", self.turn());
        }
    }

    pub fn end(&mut self) {
        self.send(json!({ "end": { "attempt": self.attempt() } }));
        self.wait_for(|standing| standing["you"]["attempt"]["playing"] == false);
    }
}

/// The next legal direction of a cycle.
pub fn next_direction(game: &Game) -> Direction {
    let cycle = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    let ways = cycle.into_iter().cycle().skip(game.position().turn() as usize % 4).take(4);
    { ways }.find(|&way| game.position().allows(game.rules(), way)).unwrap_or(Direction::Left)
}

pub fn play_dealt(game: &mut Game, direction: Direction, tile: &Value) {
    assert_eq!(tile["turn"], game.position().turn());
    let value = tile["value"].as_u64().and_then(Tile::from_value);
    let given =
        tile["cell"].as_u64().zip(value).and_then(|(cell, it)| NewTile::new(cell as usize, it));
    game.play_move(Move { given, ..direction.into() }).expect("a tile that fits");
}

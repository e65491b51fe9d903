//! A stand-in for a contest's server, with one player, and the helpers that connect a tab to it.

use game_2048_contest::{
    Attempt, AttemptStarted, ContestInfo, DealtGame, DealtTile, Hello, Refusal, RefusalCode,
    Standing, StartAttempt, ToPlayer, ToServer, You,
};

use super::*;
use crate::app::contest::Location;
use crate::app::contest::{self, Action, Contest};
use crate::app::task::{HttpRequest, HttpResponse, SocketRequest, Task, Timer};
use crate::game::{Move, NewTile};

pub const ADDRESS: &str = "https://cup.example/api/contests/a1";
pub const LINK: &[(&str, &str)] = &[("contest", "a1")];

pub struct Server {
    /// What it says, apart from `you`.
    pub standing: Standing,
    /// The token that it has issued. It knows nobody else.
    pub token: Option<String>,
    pub attempts: u64,
    pub game: Option<Game>,
    pub is_playing: bool,
    pub ms_left: Option<u64>,
}

impl Server {
    pub fn new() -> Self {
        let Variant { size, rules } = classic(3);
        let (title, attempts) = ("Cup".into(), Some(2));
        let (ends, minutes, is_signed, is_closed, is_race) = Default::default();
        let contest = ContestInfo {
            title,
            size,
            rules,
            ends,
            attempts,
            minutes,
            is_signed,
            is_closed,
            is_race,
        };
        let (race, join, top, players, you, warning) = Default::default();
        let standing = Standing { contest, race, join, top, players, you, warning };
        Self { standing, token: None, attempts: 0, game: None, is_playing: false, ms_left: None }
    }

    pub fn begin_attempt(&mut self) {
        let (ContestInfo { rules, size, .. }, seed) =
            (&self.standing.contest, Seed::from_number(self.attempts));
        (self.game, self.is_playing) = (Some(Game::new(*rules, *size, seed, Origin::Given)), true);
        self.attempts += 1;
    }

    pub fn game(&self) -> &Game {
        self.game.as_ref().unwrap()
    }

    /// Deals a 2 on the first empty cell. `None` if the move is not legal.
    pub fn play(&mut self, direction: Direction) -> Option<DealtTile> {
        let game = self.game.as_mut()?;
        let (turn, slid) = (game.position().turn(), game.position().slid(game.rules(), direction)?);
        let cell = slid.board().cells().iter().position(Option::is_none);
        game.play_move(Move {
            given: cell.and_then(|cell| NewTile::new(cell, Tile::TWO)),
            ..direction.into()
        });
        self.is_playing = !game.position().is_over();
        Some(DealtTile { turn, cell, value: cell.map(|_| Tile::TWO) })
    }

    /// The game and the standing.
    pub fn report(&self) -> Vec<ToPlayer> {
        let (id, is_playing) = (format!("attempt-{}", self.attempts), self.is_playing);
        let dealt = self.game.as_ref().map(|game| DealtGame {
            attempt: id.clone(),
            began: 1_798_200_000_000 + self.attempts * 1000,
            is_playing,
            record: game.record().to_string(),
        });
        let attempt = self.game.as_ref().map(|game| Attempt {
            id,
            score: game.position().score(),
            is_playing,
            is_removed: false,
            ms_left: self.ms_left.filter(|_| is_playing),
        });
        let you = You {
            name: Some("Red".into()),
            has_joined: true,
            used: self.attempts,
            attempt,
            ..You::default()
        };
        let standing = Standing { you: Some(you), ..self.standing.clone() };
        dealt
            .map(ToPlayer::Game)
            .into_iter()
            .chain([ToPlayer::Standing(Box::new(standing))])
            .collect()
    }

    pub fn answer(&mut self, message: ToServer) -> Vec<ToPlayer> {
        let mut answers = Vec::new();
        match message {
            ToServer::Hello(Hello { token, .. }) if token.is_none() || token != self.token => {
                return vec![ToPlayer::Standing(Box::new(self.standing.clone()))];
            }
            ToServer::Hello(_) | ToServer::Start { .. } => {}
            ToServer::End { .. } => self.is_playing = false,
            ToServer::Move(next) => {
                let is_next = self.is_playing && next.turn == self.game().position().turn();
                match is_next.then(|| self.play(next.direction)).flatten() {
                    Some(tile) if self.is_playing => return vec![ToPlayer::Tile(tile)],
                    Some(tile) => answers.push(ToPlayer::Tile(tile)),
                    None => answers.push(ToPlayer::Refused(Refusal {
                        cause: "no".into(),
                        code: RefusalCode::Move,
                    })),
                }
            }
        }
        answers.extend(self.report());
        answers
    }
}

pub fn respond(status: u16, body: impl serde::Serialize) -> Option<HttpResponse> {
    Some(HttpResponse { status, body: serde_json::to_string(&body).unwrap() })
}

/// What these effects send over the socket.
pub fn sent(effects: &[Effect]) -> Vec<ToServer> {
    let read = |effect: &Effect| match effect {
        Effect::SendToContest(text) => Some(serde_json::from_str(text).unwrap()),
        _ => None,
    };
    effects.iter().filter_map(read).collect()
}

/// A tab that has started an attempt on this server.
pub fn playing_on<'device>(device: &'device Device, server: &mut Server) -> Tab<'device> {
    let mut tab = device.visit(LINK).located();
    tab.connect(server);
    tab.start(server);
    tab
}

impl Tab<'_> {
    pub fn contest(&self) -> &Contest {
        self.model.contest.as_ref().unwrap()
    }

    pub fn act(&mut self, action: Action) -> Vec<Effect> {
        self.send(contest::Message::Act(action))
    }

    pub fn located(self) -> Self {
        self.located_at(Location { address: ADDRESS.into(), ..Location::default() })
    }

    pub fn located_at(mut self, location: Location) -> Self {
        assert!(self.model.tasks().iter().any(|task| matches!(task, Task::LocateContest(_))));
        self.send(contest::Message::Located(Some(location)));
        self
    }

    pub fn request(&self) -> Option<HttpRequest> {
        self.model.tasks().into_iter().find_map(|task| match task {
            Task::CallContest(request) => Some(request),
            _ => None,
        })
    }

    /// Answers the request that is under way, and returns it.
    #[track_caller]
    pub fn answer(&mut self, response: Option<HttpResponse>) -> HttpRequest {
        let request = self.request().unwrap();
        self.send(contest::Message::Answered(response));
        request
    }

    pub fn socket(&self) -> Option<SocketRequest> {
        self.model.tasks().into_iter().find_map(|task| match task {
            Task::ContestSocket(request) => Some(request),
            _ => None,
        })
    }

    pub fn hear(&mut self, messages: Vec<ToPlayer>) -> Vec<Effect> {
        let texts = messages.iter().map(|message| serde_json::to_string(message).unwrap());
        texts.flat_map(|text| self.send(contest::Message::Received(text))).collect()
    }

    /// Carries what `effects` send to the server, and its answers back, until neither has more to say.
    pub fn exchange(&mut self, server: &mut Server, effects: &[Effect]) {
        for message in sent(effects) {
            let effects = self.hear(server.answer(message));
            self.exchange(server, &effects);
        }
    }

    /// Lets the socket that the tab has asked for reach the server.
    #[track_caller]
    pub fn connect(&mut self, server: &mut Server) {
        self.exchange(server, &[Effect::SendToContest(self.socket().unwrap().hello)]);
    }

    /// Cuts the socket, and lets the pause before the next one go by.
    pub fn cut(&mut self) {
        self.send(contest::Message::SocketClosed);
        assert_eq!(self.socket(), None);
        self.send(Message::from_timer(Timer::Reconnect));
    }

    /// Types a name and starts an attempt. Returns what it asked for.
    pub fn start(&mut self, server: &mut Server) -> StartAttempt {
        self.act(Action::TypeName("Red".into()));
        self.act(Action::Play);
        let asked: StartAttempt =
            serde_json::from_str(&self.request().unwrap().body.unwrap()).unwrap();
        if server.standing.race.is_none() {
            server.begin_attempt();
        }
        server.token.clone_from(&asked.token);
        let (token, Variant { size, rules }) = (asked.token.clone().unwrap(), classic(3));
        self.answer(respond(
            200,
            AttemptStarted { attempt: None, token, size, rules, ms_left: None },
        ));
        self.connect(server);
        asked
    }

    pub fn legal_move(&self) -> Direction {
        let mut ways = COMPASS.into_iter().cycle().skip(self.turn() as usize % 4);
        ways.find(|&way| self.model.play.position().allows(self.game().rules(), way)).unwrap()
    }

    /// Plays this many turns, or until the game ends.
    pub fn play_on(&mut self, server: &mut Server, turns: u64) {
        for _ in 0..turns {
            if !self.model.play.is_over() {
                let effects = self.press(Command::Move(self.legal_move()));
                self.exchange(server, &effects);
            }
        }
    }
}

//! One player's conversation with the server: it deals their tiles, and keeps them told of the table.

use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use game_2048_contest::{
    Attempt, DealtGame, DealtTile, Hello, Place, PlayMove, ToPlayer, ToServer, You,
};
use game_2048_rules::game::{Game, NewTile};
use tokio::time::{Instant, sleep_until, timeout};

use super::rooms::TableFeed;
use super::socket::{Closed, Received, Socket};
use super::standing::standing;
use crate::contest::{Contest, now};
use crate::database::{Player, StoredMove};
use crate::dealer::Dealer;
use crate::entry::Entry;
use crate::error::ApiError;
use crate::identity::Identity;
use crate::public_url::PublicUrl;
use crate::state::AppState;
use crate::table::{ROW_LIMIT, Table};

/// The standing is sent at least this often, by which the page can tell that its socket is alive.
const HEARTBEAT: Duration = Duration::from_secs(8);
/// A message that makes the server read the player's game again counts as this many towards the rate.
const RELOAD_COST: u32 = 10;

/// Why a session ends.
enum End {
    Closed,
    Failed(ApiError),
}

struct Session<'socket> {
    app: AppState,
    socket: &'socket mut Socket,
    /// Where others reach the server.
    url: PublicUrl,
    identity: Identity,
    table: Arc<Table>,
    player: Option<Player>,
    /// The player's latest attempt.
    entry: Option<Entry>,
    /// That attempt's game and its dealer. The session plays each move on it before storing the move.
    game: Option<(Game, Dealer)>,
    /// The place of a player who is too far down to be in `table`.
    distant_place: Option<Place>,
    /// The attempt whose game was last sent, and whether it was in play then.
    sent_game: Option<(String, bool)>,
    /// When the player's rows were last read or written.
    refreshed: Instant,
    next_report: Instant,
}

/// Runs until the client goes. If the server fails, the client is told, and connects again.
pub async fn run(app: AppState, contest: Contest, url: PublicUrl, mut socket: Socket) {
    let Err(end) = converse(app, contest, url, &mut socket).await;
    if let End::Failed(error) = end {
        socket.send(&ToPlayer::Refused(error.into_refusal())).await.ok();
    }
}

async fn converse(
    app: AppState,
    contest: Contest,
    url: PublicUrl,
    socket: &mut Socket,
) -> Result<std::convert::Infallible, End> {
    let hello =
        timeout(app.sockets.timeout, read_hello(socket)).await.map_err(|_| End::Closed)??;
    let identity =
        Identity::of(&app, &contest, hello.token.as_deref(), hello.pass.as_deref()).await?;
    let mut feed = app.rooms.watch(&contest.id);
    let mut session = Session {
        table: feed.next().await.ok_or(End::Closed)?,
        app,
        socket,
        url,
        identity,
        player: None,
        entry: None,
        game: None,
        distant_place: None,
        sent_game: None,
        refreshed: Instant::now(),
        next_report: Instant::now(),
    };
    session.reload().await?;
    session.report().await?;
    loop {
        session.step(&mut feed).await?;
    }
}

async fn read_hello(socket: &mut Socket) -> Result<Hello, End> {
    loop {
        match socket.receive().await? {
            Received::Message(ToServer::Hello(hello)) => return Ok(hello),
            Received::Control => socket.charge(1).await,
            _ => return Err(malformed("the first message must be a hello".to_owned()).into()),
        }
    }
}

impl Session<'_> {
    async fn step(&mut self, feed: &mut TableFeed) -> Result<(), End> {
        tokio::select! {
            received = self.socket.receive() => {
                self.answer(received?).await?;
                self.socket.charge(1).await;
            }
            table = feed.next() => self.take_table(table.ok_or(End::Closed)?).await?,
            () = sleep_until(self.next_report) => {
                // The player may have done something on another device.
                if self.refreshed.elapsed() >= HEARTBEAT {
                    self.reload().await?;
                }
                self.report().await?;
            }
        }
        Ok(())
    }

    async fn answer(&mut self, received: Received) -> Result<(), End> {
        let outcome = match received {
            Received::Control => return Ok(()),
            Received::Message(ToServer::Move(request)) => match self.play(&request).await {
                Ok(tile) => return self.send_tile(tile).await,
                // The page has a wrong idea of the game, so it is sent the right one.
                Err(error) => {
                    self.sent_game = None;
                    Err(error)
                }
            },
            Received::Message(ToServer::End { attempt }) => self.end_attempt(&attempt).await,
            Received::Message(ToServer::Start { round }) => self.start_round(round).await,
            Received::Message(ToServer::Hello(_)) => {
                Err(malformed("a hello comes only once".into()))
            }
            Received::Malformed(cause) => Err(malformed(cause)),
        };
        match outcome {
            Err(error @ ApiError::Internal(_)) => return Err(error.into()),
            Err(error) => self.socket.send(&ToPlayer::Refused(error.into_refusal())).await?,
            Ok(()) => {}
        }
        self.reload().await?;
        self.report().await?;
        self.socket.charge(RELOAD_COST).await;
        Ok(())
    }

    /// Stores a move and returns its tile. After an error, `game` may hold a move that was not stored.
    async fn play(&mut self, request: &PlayMove) -> Result<DealtTile, ApiError> {
        let received = now();
        if !self.expects(request) {
            // Another tab may have played since, or begun another attempt.
            self.reload().await?;
            self.socket.charge(RELOAD_COST).await;
        }
        self.check_in_play(request, received)?;
        let is_expected = self.expects(request);
        let (game, dealer) =
            self.game.as_mut().filter(|_| is_expected).ok_or(ApiError::WrongTurn)?;
        let played = dealer.play(game, request.direction).ok_or(ApiError::IllegalMove)?;
        let (position, contest) = (*game.position(), &self.table.contest);
        let goal = contest.race.as_ref().and_then(|race| race.goal);
        let is_last = position.is_over() || position.turn() >= Game::MOVE_LIMIT as u64;
        let next = StoredMove {
            contest: contest.id.clone(),
            entry: request.attempt.clone(),
            direction: request.direction,
            position,
            is_last,
            wins: goal.is_some_and(|goal| position.board().top_tile() >= Some(goal)),
            received,
        };
        if !self.app.recorder.store(next).await? {
            self.reload().await?;
            self.check_in_play(request, received)?;
            return Err(if self.expects(request) { ApiError::Late } else { ApiError::WrongTurn });
        }
        self.refreshed = Instant::now();
        if let Some(entry) = &mut self.entry {
            (entry.score, entry.limits.has_ended) = (position.score().cast_signed(), is_last);
        }
        let (cell, value) = (played.given.map(NewTile::cell), played.given.map(NewTile::tile));
        Ok(DealtTile { turn: request.turn, cell, value })
    }

    fn check_in_play(&self, request: &PlayMove, now: i64) -> Result<(), ApiError> {
        let entry = self.attempt(now).filter(|entry| entry.id == request.attempt);
        entry.filter(|entry| self.is_playing(entry, now)).map(drop).ok_or(ApiError::Late)
    }

    /// Whether the move is the next of the game that this session holds.
    fn expects(&self, request: &PlayMove) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.id == request.attempt)
            && self.game.as_ref().is_some_and(|(game, _)| game.position().turn() == request.turn)
    }

    async fn send_tile(&mut self, tile: DealtTile) -> Result<(), End> {
        self.socket.send(&ToPlayer::Tile(tile)).await?;
        if self.entry.as_ref().is_some_and(|entry| entry.limits.has_ended) {
            self.report().await?;
        }
        Ok(())
    }

    async fn end_attempt(&mut self, attempt: &str) -> Result<(), ApiError> {
        let entry = self.attempt(now()).filter(|entry| entry.id == attempt);
        let entry = entry.ok_or(ApiError::Missing("attempt"))?;
        Ok(self.app.database.end_entry(&self.table.contest.id, &entry.id).await?)
    }

    async fn start_round(&mut self, round: u64) -> Result<(), ApiError> {
        let contest = &self.table.contest;
        let is_friendly = contest.race.as_ref().is_some_and(|race| race.is_friendly);
        if !is_friendly || self.player.is_none() {
            return Err(ApiError::NotOrganiser);
        }
        self.app.database.start_round(&contest.id, round.cast_signed()).await
    }

    async fn take_table(&mut self, table: Arc<Table>) -> Result<(), End> {
        let is_revised = table.contest.revision != self.table.contest.revision;
        self.table = table;
        if is_revised {
            self.reload().await?;
            return self.report().await;
        }
        // The players of a large contest are told one after another, so that moves are served in between.
        let turn = self.player.as_ref().map_or(0, |player| player.number % ROW_LIMIT);
        let delay = Duration::from_micros(turn.cast_unsigned() * 500);
        self.next_report = self.next_report.min(Instant::now() + delay);
        Ok(())
    }

    /// Reads the player and their latest attempt from the database.
    async fn reload(&mut self) -> Result<(), ApiError> {
        let (database, contest) = (&self.app.database, &self.table.contest);
        self.refreshed = Instant::now();
        let Some(id) = &self.identity.player else { return Ok(()) };
        self.player = database.player(&contest.id, id).await?;
        self.entry = match self.player.as_ref().and_then(|player| player.latest_entry.as_ref()) {
            Some(id) => database.entry(&contest.id, id).await?,
            None => None,
        };
        self.game = match &self.entry {
            Some(entry) => entry.replay(contest).await?,
            None => None,
        };
        Ok(())
    }

    /// The attempt that the player may know of. In a race, its tiles are secret until the countdown ends.
    fn attempt(&self, now: i64) -> Option<&Entry> {
        let contest = &self.table.contest;
        let has_started = contest.round().is_none_or(|round| now >= round.starts);
        self.entry.as_ref().filter(|entry| entry.round == contest.round_number() && has_started)
    }

    fn is_playing(&self, entry: &Entry, now: i64) -> bool {
        let is_removed = self.player.as_ref().is_none_or(|player| player.is_removed);
        !is_removed && entry.is_playing(&self.table.contest, now)
    }

    /// Sends the game if it has begun or ended, and then the standing.
    async fn report(&mut self) -> Result<(), End> {
        let now = now();
        let state = self.attempt(now).map(|entry| (entry.id.clone(), self.is_playing(entry, now)));
        if state != self.sent_game {
            // The last moves may have come from another device.
            if self.sent_game.is_some() {
                self.reload().await?;
            }
            self.send_game(now).await?;
        }
        self.find_distant_place(now).await?;
        let number = self.player.as_ref().map(|player| player.number);
        let mut standing = standing(&self.table, self.you(now), number, &self.url, now);
        standing.warning.clone_from(&self.identity.warning);
        self.socket.send(&ToPlayer::Standing(Box::new(standing))).await?;

        let own_end = self.entry.as_ref().and_then(|entry| entry.limits.due).map(|due| due + 1);
        let next = self.table.contest.turning_points().chain(own_end).filter(|&it| it > now).min();
        let wait = next.map(|moment| {
            Duration::from_millis((moment - crate::contest::now()).max(0).cast_unsigned())
        });
        self.next_report = Instant::now() + wait.map_or(HEARTBEAT, |wait| wait.min(HEARTBEAT));
        Ok(())
    }

    async fn send_game(&mut self, now: i64) -> Result<(), End> {
        let attempt = self.attempt(now).map(|entry| (entry.clone(), self.is_playing(entry, now)));
        self.sent_game =
            attempt.as_ref().map(|(entry, is_playing)| (entry.id.clone(), *is_playing));
        self.distant_place = None;
        if let (Some((entry, is_playing)), Some((game, _))) = (attempt, &self.game) {
            let (began, record) = (entry.began.cast_unsigned(), game.record().to_string());
            self.socket
                .send(&ToPlayer::Game(DealtGame { attempt: entry.id, began, is_playing, record }))
                .await?;
        }
        Ok(())
    }

    /// A place far down a huge table is slow to find, so it is found once, when the player is not playing.
    async fn find_distant_place(&mut self, now: i64) -> Result<(), ApiError> {
        let is_playing = self.sent_game.as_ref().is_some_and(|&(_, is_playing)| is_playing);
        if let Some(player) = &self.player
            && self.table.players > ROW_LIMIT
            && self.table.line_of(player.number).is_none()
            && self.distant_place.is_none()
            && !is_playing
        {
            self.distant_place =
                self.app.database.place(&self.table.contest, &player.id, now).await?;
        }
        Ok(())
    }

    fn you(&self, now: i64) -> Option<You> {
        let Some(player) = &self.player else {
            let name = self.identity.signed_name.clone();
            return self.identity.player.is_some().then(|| You { name, ..You::default() });
        };
        let attempt = self.attempt(now).map(|entry| {
            let is_playing = self.is_playing(entry, now);
            Attempt {
                id: entry.id.clone(),
                score: entry.score.cast_unsigned(),
                is_playing,
                is_removed: entry.is_removed,
                ms_left: entry.limits.ms_left(&self.table.contest, now).filter(|_| is_playing),
            }
        });
        Some(You {
            name: Some(player.name.clone()),
            has_joined: true,
            used: player.attempts.cast_unsigned(),
            is_removed: player.is_removed,
            attempt,
            place: self.table.place(player.number, now).or_else(|| self.distant_place.clone()),
        })
    }
}

fn malformed(cause: String) -> ApiError {
    ApiError::Malformed(StatusCode::BAD_REQUEST, cause)
}

impl From<Closed> for End {
    fn from(Closed: Closed) -> Self {
        Self::Closed
    }
}

impl From<ApiError> for End {
    fn from(error: ApiError) -> Self {
        Self::Failed(error)
    }
}

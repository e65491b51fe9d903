//! One socket's conversation: it answers the player's messages, and keeps them told of the table.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use game_2048_contest::{Hello, Place, PlayMove, ToPlayer, ToServer, You};
use tokio::time::{Instant, sleep_until, timeout};

use super::seat::Seat;
use super::services::Services;
use super::socket::{Closed, Received, Socket};
use super::standing::standing;
use super::table_cache::TableFeed;
use crate::contest::{Contest, now};
use crate::error::ApiError;
use crate::identity::Identity;
use crate::public_url::PublicUrl;
use crate::table::{ROW_LIMIT, Table};

/// The standing is sent at least this often, by which the page can tell that its socket is alive.
const HEARTBEAT: Duration = Duration::from_secs(8);
/// A message that makes the server read the player's game counts as this many more towards the rate,
/// and as one more for every `MOVES_PER_COST` moves of that game.
const RELOAD_COST: u32 = 10;
const MOVES_PER_COST: u64 = 2000;
/// This leaves room for several tabs, and for the dead sockets of a phone that keeps losing its network.
const SOCKETS_PER_PLAYER: usize = 16;
/// The players of a large contest hear of a new table this far apart, so that moves are served in between.
const REPORT_SPACING: Duration = Duration::from_micros(500);

/// Why a session ends.
enum End {
    Closed,
    Failed(ApiError),
}

/// The game is sent again whenever this changes.
#[derive(PartialEq)]
struct Progress {
    attempt: String,
    /// `None` while it is in play. It can still go up afterwards, if a move had to wait for the database.
    final_moves: Option<u64>,
}

struct Session<'socket> {
    services: Arc<Services>,
    socket: &'socket mut Socket,
    /// Where others reach the server.
    url: PublicUrl,
    seat: Seat,
    table: Arc<Table>,
    /// The place of a player who is too far down to be in `table`.
    distant_place: Option<Place>,
    /// How the attempt stood when its game was last sent.
    sent_game: Option<Progress>,
    next_report: Instant,
}

/// Runs until the client goes. If the server fails, the client is told, and connects again.
pub async fn run(services: Arc<Services>, contest: Contest, url: PublicUrl, mut socket: Socket) {
    let Err(end) = converse(services, contest, url, &mut socket).await;
    if let End::Failed(error) = end {
        socket.send(&ToPlayer::Refused(error.into_refusal())).await.ok();
    }
    socket.close().await;
}

async fn converse(
    services: Arc<Services>,
    contest: Contest,
    url: PublicUrl,
    socket: &mut Socket,
) -> Result<Infallible, End> {
    let hello =
        timeout(services.limits.timeout, read_hello(socket)).await.map_err(|_| End::Closed)??;
    let identity = Identity::of(
        &services.database,
        services.secret.as_ref(),
        &contest,
        hello.token.as_deref(),
        hello.pass.as_deref(),
    )
    .await?;
    if let Some(player) = &identity.player {
        let owner = format!("{} {player}", contest.id);
        socket.count(
            services
                .socket_counts
                .add(owner, SOCKETS_PER_PLAYER)
                .ok_or(ApiError::TooManySockets)?,
        );
    }
    let mut feed = services.tables.watch(&contest.id);
    let mut session = Session {
        table: feed.next().await.ok_or(End::Closed)?,
        seat: Seat::new(services.clone(), identity),
        services,
        socket,
        url,
        distant_place: None,
        sent_game: None,
        next_report: Instant::now(),
    };
    session.reload_at_clients_cost().await?;
    session.issue_missing_token(hello.token).await?;
    session.send_game(now()).await?;
    session.report().await?;
    loop {
        session.step(&mut feed).await?;
    }
}

async fn read_hello(socket: &mut Socket) -> Result<Hello, End> {
    loop {
        match socket.receive().await? {
            Received::Message(ToServer::Hello(hello)) => return Ok(hello),
            Received::Control => socket.keep_to_rate().await,
            _ => return Err(malformed("the first message must be a hello".to_owned()).into()),
        }
    }
}

impl Session<'_> {
    async fn step(&mut self, feed: &mut TableFeed) -> Result<(), End> {
        tokio::select! {
            received = self.socket.receive() => {
                self.answer(received?).await?;
                self.socket.keep_to_rate().await;
            }
            table = feed.next() => self.take_table(table.ok_or(End::Closed)?).await?,
            () = sleep_until(self.next_report) => {
                if self.seat.refreshed.elapsed() >= HEARTBEAT {
                    self.seat.reload(&self.table.contest).await?;
                }
                self.report().await?;
            }
        }
        Ok(())
    }

    async fn reload_at_clients_cost(&mut self) -> Result<(), ApiError> {
        self.seat.reload(&self.table.contest).await?;
        self.socket.charge(RELOAD_COST + (self.seat.moves() / MOVES_PER_COST) as u32);
        Ok(())
    }

    /// A signed player on another device has only a signature, which may expire during their game.
    async fn issue_missing_token(&mut self, token: Option<String>) -> Result<(), End> {
        if let Some(player) = &self.seat.player
            && token.is_none_or(|token| token.is_empty())
        {
            let token =
                self.services.database.issue_token(&self.table.contest.id, &player.id).await;
            self.socket.send(&ToPlayer::Token(token.map_err(ApiError::from)?)).await?;
        }
        Ok(())
    }

    async fn answer(&mut self, received: Received) -> Result<(), End> {
        let outcome = match received {
            Received::Control => return Ok(()),
            Received::Message(ToServer::Move(request)) => return self.answer_move(&request).await,
            Received::Message(ToServer::End { attempt }) => self.end_attempt(&attempt).await,
            Received::Message(ToServer::Start { round }) => {
                self.start_round(round.cast_signed()).await
            }
            Received::Message(ToServer::Hello(_)) => {
                Err(malformed("a hello comes only once".into()))
            }
            Received::Malformed(cause) => Err(malformed(cause)),
        };
        if let Err(error) = outcome {
            self.refuse(error).await?;
        }
        self.reload_at_clients_cost().await?;
        self.report().await
    }

    async fn answer_move(&mut self, request: &PlayMove) -> Result<(), End> {
        let received = now();
        // Another tab may have played since, or begun another attempt.
        let is_unexpected = !self.seat.holds(&request.attempt, request.turn);
        if is_unexpected {
            self.reload_at_clients_cost().await?;
        }
        match self.seat.play(&self.table.contest, request, received).await {
            Ok(tile) => {
                self.socket.send(&ToPlayer::Tile(tile)).await?;
                if !self.seat.has_ended() {
                    return Ok(());
                }
            }
            // The page has a wrong idea of the game, so it is sent the right one.
            Err(error) => {
                self.refuse(error).await?;
                if !is_unexpected {
                    self.reload_at_clients_cost().await?;
                }
            }
        }
        self.send_game(now()).await?;
        self.report().await
    }

    async fn refuse(&mut self, error: ApiError) -> Result<(), End> {
        match error {
            ApiError::Internal(_) => Err(End::Failed(error)),
            _ => Ok(self.socket.send(&ToPlayer::Refused(error.into_refusal())).await?),
        }
    }

    async fn end_attempt(&mut self, id: &str) -> Result<(), ApiError> {
        let contest = &self.table.contest;
        let attempt = self.seat.attempt(contest, now()).filter(|attempt| attempt.id == id);
        if attempt.ok_or(ApiError::Missing("attempt"))?.is_playing {
            self.services.database.end_entry(&contest.id, id).await?;
        }
        Ok(())
    }

    async fn start_round(&mut self, round: i64) -> Result<(), ApiError> {
        let contest = &self.table.contest;
        let is_friendly = contest.race.as_ref().is_some_and(|race| race.is_friendly);
        if !is_friendly || self.seat.player.is_none() {
            return Err(ApiError::NotOrganiser);
        }
        if contest.phase(now()).is_between_rounds() && round == contest.round_number() + 1 {
            self.services.database.start_round(&contest.id, round).await?;
        }
        Ok(())
    }

    async fn take_table(&mut self, table: Arc<Table>) -> Result<(), End> {
        let is_revised = table.contest.revision != self.table.contest.revision;
        self.table = table;
        if is_revised || self.has_missed_an_ending() {
            self.seat.reload(&self.table.contest).await?;
            return self.report().await;
        }
        let place_in_line = self.player_number().unwrap_or(0) % ROW_LIMIT;
        self.next_report =
            self.next_report.min(Instant::now() + REPORT_SPACING * place_in_line as u32);
        Ok(())
    }

    /// Whether the table shows that the attempt has ended, or had last moves, on another socket.
    fn has_missed_an_ending(&self) -> bool {
        let line = self.player_number().and_then(|number| self.table.line_of(number));
        let Some((line, sent)) = line.zip(self.sent_game.as_ref()) else { return false };
        line.entry == sent.attempt
            && sent
                .final_moves
                .map_or(line.limits.has_ended, |moves| line.moves.cast_unsigned() > moves)
    }

    fn player_number(&self) -> Option<i64> {
        self.seat.player.as_ref().map(|player| player.number)
    }

    fn progress(&self, now: i64) -> Option<Progress> {
        let attempt = self.seat.attempt(&self.table.contest, now)?;
        Some(Progress {
            attempt: attempt.id,
            final_moves: (!attempt.is_playing).then(|| self.seat.moves()),
        })
    }

    async fn send_game(&mut self, now: i64) -> Result<(), End> {
        let state = self.progress(now);
        if state != self.sent_game {
            (self.sent_game, self.distant_place) = (state, None);
        }
        if let Some(game) = self.seat.dealt_game(&self.table.contest, now) {
            self.socket.send(&ToPlayer::Game(game)).await?;
        }
        Ok(())
    }

    /// Sends the standing, after the game if that has begun or ended.
    async fn report(&mut self) -> Result<(), End> {
        let now = now();
        if self.progress(now) != self.sent_game {
            // The last moves of a game that ends may have come from another device.
            if self.sent_game.is_some() {
                self.seat.reload(&self.table.contest).await?;
            }
            self.send_game(now).await?;
        }
        let place = self.place(now).await?;
        let you = self.seat.you(&self.table.contest, now).map(|you| You { place, ..you });
        let mut standing = standing(&self.table, you, self.player_number(), &self.url, now);
        standing.warning.clone_from(&self.seat.identity.warning);
        self.socket.send(&ToPlayer::Standing(Box::new(standing))).await?;
        self.plan_report(now);
        Ok(())
    }

    /// The next report is due when a countdown or a clock runs out, or else with the heartbeat.
    fn plan_report(&mut self, reported: i64) {
        let moments = self.table.contest.turning_points().chain(self.seat.due().map(|due| due + 1));
        let next = moments.filter(|&moment| moment > reported).min();
        let wait =
            next.map(|moment| Duration::from_millis((moment - now()).max(0).cast_unsigned()));
        self.next_report = Instant::now() + wait.map_or(HEARTBEAT, |wait| wait.min(HEARTBEAT));
    }

    /// A place far down a huge table is slow to find, so that is done once, when the player is not playing.
    async fn place(&mut self, now: i64) -> Result<Option<Place>, ApiError> {
        let Some(player) = &self.seat.player else { return Ok(None) };
        let place = self.table.place(player.number, now);
        if place.is_some() || self.table.players <= ROW_LIMIT {
            return Ok(place);
        }
        let is_playing = self.sent_game.as_ref().is_some_and(|sent| sent.final_moves.is_none());
        if self.distant_place.is_none() && !is_playing {
            self.distant_place =
                self.services.database.place(&self.table.contest, &player.id, now).await?;
        }
        Ok(self.distant_place.clone())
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

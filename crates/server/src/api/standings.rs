//! What anybody may read: the rules, the table, and the games of a contest that has closed.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Item, attempts};
use crate::contest::{Contest, now, timestamp};
use crate::database::{Place, Status};
use crate::identity::{Bearer, Player};
use crate::refusal::Refusal;
use crate::serve::Server;

const PAGE_LIMIT: u32 = 100;
const TOP_ROWS: i64 = 10;

pub async fn rules(contest: Contest) -> Json<Value> {
    // A whole number is written without a fraction, for readers that tell the two apart.
    let minutes = contest.attempt_ms.map(|allowed| match allowed % 60_000 {
        0 => json!(allowed / 60_000),
        _ => json!(allowed as f64 / 60_000.0),
    });
    Json(json!({
        "title": contest.title,
        "size": contest.size.side(),
        "rules": contest.rules.name(),
        "ends": contest.ends.map(timestamp),
        "attempts": contest.attempts,
        "minutes": minutes,
        "signed": contest.is_signed,
        "closed": contest.is_closed(now()),
    }))
}

#[derive(Deserialize)]
pub struct Paging {
    offset: Option<u32>,
    limit: Option<u32>,
}

pub async fn leaderboard(
    State(server): State<Server>,
    contest: Contest,
    paging: Result<Query<Paging>, QueryRejection>,
) -> Result<Json<Value>, Refusal> {
    let Query(Paging { offset, limit }) = paging?;
    let (offset, limit) = (offset.unwrap_or(0), limit.unwrap_or(PAGE_LIMIT));
    if !(1..=PAGE_LIMIT).contains(&limit) {
        let cause = format!("the limit is from 1 to {PAGE_LIMIT}");
        return Err(Refusal::Malformed(StatusCode::BAD_REQUEST, cause));
    }
    let page = server.database.page(&contest.id, offset.into(), limit.into()).await?;
    Ok(Json(json!({ "entries": page.rows, "players": page.players })))
}

/// What a contest knows of the player who asks.
#[derive(Serialize)]
struct You {
    name: Option<String>,
    /// The host chose the name.
    named: bool,
    used: i64,
    /// The organiser has removed their latest entry.
    removed: bool,
    /// Their latest attempt, while it can be played.
    open: Option<Value>,
    place: Option<Place>,
}

/// All that the game's own page shows, in one answer.
pub async fn standing(
    State(server): State<Server>,
    contest: Contest,
    bearer: Bearer,
) -> Result<Json<Value>, Refusal> {
    let (you, warning) = match bearer.player(&contest, server.secret.as_ref()) {
        Ok(Some(player)) => (Some(you(&server, &contest, player).await?), None),
        Ok(None) => (None, None),
        // They may still look, and the host's developer is told why they cannot play.
        Err(Refusal::SignIn(cause)) => (None, Some(cause)),
        Err(refusal) => return Err(refusal),
    };
    let top = server.database.page(&contest.id, 0, TOP_ROWS).await?;
    let closing = contest.is_closing(now());
    let Json(contest) = rules(contest).await;
    Ok(Json(json!({
        "contest": contest,
        "closing": closing,
        "top": top.rows,
        "players": top.players,
        "you": you,
        "warning": warning,
    })))
}

async fn you(server: &Server, contest: &Contest, player: Player) -> Result<You, Refusal> {
    let (progress, now) = (server.database.progress(&contest.id, &player.id).await?, now());
    let open = progress.as_ref().filter(|progress| {
        progress.status.is_none()
            && progress.latest.ms_left(now) != Some(0)
            && !contest.is_closed(now)
    });
    Ok(You {
        open: open.map(|progress| attempts::describe(&progress.latest, contest, now)),
        used: progress.as_ref().map_or(0, |progress| progress.attempts),
        removed: progress.as_ref().and_then(|it| it.status) == Some(Status::Removed as i64),
        named: player.signed_name.is_some(),
        name: player.signed_name.or(progress.map(|progress| progress.latest.name)),
        place: server.database.place(&contest.id, &player.id).await?,
    })
}

pub async fn replay(
    State(server): State<Server>,
    contest: Contest,
    Item(id): Item,
) -> Result<Json<Value>, Refusal> {
    if !contest.is_closed(now()) {
        return Err(Refusal::StillOpen);
    }
    let entry = server.database.entry(&contest.id, &id).await?;
    let entry = entry.filter(|it| it.status != Status::Removed).ok_or(Refusal::Missing("entry"))?;
    Ok(Json(json!({ "name": entry.name, "score": entry.score, "record": entry.record })))
}

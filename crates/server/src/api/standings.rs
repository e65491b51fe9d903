//! What anybody may read: the settings, the table, and the games of a contest that has closed.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use game_2048_contest::{ContestInfo, EntryRecord, Standing, You};
use serde::Deserialize;

use crate::contest::{Contest, now};
use crate::database::{Leaderboard, Status};
use crate::error::ApiError;
use crate::extract::ItemId;
use crate::identity::{Bearer, Player};
use crate::state::AppState;

const PAGE_LIMIT: u32 = 100;
const TOP_ROWS: i64 = 10;

pub async fn info(contest: Contest) -> Json<ContestInfo> {
    Json(contest.info(now()))
}

#[derive(Deserialize)]
pub struct Paging {
    offset: Option<u32>,
    limit: Option<u32>,
}

pub async fn leaderboard(
    State(app): State<AppState>,
    contest: Contest,
    paging: Result<Query<Paging>, QueryRejection>,
) -> Result<Json<Leaderboard>, ApiError> {
    let Query(Paging { offset, limit }) = paging?;
    let (offset, limit) = (offset.unwrap_or(0), limit.unwrap_or(PAGE_LIMIT));
    if !(1..=PAGE_LIMIT).contains(&limit) {
        let cause = format!("the limit is from 1 to {PAGE_LIMIT}");
        return Err(ApiError::Malformed(StatusCode::BAD_REQUEST, cause));
    }
    Ok(Json(app.database.leaderboard(&contest.id, offset.into(), limit.into()).await?))
}

pub async fn standing(
    State(app): State<AppState>,
    contest: Contest,
    bearer: Bearer,
) -> Result<Json<Standing>, ApiError> {
    let (you, warning) = match bearer.player(&contest, app.secret.as_ref()) {
        Ok(Some(player)) => (Some(you(&app, &contest, player).await?), None),
        Ok(None) => (None, None),
        // A player with a bad signature may still see the table. The warning tells the host site's
        // developer why that player cannot play.
        Err(ApiError::SignIn(cause)) => (None, Some(cause)),
        Err(error) => return Err(error),
    };
    let top = app.database.leaderboard(&contest.id, 0, TOP_ROWS).await?;
    let now = now();
    Ok(Json(Standing {
        contest: contest.info(now),
        is_closing: contest.is_closing(now),
        top: top.entries,
        players: top.players,
        you,
        warning,
    }))
}

async fn you(app: &AppState, contest: &Contest, player: Player) -> Result<You, ApiError> {
    let is_named = player.signed_name.is_some();
    let Some(progress) = app.database.progress(&contest.id, &player.id).await? else {
        return Ok(You { name: player.signed_name, is_named, ..You::default() });
    };
    let (latest, now) = (progress.latest, now());
    let is_playable =
        progress.status.is_none() && latest.ms_left(now) != Some(0) && !contest.is_closed(now);
    Ok(You {
        open: is_playable.then(|| latest.to_message(contest, now)).transpose()?,
        name: player.signed_name.or(Some(latest.name)),
        is_named,
        used: progress.attempts.cast_unsigned(),
        is_removed: progress.status.map(Status::from) == Some(Status::Removed),
        place: app.database.place(&contest.id, &player.id).await?,
    })
}

pub async fn entry_record(
    State(app): State<AppState>,
    contest: Contest,
    ItemId(id): ItemId,
) -> Result<Json<EntryRecord>, ApiError> {
    if !contest.is_closed(now()) {
        return Err(ApiError::StillOpen);
    }
    let entry = app.database.entry(&contest.id, &id).await?;
    let entry =
        entry.filter(|it| it.status != Status::Removed).ok_or(ApiError::Missing("entry"))?;
    let score = entry.score.cast_unsigned();
    Ok(Json(EntryRecord { name: entry.name, score, record: entry.record }))
}

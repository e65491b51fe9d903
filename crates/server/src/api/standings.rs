//! What anybody may read: the settings, the table, and the games of a contest that has closed.

use anyhow::Context;
use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use game_2048_contest::{ContestInfo, EntryRecord, Row};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::{Deserialize, Serialize};

use crate::access::Bearer;
use crate::contest::{Contest, now};
use crate::database::Status;
use crate::error::ApiError;
use crate::extract::ItemId;
use crate::state::AppState;

const PAGE_LIMIT: u32 = 100;

#[derive(Deserialize)]
pub struct Paging {
    offset: Option<u32>,
    limit: Option<u32>,
}

/// Some consecutive rows of the table.
#[derive(Serialize)]
pub struct Leaderboard {
    entries: Vec<Row>,
    /// The number of rows in the whole table.
    players: i64,
}

pub async fn info(contest: Contest) -> Json<ContestInfo> {
    Json(contest.info(now()))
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
    // Whoever has made a race's goal comes first, and the index does not know that.
    let (lines, players) = if contest.round().is_some_and(|round| round.winner.is_some()) {
        let table = app.database.table(&contest.id).await?.ok_or(ApiError::Missing("contest"))?;
        (
            table.lines.into_iter().skip(offset as usize).take(limit as usize).collect(),
            table.players,
        )
    } else {
        app.database.page(&contest.id, offset.into(), limit.into()).await?
    };
    let entries = lines.iter().map(|line| line.to_row(&contest, now())).collect();
    Ok(Json(Leaderboard { entries, players }))
}

/// The organiser may watch any entry at any time.
pub async fn entry_record(
    State(app): State<AppState>,
    contest: Contest,
    bearer: Bearer,
    ItemId(id): ItemId,
) -> Result<Json<EntryRecord>, ApiError> {
    let is_organiser = bearer.is_organiser(&app, &contest).await?;
    if !is_organiser && !contest.is_closed(now()) {
        return Err(ApiError::StillOpen);
    }
    let listed = app.database.listed_entry(&contest.id, &id).await?;
    let listed = listed.filter(|it| is_organiser || it.status != Status::Removed);
    let listed = listed.ok_or(ApiError::Missing("entry"))?;
    let score = listed.entry.score.cast_unsigned();
    Ok(Json(EntryRecord { name: listed.name, score, record: listed.entry.record(&contest).await? }))
}

/// A QR code of the players' link.
pub async fn qr_code(
    State(app): State<AppState>,
    contest: Contest,
    headers: HeaderMap,
) -> Result<impl IntoResponse, ApiError> {
    let link = app.public_url(Some(&contest), &headers).players_link(&contest.id);
    let code = QrCode::new(link).ok().context("the players' link is too long for a QR code")?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()))
}

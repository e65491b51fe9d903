//! Exports every entry as CSV. It streams the rows, so a large contest needs little memory.

use std::pin::pin;

use anyhow::Result;
use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use futures_util::{TryStreamExt, stream};
use tokio::sync::mpsc::{self, Sender};

use crate::contest::{Contest, timestamp};
use crate::database::{Database, Entry, Ranking, Status};
use crate::error::ApiError;
use crate::identity::{Bearer, Player};
use crate::state::AppState;

/// It starts with a byte-order mark, without which Excel does not read the file as UTF-8.
const HEADER_ROW: &str = "\u{feff}rank,name,score,top,moves,received,status,player,record\r\n";

pub async fn entries_csv(
    State(AppState { database, .. }): State<AppState>,
    contest: Contest,
    bearer: Bearer,
) -> Result<impl IntoResponse, ApiError> {
    bearer.require_organiser(&contest)?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=contest-{}.csv", contest.id)),
    ];
    let (sender, mut lines) = mpsc::channel(256);
    tokio::spawn(async move {
        if let Err(error) = send_lines(&database, &contest.id, &sender).await {
            // An error in the stream aborts the download, so a partial file never looks complete.
            sender.send(Err(error)).await.ok();
        }
    });
    Ok((headers, Body::from_stream(stream::poll_fn(move |task| lines.poll_recv(task)))))
}

async fn send_lines(database: &Database, id: &str, to: &Sender<Result<Vec<u8>>>) -> Result<()> {
    to.send(Ok(HEADER_ROW.into())).await?;
    let (mut entries, mut ranking) = (pin!(database.entries(id, 0, i64::MAX)), Ranking::START);
    while let Some(entry) = entries.try_next().await? {
        let rank = (entry.status == Status::Ranked).then(|| ranking.next(entry.score));
        to.send(Ok(line(&entry, rank)?)).await?;
    }
    Ok(())
}

fn line(entry: &Entry, rank: Option<i64>) -> Result<Vec<u8>> {
    let status = match entry.status {
        Status::Ranked => "ranked",
        Status::Bettered => "bettered",
        Status::Removed => "removed",
    };
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    writer.serialize((
        rank,
        as_text(&entry.name),
        entry.score,
        entry.top,
        entry.moves,
        format!("{:.0}", timestamp(entry.received)),
        status,
        as_text(&Player::label(&entry.player)),
        &entry.record,
    ))?;
    Ok(writer.into_inner()?)
}

/// Puts an apostrophe before a cell that a spreadsheet might not treat as text. Without it, `=1+1`
/// would run as a formula, and `007` or `1/2` would become a number.
fn as_text(cell: &str) -> String {
    let is_word = cell.starts_with(char::is_alphabetic)
        && !["true", "false"].iter().any(|value| cell.eq_ignore_ascii_case(value));
    if is_word { cell.to_owned() } else { format!("'{cell}") }
}

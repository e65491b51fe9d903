//! Exports every entry as CSV. The rows go through a temporary file, so a large contest needs little
//! memory, and a slow download holds no connection to the database.

use std::collections::HashMap;
use std::pin::pin;

use anyhow::Result;
use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use futures_util::{TryFutureExt, TryStreamExt};
use tokio::fs::File;
use tokio::io::{AsyncSeekExt, AsyncWriteExt, BufWriter};
use tokio::sync::Mutex;
use tokio_util::io::ReaderStream;

use crate::access::Organised;
use crate::contest::{Contest, timestamp};
use crate::database::{Database, ListedEntry, Status};
use crate::identity;
use crate::state::AppState;
use crate::table::{Ranking, Table};

/// It starts with a byte-order mark, without which Excel does not read the file as UTF-8.
const HEADER_ROW: &str = "\u{feff}rank,name,score,top,moves,received,status,player,record";
/// Files are written one at a time, which leaves the database's other connections to the players.
static WRITING: Mutex<()> = Mutex::const_new(());

pub async fn entries_csv(
    State(app): State<AppState>,
    Organised(contest): Organised,
) -> impl IntoResponse {
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=contest-{}.csv", contest.id)),
    ];
    // A long export would outlast a request's time limit, so it is a part of the answer's body. An error
    // there aborts the download, and a partial file never looks complete.
    let file = write_file(app.database.clone(), contest)
        .inspect_err(|error| tracing::error!("cannot export the entries: {error:#}"))
        .map_ok(|file| ReaderStream::new(file).err_into());
    (headers, Body::from_stream(file.try_flatten_stream()))
}

/// The file has no name, and is gone once it is closed.
async fn write_file(database: Database, contest: Contest) -> Result<File> {
    let _turn = WRITING.lock().await;
    let mut file = BufWriter::new(File::from_std(tempfile::tempfile()?));
    let (last_columns, totals) = match contest.race {
        Some(_) => (",round,total_points,total_rank", totals(&database, &contest).await?),
        None => ("", HashMap::new()),
    };
    file.write_all(format!("{HEADER_ROW}{last_columns}\r\n").as_bytes()).await?;
    let (mut entries, mut ranking) = (pin!(database.all_entries(&contest)), Ranking::START);
    while let Some(listed) = entries.try_next().await? {
        let merit = contest.merit(&listed.entry.id, listed.entry.score);
        let rank = (listed.status == Status::Ranked).then(|| ranking.next(merit));
        file.write_all(&line(&contest, &listed, rank, totals.get(&listed.player_number)).await?)
            .await?;
    }
    file.flush().await?;
    file.rewind().await?;
    Ok(file.into_inner())
}

/// The points of each player of a race over all rounds, and their rank by those.
async fn totals(database: &Database, contest: &Contest) -> Result<HashMap<i64, (i64, i64)>> {
    let table = database.table(&contest.id).await?;
    let totals = table.iter().flat_map(Table::totals);
    Ok(totals.map(|(rank, line)| (line.player, (line.total_points(), rank))).collect())
}

async fn line(
    contest: &Contest,
    listed: &ListedEntry,
    rank: Option<i64>,
    total: Option<&(i64, i64)>,
) -> Result<Vec<u8>> {
    let ListedEntry { entry, name, status, .. } = listed;
    let status = match status {
        Status::Ranked => "ranked",
        Status::Bettered if contest.race.is_some() => "earlier",
        Status::Bettered => "bettered",
        Status::Removed => "removed",
    };
    let record = entry.record(contest).await?;
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    writer.serialize((
        rank,
        as_text(name),
        entry.score,
        entry.top,
        entry.moves,
        format!("{:.0}", timestamp(entry.received)),
        status,
        as_text(&identity::label(&entry.player)),
        record,
        Vec::from_iter(
            contest.round().map(|_| (entry.round, total.map(|it| it.0), total.map(|it| it.1))),
        ),
    ))?;
    Ok(writer.into_inner()?)
}

/// Puts an apostrophe before a cell that a spreadsheet might not treat as text. Without it, `=1+1`
/// would run as a formula, and `007` or `1/2` would become a number.
fn as_text(cell: &str) -> String {
    let is_word = cell.starts_with(char::is_alphabetic)
        && !["true", "false"].iter().any(|value| cell.eq_ignore_ascii_case(value));
    let mut text = String::from(if is_word { "" } else { "'" });
    // A spreadsheet that expects another separator starts a new cell there, whatever the quotes say.
    for (index, part) in cell.split_inclusive([';', '\t', '\r', '\n']).enumerate() {
        if index > 0 && part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            text.push('\'');
        }
        text.push_str(part);
    }
    text
}

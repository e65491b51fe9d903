//! Serves the game's own files: those inside the program, or the folder that `--site` names.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use axum::Router;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use rust_embed::Embed;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType, Predicate};
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

const PAGE: &str = "index.html";
const NO_GAME: &str =
    "This program was built without the game. Run `cargo xtask server`, or name a --site.";

/// A release build holds these files. A debug build reads them from the folder at each request.
#[derive(Embed)]
#[folder = "../../dist/site"]
#[allow_missing = true]
struct BuiltIn;

/// The game's menu offers to join a race, or with `offers_rooms` to play with a friend.
pub fn routes(folder: Option<&Path>, offers_rooms: bool) -> Result<Router> {
    let files = match folder {
        Some(folder) => {
            ensure!(folder.join(PAGE).is_file(), "{} holds no {PAGE}", folder.display());
            Router::new().fallback_service(ServeDir::new(folder))
        }
        None => {
            if BuiltIn::get(PAGE).is_none() {
                tracing::warn!("{NO_GAME}");
            }
            Router::new().fallback_service(get(built_in_file))
        }
    };
    let folder = folder.map(Path::to_owned);
    let page = get(move || game_page(folder.clone(), offers_rooms));
    // The coach's data is compressed already.
    let is_compressible =
        DefaultPredicate::new().and(NotForContentType::new("application/octet-stream"));
    Ok(files
        .route("/", page.clone())
        .route("/index.html", page)
        .layer(CompressionLayer::new().compress_when(is_compressible))
        .layer(SetResponseHeaderLayer::overriding(
            header::CACHE_CONTROL,
            HeaderValue::from_static("no-cache"),
        )))
}

async fn game_page(folder: Option<PathBuf>, offers_rooms: bool) -> Response {
    let bytes = match folder {
        Some(folder) => tokio::fs::read(folder.join(PAGE)).await.ok(),
        None => BuiltIn::get(PAGE).map(|file| file.data.into_owned()),
    };
    let Some(bytes) = bytes else { return (StatusCode::NOT_FOUND, NO_GAME).into_response() };
    let tag = format!("<game-2048 data-races=\"{}\" ", if offers_rooms { "open" } else { "join" });
    Html(String::from_utf8_lossy(&bytes).replacen("<game-2048 ", &tag, 1)).into_response()
}

async fn built_in_file(uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    let name = if path.ends_with('/') { format!("{path}{PAGE}") } else { path.to_owned() };
    let Some(file) = BuiltIn::get(&name) else {
        return match (BuiltIn::get(&format!("{path}/{PAGE}")), path.rsplit('/').next()) {
            (Some(_), Some(folder)) => Redirect::temporary(&format!("{folder}/")).into_response(),
            _ => StatusCode::NOT_FOUND.into_response(),
        };
    };
    // The tag is weak, because the same file is also sent compressed.
    let tag = format!("W/\"{}\"", hex::encode(&file.metadata.sha256_hash()[..12]));
    if headers.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag) {
        return (StatusCode::NOT_MODIFIED, [(header::ETAG, tag)]).into_response();
    }
    let kind = file.metadata.mimetype().to_owned();
    ([(header::CONTENT_TYPE, kind), (header::ETAG, tag)], file.data).into_response()
}

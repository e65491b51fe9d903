//! The `serve` command: builds the router, and listens until it is told to stop.

use std::env;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::{Router, middleware};
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType, Predicate};
use tower_http::cors::CorsLayer;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::timeout::TimeoutLayer;
use tower_http::trace::TraceLayer;

use crate::body_limit::{self, BODY_LIMIT};
use crate::connections::{self, Limits};
use crate::contest::{Contest, EXAMPLE_ID};
use crate::database::Database;
use crate::identity::HostSecret;
use crate::public_url::{self, DEFAULT_PORT, PublicUrl};
use crate::rate_limit::{self, RateLimit};
use crate::state::AppState;
use crate::{api, health, pages, secrets};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);
const NO_GAME: &str = "The game has not been built. Run `cargo xtask server`, or name a --site.";

#[derive(clap::Args)]
pub struct Options {
    /// The address to listen on; 0.0.0.0 lets other computers in
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = DEFAULT_PORT)]
    port: u16,
    /// The folder of the game's site, or of an edition's [default: site/ beside this program]
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// Another site whose pages may use the game and the contests, such as https://portal.example; may be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = public_url::origin)]
    #[arg(env = "CONTESTS_ORIGINS", value_delimiter = ',')]
    allow_origin: Vec<String>,
    /// What your own site signs its players with, for contests made with --signed
    #[arg(long, env = "CONTESTS_SECRET", hide_env_values = true)]
    secret: Option<String>,
    /// Requests a minute from one address: this many reads, this many starts and this many results
    #[arg(long, value_name = "N", default_value = "6000")]
    rate: NonZeroU32,
    /// How many proxies of yours stand in front and add to X-Forwarded-For
    #[arg(long, value_name = "N", default_value_t = 0)]
    proxies: usize,
    /// How long a client may take to begin a request, or go without reading an answer
    #[arg(long, value_name = "SECONDS", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
}

pub async fn run(database: Database, options: Options, url: Option<PublicUrl>) -> Result<()> {
    let secret = options.secret.as_deref().map(HostSecret::new).transpose()?;
    let (game, Options { host, port, .. }) = (game_files(options.site.as_deref())?, &options);
    let listener = TcpListener::bind((host.as_str(), *port)).await;
    let listener = listener.with_context(|| format!("cannot listen on {host}, port {port}"))?;
    let is_local = listener.local_addr()?.ip().is_loopback();
    let has_example = is_local && url.is_none() && options.proxies == 0;
    if has_example {
        add_example(&database).await?;
    }
    if database.contests().await?.iter().all(|contest| contest.id == EXAMPLE_ID) {
        tracing::info!("this database has no contest yet: `game-2048-server new` makes one");
    }
    let routes = routes(AppState { database, secret, url, has_example }, game, &options)?;
    let limits = Limits::raise(Duration::from_secs(options.timeout.into()));
    let (limits, stop) = (limits.context("cannot raise the limit on open files")?, stop_signal()?);
    println!("Serving on http://{}/", listener.local_addr()?);
    if is_local {
        tracing::info!("only this computer can reach it: --host 0.0.0.0 lets others in");
    }

    connections::serve(listener, routes, limits, stop).await;
    tracing::info!("stopped");
    Ok(())
}

async fn add_example(database: &Database) -> Result<()> {
    let example =
        Contest::without_limits(EXAMPLE_ID.into(), "Harbour Cup".into(), &secrets::token());
    match database.add_contest(&Contest { attempt_ms: Some(180_000), ..example }).await {
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => Ok(()),
        outcome => Ok(outcome?),
    }
}

fn routes(app: AppState, game: Router, options: &Options) -> Result<Router> {
    let origins = options.allow_origin.iter().map(|origin| origin.parse());
    let cors = CorsLayer::new()
        .allow_origin(origins.collect::<Result<Vec<HeaderValue>, _>>()?)
        .allow_methods([Method::GET, Method::POST, Method::PUT])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_secs(3600));
    let limit = RateLimit::new(options.rate, options.proxies);
    let contests = api::routes()
        .merge(pages::routes())
        .layer(middleware::from_fn_with_state(limit, rate_limit::enforce))
        .layer(set_header(header::CACHE_CONTROL, "no-store"));
    Ok(contests
        .route("/health", health::route(app.database.clone()))
        .with_state(app)
        .fallback_service(game)
        .layer(middleware::from_fn(body_limit::read_body))
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
        .layer(cors)
        .layer(set_header(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, REQUEST_TIMEOUT))
        .layer(TraceLayer::new_for_http().on_failure(())))
}

fn set_header(
    name: header::HeaderName,
    value: &'static str,
) -> SetResponseHeaderLayer<HeaderValue> {
    SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value))
}

/// Serves the game's files from `--site`, or else from the first usual folder that has them.
fn game_files(named: Option<&Path>) -> Result<Router> {
    let has_game = |folder: &Path| folder.join("index.html").is_file();
    if let Some(folder) = named {
        ensure!(has_game(folder), "{} holds no index.html", folder.display());
    }
    let beside = env::current_exe()?.with_file_name("site");
    // `cargo run` leaves no site beside the program, so look in the repository too.
    let built = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../dist/site");
    let Some(folder) = named.into_iter().chain([&*beside, &*built]).find(|it| has_game(it)) else {
        tracing::warn!("{NO_GAME}");
        return Ok(Router::new().fallback((StatusCode::NOT_FOUND, NO_GAME)));
    };
    // The coach's data is compressed already.
    let is_compressible =
        DefaultPredicate::new().and(NotForContentType::new("application/octet-stream"));
    Ok(Router::new()
        .fallback_service(ServeDir::new(folder))
        .layer(CompressionLayer::new().compress_when(is_compressible))
        .layer(set_header(header::CACHE_CONTROL, "no-cache")))
}

/// Completes on Ctrl+C or SIGTERM. The handlers are installed at once rather than at the first
/// poll, so a signal that comes right after start-up also stops the server gracefully.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut end) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = end.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or_default() })
}

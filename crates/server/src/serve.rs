//! The `serve` command: builds the router, and listens until it is told to stop.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::{Router, middleware};
use clap::Parser;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use tower_http::cors::CorsLayer;
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::timeout::TimeoutLayer;
use tower_http::trace::TraceLayer;

use crate::body_limit::{self, BODY_LIMIT};
use crate::connections::{self, Limits};
use crate::contest::{Contest, EXAMPLE_ID};
use crate::database::Database;
use crate::friendly_rooms::{self, FriendlyRooms};
use crate::identity::SiteSecret;
use crate::live::{Services, SocketLimits};
use crate::network::Network;
use crate::public_url::{self, DEFAULT_PORT, PublicUrl};
use crate::rate_limit::{self, RateLimit};
use crate::settings::Settings;
use crate::state::{App, AppState};
use crate::{api, health, pages, secrets, site};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);
const HOST_LINK: &str = "Make and run contests at this link, and keep it to yourself:";

#[derive(Parser)]
pub struct Options {
    /// The address to listen on; 0.0.0.0 lets other computers in
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = DEFAULT_PORT)]
    port: u16,
    /// Let any visitor start a race, with "Race a friend live" under Share
    #[arg(long, env = "CONTESTS_OPEN")]
    open: bool,
    /// With --open, how many visitors' races there may be at once
    #[arg(long, value_name = "N", default_value_t = 500)]
    rooms: u32,
    /// The address on which the host's page lets the local network in [default: this computer's]
    #[arg(long, value_name = "IP", env = "CONTESTS_NETWORK_ADDRESS")]
    network_address: Option<IpAddr>,
    /// The folder of an edition's site, to serve in place of the plain game
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// Another site whose pages may use the game and the contests, such as https://portal.example; may be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = public_url::origin)]
    #[arg(env = "CONTESTS_ORIGINS", value_delimiter = ',')]
    allow_origin: Vec<String>,
    /// What your own site signs its players with, for contests made with --signed
    #[arg(long, env = "CONTESTS_SECRET", hide_env_values = true)]
    secret: Option<String>,
    /// Requests a minute from one address: this many reads, and this many changes
    #[arg(long, value_name = "N", default_value = "6000")]
    rate: NonZeroU32,
    /// Messages a second on one socket
    #[arg(long, value_name = "N", default_value = "50")]
    message_rate: NonZeroU32,
    /// How many sockets one address may have open
    #[arg(long, value_name = "N", default_value_t = 2500)]
    sockets: usize,
    /// How many proxies of yours stand in front and add to X-Forwarded-For
    #[arg(long, value_name = "N", default_value_t = 0)]
    proxies: usize,
    /// How long a client may take to begin a request, or go without reading an answer
    #[arg(long, value_name = "SECONDS", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
}

pub async fn run(database: Database, options: Options, url: Option<PublicUrl>) -> Result<()> {
    let Options { host, port, .. } = &options;
    let listener = TcpListener::bind((host.as_str(), *port)).await;
    let listener = listener.with_context(|| format!("cannot listen on {host}, port {port}"))?;
    let server = Server::new(database.clone(), listener, options, url).await?;
    // The database holds only the hash of the link's token, so the link can be shown only once.
    if database.has_host().await? {
        tracing::info!("`game-2048-server relink` replaces the host's link, if it is lost");
    } else {
        let link = server.url.host_link(&database.add_host().await?);
        tracing::info!("{HOST_LINK} {link}");
    }
    server.run().await
}

/// What the program does when it is started with no command, as by a double click.
pub async fn run_for_host(database: Database, url: Option<PublicUrl>) -> Result<()> {
    let options = Options::parse_from(["serve"]);
    // Somebody with no terminal could not choose another port. The next start finds the same one free
    // again, so the players' links go on working.
    let ports =
        (DEFAULT_PORT..DEFAULT_PORT + 50).map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    let listener = TcpListener::bind(&*Vec::from_iter(ports)).await.context("no port is free")?;
    let server = Server::new(database.clone(), listener, options, url).await?;
    let link = server.url.host_link(&database.add_host().await?);
    eprintln!("{HOST_LINK} {link}\nLeave this window open while people play.");
    // Opening a browser that runs in the terminal does not return until it ends.
    std::thread::spawn(move || {
        if let Err(error) = webbrowser::open(&link) {
            tracing::warn!("cannot open a browser, so open that link yourself: {error}");
        }
    });
    server.run().await
}

/// A server that has its port and its routes, and is ready to run.
struct Server {
    /// Its address, for the host's link.
    url: PublicUrl,
    address: SocketAddr,
    listeners: mpsc::Receiver<TcpListener>,
    routes: Router,
    limits: Limits,
    stopping: CancellationToken,
}

impl Server {
    async fn new(
        database: Database,
        listener: TcpListener,
        options: Options,
        url: Option<PublicUrl>,
    ) -> Result<Self> {
        let (address, timeout) =
            (listener.local_addr()?, Duration::from_secs(options.timeout.into()));
        let (add_listener, listeners) = mpsc::channel(2);
        add_listener.send(listener).await?;
        let is_private = address.ip().is_loopback() && url.is_none() && options.proxies == 0;
        let secret = options.secret.as_deref().map(SiteSecret::new).transpose()?;
        let socket_limits = SocketLimits {
            messages_per_second: options.message_rate,
            sockets_per_address: options.sockets,
            timeout,
        };
        let app = Arc::new(App {
            live: Services::start(database.clone(), socket_limits, secret),
            url: url.clone(),
            allowed_origins: options.allow_origin.clone(),
            friendly_rooms: options.open.then(|| FriendlyRooms::new(options.rooms)),
            network: is_private
                .then(|| Network::new(options.network_address, address.port(), add_listener)),
            stopping: CancellationToken::new(),
            database,
        });
        if app.has_example() {
            add_example(&app.database).await?;
        }
        tokio::spawn(friendly_rooms::keep_deleting_expired(app.database.clone()));
        let own_host = match address.ip().is_unspecified() {
            true => format!("localhost:{}", address.port()),
            false => address.to_string(),
        };
        Ok(Self {
            url: url.unwrap_or_else(|| PublicUrl::of_host(&own_host)),
            address,
            listeners,
            limits: Limits::raise(timeout).context("cannot raise the limit on open files")?,
            stopping: app.stopping.clone(),
            routes: routes(app, &options)?,
        })
    }

    async fn run(self) -> Result<()> {
        let (signal, stopping) = (stop_signal()?, self.stopping.clone());
        tokio::spawn(async move {
            signal.await;
            stopping.cancel();
        });
        println!("Serving on http://{}/", self.address);
        connections::serve(self.listeners, self.routes, self.limits, self.stopping).await;
        tracing::info!("stopped");
        Ok(())
    }
}

async fn add_example(database: &Database) -> Result<()> {
    let settings =
        Settings { attempt_ms: Some(180_000), ..Settings::without_limits("Harbour Cup".into()) };
    let mut example =
        Contest { id: EXAMPLE_ID.into(), ..settings.into_contest(&secrets::token())? };
    match database.add_contest(&mut example).await {
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => Ok(()),
        outcome => Ok(outcome?),
    }
}

fn routes(app: AppState, options: &Options) -> Result<Router> {
    let origins = options.allow_origin.iter().map(|origin| origin.parse());
    let cors = CorsLayer::new()
        .allow_origin(origins.collect::<Result<Vec<HeaderValue>, _>>()?)
        .allow_methods([Method::GET, Method::POST])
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
        .fallback_service(site::routes(options.site.as_deref(), options.open)?)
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

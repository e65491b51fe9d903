//! Runs the program, and calls it. The benchmark uses this too.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, AssertSqlSafe, ConnectOptions, Connection, Executor};
use tempfile::TempDir;
use ureq::http::{HeaderMap, Request};

/// Under these rules the score is predictable: 2 at the start, and 2 more for each move.
pub const COUNTED: [&str; 4] = ["--size", "8", "--rules", "relentless"];

/// A database, and a folder to work in.
pub struct Sandbox {
    pub url: String,
    pub folder: TempDir,
}

pub struct Contest {
    pub id: String,
    pub players_link: String,
    /// The organiser's token.
    pub organiser: String,
}

impl Sandbox {
    fn at(url: String) -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder");
        Self { url, folder }
    }

    pub fn sqlite() -> Self {
        Self::at("sqlite:my contests.db".to_owned())
    }

    /// All tests share one PostgreSQL database. Each makes its own contests in it.
    pub fn postgres() -> Self {
        Self::at(std::env::var("TEST_POSTGRES_URL").expect("TEST_POSTGRES_URL"))
    }

    /// An empty database of the same kind, for a test that would disturb the others.
    pub fn apart(&self) -> Self {
        let mut apart = Self::sqlite();
        if self.url.starts_with("postgres") {
            let schema = format!("test_{}", jiff::Timestamp::now().as_nanosecond());
            let create = AssertSqlSafe(format!("CREATE SCHEMA {schema}"));
            self.with_database(async |database| database.execute(create).await.map(drop));
            let separator = if self.url.contains('?') { '&' } else { '?' };
            apart.url = format!("{}{separator}options[search_path]={schema}", self.url);
        }
        apart
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_game-2048-server"));
        command.current_dir(self.path()).env("DATABASE_URL", &self.url).env("RUST_LOG", "error");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.command().args(arguments).output().expect("the program")
    }

    pub fn contest(&self, options: &[&str]) -> Contest {
        Contest::printed(&self.run(&[&["new", "--title", "Cup"], options].concat()))
    }

    pub fn serve(&self, options: &[&str]) -> Server {
        // The tests' players are much faster than people.
        let serve = ["serve", "--port", "0", "--message-rate", "100000"];
        Server::start(self.command().args(serve).args(options))
    }

    /// Makes a new host's link, in place of any other, and returns its token.
    pub fn host_token(&self) -> String {
        let link = String::from_utf8(self.run(&["relink"]).stdout).expect("text");
        link.trim().split_once("/host#").expect("the host's link").1.to_owned()
    }

    /// Works on the database directly, behind the server's back.
    pub fn with_database(&self, work: impl AsyncFnOnce(&mut AnyConnection) -> sqlx::Result<()>) {
        let url = match self.url.strip_prefix("sqlite:") {
            Some(file) => {
                let options = SqliteConnectOptions::new().filename(self.path().join(file));
                options.create_if_missing(true).to_url_lossy().into()
            }
            None => self.url.clone(),
        };
        sqlx::any::install_default_drivers();
        let connected = async {
            let mut database = AnyConnection::connect(&url).await?;
            work(&mut database).await?;
            database.close().await
        };
        tokio::runtime::Runtime::new().expect("a runtime").block_on(connected).expect("a change");
    }

    /// Runs a statement whose `$1` is the contest's id.
    pub fn change(&self, contest: &Contest, sql: &str) {
        let statement = sqlx::query(AssertSqlSafe(sql)).bind(&contest.id);
        self.with_database(async |database| statement.execute(database).await.map(drop));
    }

    /// Writes finished entries straight to the database. `score` is SQL, in which `n` counts from 1.
    pub fn add_old_players(&self, contest: &Contest, count: u64, score: &str) {
        let numbers = format!(
            "WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"
        );
        for (columns, values) in [
            (
                "entries (id, contest, player, round, score, top, moves, board, began, received, ended, removed, record)",
                format!("$1 || n, $1, 'old' || n, 0, {score}, 2, 0, '', n, n, 1, 0, ''"),
            ),
            (
                "players (contest, id, number, name, attempts, best_entry, score, reached)",
                format!("$1, 'old' || n, 1000 + n, 'Old ' || n, 1, $1 || n, {score}, n"),
            ),
        ] {
            self.change(contest, &format!("{numbers} INSERT INTO {columns} SELECT {values} FROM numbers WHERE n <= {count}"));
        }
    }
}

impl Contest {
    pub fn printed(output: &Output) -> Self {
        let text = String::from_utf8_lossy(&output.stdout);
        let [id, players, organiser] = text.lines().collect::<Vec<_>>()[..] else {
            panic!("{output:?}")
        };
        let (_, token) = organiser.split_once('#').expect("a token in the link");
        Self { id: id.into(), players_link: players.into(), organiser: token.into() }
    }

    pub fn route(&self, rest: &str) -> String {
        format!("api/contests/{}{rest}", self.id)
    }
}

pub struct Server {
    pub process: Child,
    pub url: String,
    agent: ureq::Agent,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

pub type Sent = Result<Answer, ureq::Error>;

impl Answer {
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).expect("JSON")
    }

    /// Checks the status and the code of a refusal, and returns its cause.
    #[track_caller]
    pub fn assert_refusal(&self, status: u16, code: &str) -> String {
        let body: Value = serde_json::from_str(&self.text).unwrap_or_default();
        assert_eq!((self.status, body["code"].as_str()), (status, Some(code)), "{}", self.text);
        text(&body["error"]).to_owned()
    }
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().expect("a string")
}

impl Server {
    pub fn start(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().expect("the program");
        let mut line = String::new();
        BufReader::new(process.stdout.take().expect("its output")).read_line(&mut line).ok();
        let agent =
            ureq::Agent::config_builder().http_status_as_error(false).proxy(None).max_redirects(0);
        let agent = agent.max_idle_connections(64).max_idle_connections_per_host(64).build().into();
        let url = line.trim().trim_start_matches("Serving on ").to_owned();
        let server = Self { process, url, agent };
        assert!(server.url.starts_with("http://127.0.0.1:"), "it printed {line:?}");
        server
    }

    /// A connection for a test that writes its own bytes.
    pub fn connect(&self) -> std::io::Result<TcpStream> {
        TcpStream::connect(self.url.trim_start_matches("http://").trim_end_matches('/'))
    }

    /// Sends a signal by its name, such as `TERM`.
    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let script = format!("kill -s {name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &script]).status().is_ok_and(|it| it.success()));
    }

    /// Fails if the server is gone.
    pub fn try_send(
        &self,
        method: &str,
        route: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Sent {
        let request = Request::builder().method(method).uri(format!("{}{route}", self.url));
        let request = headers.iter().fold(request, |it, &(name, value)| it.header(name, value));
        let (head, mut body) = self.agent.run(request.body(body).expect("a request"))?.into_parts();
        let text = body.read_to_string()?;
        Ok(Answer { status: head.status.as_u16(), headers: head.headers, text })
    }

    pub fn send(&self, method: &str, route: &str, headers: &[(&str, &str)], body: &str) -> Answer {
        self.try_send(method, route, headers, body).expect("an answer")
    }

    pub fn try_call(&self, method: &str, route: &str, token: &str, body: Value) -> Sent {
        let bearer = format!("Bearer {token}");
        let headers = [("content-type", "application/json"), ("authorization", &bearer)];
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.try_send(method, route, &headers[..if token.is_empty() { 1 } else { 2 }], &body)
    }

    /// An empty `token` sends no `Authorization` header.
    pub fn call(&self, method: &str, route: &str, token: &str, body: Value) -> Answer {
        self.try_call(method, route, token, body).expect("an answer")
    }

    pub fn get(&self, route: &str, token: &str) -> Answer {
        self.call("GET", route, token, Value::Null)
    }

    pub fn start_attempt(&self, contest: &Contest, name: &str, token: &str) -> Answer {
        self.call("POST", &contest.route("/attempts"), token, json!({ "name": name }))
    }

    /// The table as `[rank, name, score]` rows.
    pub fn scores(&self, contest: &Contest) -> Value {
        self.table(contest)
            .iter()
            .map(|row| json!([row["rank"], row["name"], row["score"]]))
            .collect()
    }

    pub fn table(&self, contest: &Contest) -> Vec<Value> {
        let mut rows = Vec::new();
        loop {
            let page = self.get(&contest.route(&format!("/leaderboard?offset={}", rows.len())), "");
            match page.json()["entries"].as_array().expect("entries") {
                page if page.is_empty() => return rows,
                page => rows.extend_from_slice(page),
            }
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

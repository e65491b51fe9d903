//! Starts a temporary PostgreSQL server for the tests, and stops it when it is dropped.

use std::env;
use std::net::TcpListener;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Cmd, cmd};

use crate::browser::{apt_install, on_path};
use crate::tools::{Tools, succeeds};

pub const URL_VARIABLE: &str = "TEST_POSTGRES_URL";

pub struct Postgres<'tools> {
    pub url: String,
    /// `None` if [`URL_VARIABLE`] names a server that is running already.
    _cluster: Option<Cluster<'tools>>,
}

struct Cluster<'tools> {
    tools: &'tools Tools,
    programs: PathBuf,
    data: PathBuf,
}

impl<'tools> Postgres<'tools> {
    pub fn start(tools: &'tools Tools) -> Result<Self> {
        if let Ok(url) = env::var(URL_VARIABLE) {
            return Ok(Self { url, _cluster: None });
        }
        if programs(tools).is_none() {
            apt_install(tools, &["postgresql"]);
        }
        let advice =
            format!("install PostgreSQL, or name a database for the tests in {URL_VARIABLE}");
        let programs = programs(tools).context(advice)?;
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        // The server may run as `nobody`, who might not be allowed into `target`.
        let data =
            env::temp_dir().join(format!("game-2048-postgres-{}-{port}", std::process::id()));
        let cluster = Cluster { tools, programs, data };
        let set_up =
            ["--auth=trust", "--username=test", "--encoding=UTF8", "--locale=C", "--no-sync"];
        cluster.command("initdb").args(set_up).ignore_stdout().run()?;
        let settings = format!("-h 127.0.0.1 -p {port} -c unix_socket_directories=");
        let start = cluster.command("pg_ctl").args(["start", "--silent", "--options", &settings]);
        start.arg("--log").arg(cluster.data.join("log")).run()?;
        let url = format!("postgres://test@127.0.0.1:{port}/postgres");
        Ok(Self { url, _cluster: Some(cluster) })
    }
}

impl Cluster<'_> {
    /// One of PostgreSQL's programs. They refuse to run as root, so root runs them as `nobody`.
    fn command(&self, name: &str) -> Cmd<'_> {
        let (shell, program) = (&self.tools.shell, self.programs.join(name));
        let command = match self.tools.is_root() {
            true => cmd!(shell, "runuser -u nobody -- env --chdir=/ {program}"),
            false => cmd!(shell, "{program}"),
        };
        command.arg("--pgdata").arg(&self.data)
    }
}

impl Drop for Cluster<'_> {
    fn drop(&mut self) {
        succeeds(self.command("pg_ctl").args(["stop", "--mode=immediate"]));
        self.tools.shell.remove_path(&self.data).ok();
    }
}

/// The folder of PostgreSQL's programs. Debian keeps it off the PATH, and has one for each version.
fn programs(tools: &Tools) -> Option<PathBuf> {
    let versions = tools.shell.read_dir("/usr/lib/postgresql").unwrap_or_default();
    let debians = versions.into_iter().rev().map(|version| version.join("bin/initdb"));
    let initdb = debians.chain(on_path("initdb")).find(|file| file.is_file())?;
    initdb.parent().map(PathBuf::from)
}

//! A PostgreSQL of the tests' own, which lasts until it is dropped.

use std::env;
use std::net::TcpListener;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Cmd, cmd};

use crate::browser::{ask_apt, on_path};
use crate::tools::{Tools, succeeds};

const VARIABLE: &str = "TEST_POSTGRES_URL";

pub struct Postgres<'tools> {
    pub url: String,
    /// `None` for a server that the environment names.
    _cluster: Option<Cluster<'tools>>,
}

struct Cluster<'tools> {
    tools: &'tools Tools,
    programs: PathBuf,
    data: PathBuf,
}

impl<'tools> Postgres<'tools> {
    pub fn start(tools: &'tools Tools) -> Result<Self> {
        if let Ok(url) = env::var(VARIABLE) {
            return Ok(Self { url, _cluster: None });
        }
        if programs(tools).is_none() {
            ask_apt(tools, &["postgresql"]);
        }
        let advice = format!("install PostgreSQL, or name a database for the tests in {VARIABLE}");
        let programs = programs(tools).context(advice)?;
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        // Not under `target`, which the user that it runs as may be unable to reach.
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
    /// PostgreSQL refuses to run as root.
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

/// Debian keeps them off the PATH, in a folder for each version.
fn programs(tools: &Tools) -> Option<PathBuf> {
    let versions = tools.shell.read_dir("/usr/lib/postgresql").unwrap_or_default();
    let debians = versions.into_iter().rev().map(|version| version.join("bin/initdb"));
    let initdb = debians.chain(on_path("initdb")).find(|file| file.is_file())?;
    initdb.parent().map(PathBuf::from)
}

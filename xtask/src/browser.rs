//! Finds or fetches a Chromium for the tests.

use std::env;
use std::path::PathBuf;

use anyhow::{Result, bail};
use xshell::cmd;

use crate::tools::{Tools, succeeds};

const VARIABLE: &str = "CHROMIUM";
const NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES: [&str; 2] = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

/// Names the browser in `CHROMIUM` for every later command. Playwright finds its own by itself.
pub fn set_up(tools: &Tools) -> Result<()> {
    let shell = &tools.shell;
    if env::var_os(VARIABLE).is_some() {
        return Ok(());
    }
    // apt comes first where it is allowed, because it also brings the browser's libraries.
    if installed().is_none() && cmd!(shell, "id -u").read().is_ok_and(|id| id == "0") {
        eprintln!("Chromium is missing: asking apt for it");
        succeeds(cmd!(shell, "apt-get update"));
        succeeds(cmd!(shell, "apt-get install --yes chromium"));
    }
    if let Some(path) = installed() {
        shell.set_var(VARIABLE, path);
        return Ok(());
    }
    eprintln!("Chromium is missing: asking Playwright for its own");
    if tools.npm_tool("playwright").args(["install", "chromium"]).run().is_err() {
        bail!("install Chromium or Chrome, and put it on PATH or name it in {VARIABLE}");
    }
    Ok(())
}

fn installed() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&path).flat_map(|folder| NAMES.map(|name| folder.join(name)));
    on_path.chain(USUAL_PLACES.map(PathBuf::from)).find(|file| file.is_file())
}

//! Finds or fetches the browsers for the tests.

use std::env;
use std::path::PathBuf;

use anyhow::{Result, bail};
use xshell::cmd;

use crate::tools::{Tools, succeeds};

const VARIABLE: &str = "CHROMIUM";
const SHELL_VARIABLE: &str = "CHROMIUM_SHELL";
const SHELL_NAME: &str = "chromium-headless-shell";
const NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES: [&str; 2] = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

const GECKO_FOLDER: &str = "target/tools/gecko";

type FindDriver = fn(&Tools) -> Option<PathBuf>;

/// Finds or installs Chromium, and sets `CHROMIUM` for later commands. The variable stays unset
/// if the browser is Playwright's own download.
pub fn set_up(tools: &Tools) -> Result<()> {
    let shell = &tools.shell;
    if env::var_os(VARIABLE).is_some() {
        return Ok(());
    }
    set_up_headless_shell(tools);
    if installed().is_none() {
        apt_install(tools, &["chromium"]);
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

/// Sets `CHROMIUM_SHELL` if the headless shell can be had. Most tests prefer it, because it opens a
/// page in a third of the time that Chromium takes.
fn set_up_headless_shell(tools: &Tools) {
    if env::var_os(SHELL_VARIABLE).is_some() {
        return;
    }
    if on_path(SHELL_NAME).is_none() {
        apt_install(tools, &[SHELL_NAME]);
    }
    if let Some(path) = on_path(SHELL_NAME) {
        tools.shell.set_var(SHELL_VARIABLE, path);
    }
}

/// Names the drivers of the system's Firefox and WebKit in `GECKO_DRIVER` and `WEBKIT_DRIVER`.
/// Where there is none, Playwright fetches its own build.
pub fn set_up_other_engines(tools: &Tools) -> Result<()> {
    let ways: [(_, _, FindDriver, _); 2] = [
        ("GECKO_DRIVER", "firefox", gecko_driver, "Firefox and geckodriver"),
        ("WEBKIT_DRIVER", "webkit", webkit_driver, "WebKitWebDriver and xvfb-run"),
    ];
    for (variable, engine, find, needs) in ways {
        if let Some(driver) = env::var_os(variable).map(PathBuf::from).or_else(|| find(tools)) {
            tools.shell.set_var(variable, driver);
        } else if tools.npm_tool("playwright").args(["install", engine]).run().is_err() {
            bail!("install {needs}, or let Playwright download its {engine}");
        }
    }
    Ok(())
}

fn gecko_driver(tools: &Tools) -> Option<PathBuf> {
    if on_path("firefox").is_none() {
        apt_install(tools, &["firefox-esr"]);
    }
    on_path("firefox")?;
    let folder = tools.shell.current_dir().join(GECKO_FOLDER);
    let find = || {
        on_path("geckodriver").or(Some(folder.join("bin/geckodriver")).filter(|it| it.is_file()))
    };
    find().or_else(|| {
        eprintln!("geckodriver is missing: asking micromamba for it, in {GECKO_FOLDER}/");
        succeeds(cmd!(
            tools.shell,
            "micromamba create --yes --prefix {folder} --channel conda-forge geckodriver"
        ));
        find()
    })
}

fn webkit_driver(tools: &Tools) -> Option<PathBuf> {
    let find = || on_path("xvfb-run").and(on_path("WebKitWebDriver"));
    find().or_else(|| {
        apt_install(tools, &["webkit2gtk-driver", "xvfb", "xauth"]);
        find()
    })
}

/// Installs packages if this runs as root, and otherwise does nothing. apt is tried before other
/// sources because it also installs a browser's libraries.
pub fn apt_install(tools: &Tools, packages: &[&str]) {
    let shell = &tools.shell;
    if tools.is_root() {
        eprintln!("Asking apt for {}", packages.join(", "));
        succeeds(cmd!(shell, "apt-get update"));
        succeeds(
            cmd!(shell, "apt-get install --yes -o DPkg::Lock::Timeout=600 {packages...}")
                .env("DEBIAN_FRONTEND", "noninteractive"),
        );
    }
}

fn installed() -> Option<PathBuf> {
    let usual = || USUAL_PLACES.map(PathBuf::from).into_iter().find(|file| file.is_file());
    NAMES.into_iter().find_map(on_path).or_else(usual)
}

pub fn on_path(name: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH")?;
    env::split_paths(&path).map(|folder| folder.join(name)).find(|file| file.is_file())
}

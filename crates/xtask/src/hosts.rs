//! Finds or installs the real web servers on which the browser tests publish the site.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::browser::{apt_install, on_path};
use crate::tools::Tools;

/// Each program, Debian's package for it, and the variable that names it to the tests. `NGINX` and
/// `UNZIP` would not do, because those programs read them for other purposes.
const PROGRAMS: [(&str, &str, &str); 3] = [
    ("nginx", "nginx-light", "NGINX_PATH"),
    ("python3", "python3", "PYTHON3_PATH"),
    ("unzip", "unzip", "UNZIP_PATH"),
];

pub fn set_up(tools: &Tools) -> Result<()> {
    for (name, package, variable) in PROGRAMS {
        let named = || tools.shell.var_os(variable).map(PathBuf::from);
        // Debian keeps servers off the PATH of users other than root.
        let system = || Some(PathBuf::from("/usr/sbin").join(name)).filter(|it| it.is_file());
        let find = || named().or_else(|| on_path(name)).or_else(system);
        if find().is_none() {
            apt_install(tools, &[package]);
        }
        let path = find().with_context(|| format!("install {name}, or name it in {variable}"))?;
        tools.shell.set_var(variable, path);
    }
    Ok(())
}

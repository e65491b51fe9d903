//! A folder of output files, held in memory.

use std::hash::{DefaultHasher, Hasher};

use anyhow::{Context, Result};
use game_2048_editions::publish::File;
use xshell::Shell;

#[derive(Default)]
pub struct Files(pub Vec<File>);

impl Files {
    pub fn add(&mut self, name: &str, contents: impl AsRef<[u8]>) {
        self.0.push((name.to_owned(), contents.as_ref().to_vec()));
    }

    /// Adds a file with a hash of its contents in its name, and returns that name. A cache then
    /// cannot mix the files of two builds.
    pub fn add_hashed(&mut self, stem: &str, ending: &str, contents: impl AsRef<[u8]>) -> String {
        let name = format!("{stem}-{}.{ending}", hash(&contents));
        self.add(&name, contents);
        name
    }

    pub fn get(&self, name: &str) -> Result<&[u8]> {
        let file = self.0.iter().find(|(it, _)| it == name);
        Ok(&file.with_context(|| format!("the build has no {name}"))?.1)
    }

    pub fn write_to(&self, shell: &Shell, folder: &str) -> Result<()> {
        for (name, contents) in &self.0 {
            shell.write_file(format!("{folder}/{name}"), contents)?;
        }
        Ok(())
    }
}

/// Eight hexadecimal digits, which is the form that the service worker looks for in a file's name.
pub fn hash(contents: impl AsRef<[u8]>) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(contents.as_ref());
    format!("{:08x}", hasher.finish() as u32)
}

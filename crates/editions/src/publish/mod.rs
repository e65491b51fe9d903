//! Makes what an owner uploads, from a template and an edition.
//!
//! The template is a zip of the plain build: the site under `site/`, and the scripts of the one-file
//! game and the portals under `standalone/`.

mod pages;

use std::io::{Cursor, Read, Write};

use data_url::DataUrl;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::{Edition, Fault};

pub use pages::snippet;

/// Each has a script of its name in `www/portals`.
pub const PORTALS: [&str; 5] = ["itch", "crazygames", "poki", "gamedistribution", "yandex"];

/// A file's path and its contents.
pub type File = (String, Vec<u8>);

/// Something to upload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// One HTML file.
    Single,
    /// A zip of the whole site.
    Site,
    /// A zip for one of [`PORTALS`].
    Portal(&'static str),
}

impl Output {
    /// Every one.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Single, Self::Site].into_iter().chain(PORTALS.map(Self::Portal))
    }

    /// `single`, `site` or the portal's.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Site => "site",
            Self::Portal(name) => name,
        }
    }
}

/// The plain build, zipped.
pub struct Template<'zip>(ZipArchive<Cursor<&'zip [u8]>>);

impl<'zip> Template<'zip> {
    /// Opens what [`zip`] made of a build.
    pub fn open(bytes: &'zip [u8]) -> Result<Self, Fault> {
        ZipArchive::new(Cursor::new(bytes)).map(Self).map_err(damaged)
    }

    /// The contents of the output. All of the edition's pictures must be inside it.
    pub fn make(&mut self, edition: &Edition, output: Output) -> Result<Vec<u8>, Fault> {
        match output {
            Output::Site => zip(&self.site(edition)?),
            Output::Single => Ok(self.page(edition, output, "")?.into_bytes()),
            Output::Portal(_) => {
                let weights =
                    self.site_files().into_iter().find(|name| name.starts_with("weights-"));
                let weights = weights.ok_or_else(|| damaged("no weights"))?;
                let page = self.page(edition, output, &weights)?.into_bytes();
                let bytes = self.read(&format!("site/{weights}"))?;
                zip(&[("index.html".into(), page), (weights, bytes)])
            }
        }
    }

    /// The files of the site, in the edition.
    pub fn site(&mut self, edition: &Edition) -> Result<Vec<File>, Fault> {
        let json = game_file(edition)?;
        let icon = icon_file(&edition.icon)?;
        let icon_name = icon.as_ref().map(|(name, _)| name.as_str());
        let mut files = Vec::new();
        for name in self.site_files() {
            let path = format!("site/{name}");
            let contents = match name.as_str() {
                "index.html" => {
                    pages::site(&self.text(&path)?, edition, icon_name, json.is_some())?.into()
                }
                "manifest.webmanifest" => {
                    pages::manifest(&self.text(&path)?, edition, icon_name)?.into()
                }
                _ => self.read(&path)?,
            };
            files.push((name, contents));
        }
        files.extend(icon.into_iter().chain(json.map(|json| ("edition.json".into(), json.into()))));
        Ok(files)
    }

    fn page(&mut self, edition: &Edition, output: Output, weights: &str) -> Result<String, Fault> {
        let template = self.text("standalone/page.html")?;
        let own_script = format!("standalone/{}.js", output.name());
        let scripts = [self.text("standalone/game.js")?, self.text(&own_script)?];
        let icon = self.read("site/icon.svg")?;
        pages::standalone(&template, edition, game_file(edition)?, &icon, weights, &scripts)
    }

    fn site_files(&self) -> Vec<String> {
        let names = self.0.file_names().filter_map(|name| name.strip_prefix("site/"));
        names.map(str::to_owned).collect()
    }

    fn read(&mut self, path: &str) -> Result<Vec<u8>, Fault> {
        let mut contents = Vec::new();
        self.0.by_name(path).map_err(damaged)?.read_to_end(&mut contents).map_err(damaged)?;
        Ok(contents)
    }

    fn text(&mut self, path: &str) -> Result<String, Fault> {
        String::from_utf8(self.read(path)?).map_err(damaged)
    }
}

/// The same files always give the same bytes.
pub fn zip(files: &[File]) -> Result<Vec<u8>, Fault> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        let is_packed = name.ends_with(".bin") || name.ends_with(".png");
        let method =
            if is_packed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(name, SimpleFileOptions::default().compression_method(method))
            .map_err(damaged)?;
        zip.write_all(contents).map_err(damaged)?;
    }
    Ok(zip.finish().map_err(damaged)?.into_inner())
}

/// The file that the element is given. `None` if it would change nothing.
fn game_file(edition: &Edition) -> Result<Option<String>, Fault> {
    if let Some((field, _)) = edition.clone().outside_pictures().first() {
        return Err(Fault::of(field, "must be inside the edition, as a data: URL"));
    }
    let edition = edition.for_the_game();
    let json = edition.to_json();
    // With its pictures inside, it may have passed the limit.
    Edition::read(&json)?;
    let plain =
        ["", pages::PLAIN_TITLE].map(|title| Edition { title: title.into(), ..Edition::default() });
    Ok((!plain.contains(&edition)).then_some(json))
}

fn icon_file(address: &str) -> Result<Option<File>, Fault> {
    let Ok(url) = DataUrl::process(address) else { return Ok(None) };
    let (bytes, _) = url.decode_to_vec().map_err(|_| Fault::of("icon", "is damaged"))?;
    let ending: String =
        url.mime_type().subtype.chars().take_while(char::is_ascii_alphanumeric).collect();
    Ok(Some((format!("own-icon.{ending}"), bytes)))
}

fn damaged(error: impl std::fmt::Display) -> Fault {
    Fault::new(format_args!("The game's own files are damaged: {error}."))
}

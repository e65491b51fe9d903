//! Builds each output from the files in a template.

use std::io::{Cursor, Read};

use data_url::DataUrl;
use zip::ZipArchive;

use super::archive::{File, zip};
use super::pages;
use crate::edition::{Edition, Reading};
use crate::error::EditionError;

/// The game portals. Each has a script of the same name in `www/portals`.
pub const PORTALS: [&str; 5] = ["itch", "crazygames", "poki", "gamedistribution", "yandex"];

/// The template's list of the files that a browser keeps for playing offline. `www/site/file-list.ts`
/// describes it. A site gets it with a hash in its name, and that name is the site's version.
pub const FILE_LIST: &str = "files.json";
const EDITION_FILE: &str = "edition.json";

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
    /// Every kind of output.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Single, Self::Site].into_iter().chain(PORTALS.map(Self::Portal))
    }

    /// `single`, `site` or the portal's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Site => "site",
            Self::Portal(name) => name,
        }
    }
}

/// A zip of the built game, with no edition applied.
pub struct Template<'zip>(ZipArchive<Cursor<&'zip [u8]>>);

impl<'zip> Template<'zip> {
    /// Opens what [`zip`] made of a build.
    pub fn open(bytes: &'zip [u8]) -> Result<Self, EditionError> {
        ZipArchive::new(Cursor::new(bytes)).map(Self).map_err(EditionError::damaged_template)
    }

    /// The contents of the output. All of the edition's pictures must be embedded. `now` is in
    /// seconds since 1970.
    pub fn make(
        &mut self,
        edition: &Edition,
        output: Output,
        now: u32,
    ) -> Result<Vec<u8>, EditionError> {
        match output {
            Output::Site => zip(&self.site(edition)?, now),
            Output::Single => Ok(self.page(edition, output, "")?.into_bytes()),
            Output::Portal(_) => {
                let mut weights = self.site_files();
                weights.retain(|name| name.starts_with("weights-"));
                if weights.is_empty() {
                    return Err(EditionError::damaged_template("no weights"));
                }
                let page = self.page(edition, output, &weights.join(" "))?;
                let mut files = vec![("index.html".into(), page.into_bytes())];
                for name in weights {
                    let bytes = self.read(&format!("site/{name}"))?;
                    files.push((name, bytes));
                }
                zip(&files, now)
            }
        }
    }

    /// The files of the site, with the edition applied.
    pub fn site(&mut self, edition: &Edition) -> Result<Vec<File>, EditionError> {
        let (json, icon) = (game_file(edition)?, icon_file(&edition.icon)?);
        let icon_name = icon.as_ref().map(|(name, _)| name.as_str());
        // The file keeps its name, by which other pages use it. The query ties it to this version.
        let address = json.as_ref().map(|json| format!("{EDITION_FILE}?{}", hash(json)));
        let list = self.text(&format!("site/{FILE_LIST}"))?;
        let list = pages::file_list(&list, address.as_deref(), icon.as_ref())?;
        let list_name = format!("files-{}.json", hash(&list));
        let page = self.text("site/index.html")?;
        let page = pages::site(&page, edition, &list_name, address.as_deref(), icon_name)?;

        let mut files = Vec::new();
        for name in self.site_files() {
            let path = format!("site/{name}");
            let contents = match name.as_str() {
                "index.html" | FILE_LIST => continue,
                "manifest.webmanifest" => {
                    pages::manifest(&self.text(&path)?, edition, icon_name)?.into()
                }
                _ => self.read(&path)?,
            };
            files.push((name, contents));
        }
        files.extend(icon.into_iter().chain(json.map(|json| (EDITION_FILE.into(), json.into()))));
        // The page is unzipped last, so that a visitor who gets it finds all that it names.
        files.extend([(list_name, list.into()), ("index.html".into(), page.into())]);
        Ok(files)
    }

    fn page(
        &mut self,
        edition: &Edition,
        output: Output,
        weights: &str,
    ) -> Result<String, EditionError> {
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

    fn read(&mut self, path: &str) -> Result<Vec<u8>, EditionError> {
        let mut contents = Vec::new();
        self.0
            .by_name(path)
            .map_err(EditionError::damaged_template)?
            .read_to_end(&mut contents)
            .map_err(EditionError::damaged_template)?;
        Ok(contents)
    }

    fn text(&mut self, path: &str) -> Result<String, EditionError> {
        String::from_utf8(self.read(path)?).map_err(EditionError::damaged_template)
    }
}

/// Eight hexadecimal digits, as in the names of the build's own files. `www/site/edition-file.ts`
/// works out the same hash.
fn hash(contents: impl AsRef<[u8]>) -> String {
    format!("{:08x}", crc32fast::hash(contents.as_ref()))
}

/// The edition file for the element to load, or `None` if it would not change the game.
fn game_file(edition: &Edition) -> Result<Option<String>, EditionError> {
    if let Some((field, _)) = edition.clone().outside_pictures().first() {
        return Err(EditionError::in_field("outside-edition", field));
    }
    let edition = edition.without_publishing_fields();
    let json = edition.to_json();
    // Embedding the pictures may have taken the file over the size limit, which this checks.
    Reading::of_file(&json)?;
    let defaults = ["", pages::DEFAULT_TITLE].map(|title| Edition {
        id: edition.id.clone(),
        title: title.into(),
        ..Edition::default()
    });
    Ok((!defaults.contains(&edition)).then_some(json))
}

fn icon_file(address: &str) -> Result<Option<File>, EditionError> {
    let Ok(url) = DataUrl::process(address) else { return Ok(None) };
    let (bytes, _) =
        url.decode_to_vec().map_err(|_| EditionError::in_field("damaged-picture", "icon"))?;
    let extension: String =
        url.mime_type().subtype.chars().take_while(char::is_ascii_alphanumeric).collect();
    Ok(Some((format!("own-icon-{}.{extension}", hash(&bytes)), bytes)))
}

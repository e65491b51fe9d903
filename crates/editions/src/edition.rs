//! Reads and checks an edition file, and writes it in a canonical form.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::error::EditionError;
use crate::field::{Field, is_embedded};
use crate::palette;
use crate::tile::tile_value;

const THEMES: [&str; 4] = ["classic", "dark", "high-contrast", "colour-blind"];
const SMALLEST_GOAL: u64 = 16;
/// The key in `texts` whose texts are used for every language that is not listed.
const EVERY_LANGUAGE: &str = "*";
const MAX_LANGUAGES: usize = 40;
/// The texts that can be replaced, and how many characters each may have.
const TEXTS: [(&str, usize); 4] = [("tip", 140), ("won", 100), ("over", 60), ("help", 600)];
const FIELDS: [&str; 12] = [
    "id",
    "title",
    "icon",
    "logo",
    "theme",
    "palette",
    "goal",
    "tiles",
    "numbers",
    "texts",
    "coach",
    "gamedistribution",
];

/// An edition that has been checked. A field that the file leaves out is an empty string here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edition {
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) icon: String,
    pub(crate) logo: String,
    pub(crate) theme: String,
    pub(crate) palette: BTreeMap<String, String>,
    pub(crate) goal: Option<u64>,
    pub(crate) tiles: BTreeMap<u64, Face>,
    pub(crate) hides_numbers: bool,
    /// The replaced texts, by language code and then by their key in [`TEXTS`].
    pub(crate) texts: BTreeMap<String, BTreeMap<String, String>>,
    pub(crate) hides_coach: bool,
    pub(crate) gamedistribution: String,
}

/// An edition that was read in spite of wrong entries in its palette. One bad colour should not
/// take an edition's pictures and words from its players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The edition without those entries.
    pub edition: Edition,
    /// What is wrong with each of them.
    pub skipped: Vec<EditionError>,
}

/// What a tile shows in place of its number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Face {
    pub image: String,
    pub text: String,
    pub label: String,
}

impl Reading {
    /// Reads and checks the text of an edition file.
    pub fn of_file(text: &str) -> Result<Self, EditionError> {
        Self::of_json(&parse(text)?)
    }

    fn of_json(json: &Value) -> Result<Self, EditionError> {
        let file = Field { path: String::new(), value: json }.only_keys(&FIELDS)?;
        let mut skipped = Vec::new();
        let edition = Edition {
            id: file.get("id").untrimmed_text(200)?,
            title: file.get("title").text(200)?,
            icon: file.get("icon").address()?,
            logo: file.get("logo").address()?,
            theme: file.get("theme").one_of(&THEMES)?,
            palette: colours(&file.get("palette"), &mut skipped)?,
            goal: goal(&file.get("goal"))?,
            tiles: tiles(&file.get("tiles"))?,
            hides_numbers: file.get("numbers").one_of(&["corner", "none"])? == "none",
            texts: texts(&file.get("texts"))?,
            hides_coach: file.get("coach").one_of(&["true", "false"])? == "false",
            gamedistribution: file.get("gamedistribution").text(100)?,
        };
        Ok(Self { edition, skipped })
    }

    /// Leaves out an entry of the palette, and notes that its value was wrong.
    pub fn skip_property(&mut self, name: &str) {
        let value = self.edition.palette.remove(name);
        self.skipped.extend(value.map(|value| palette::wrong_value(name, &value)));
    }

    /// The edition, unless anything had to be left out of it.
    pub fn whole(self) -> Result<Edition, EditionError> {
        self.skipped.into_iter().next().map_or(Ok(self.edition), Err)
    }
}

impl Edition {
    /// The most bytes that a file may have, including its embedded pictures.
    pub const LIMIT: usize = 2_000_000;

    /// Reads a `publisher.json`, whose palette may also define custom properties for use in
    /// `var()`. Also returns the names of the unused ones, which are probably typos.
    pub fn read_publisher(text: &str) -> Result<(Self, Vec<String>), EditionError> {
        let mut json = parse(text)?;
        let palette = json.get_mut("palette").and_then(Value::as_object_mut);
        let unused = palette.map(palette::inline_custom_properties).unwrap_or_default();
        Ok((Reading::of_json(&json)?.whole()?, unused))
    }

    /// Writes the edition as JSON, with sorted keys and no empty fields.
    pub fn to_json(&self) -> String {
        let words = |table: &BTreeMap<String, String>| {
            object(table.iter().map(|(key, it)| (key, it.as_str().into())))
        };
        let face = |Face { image, text, label }: &Face| {
            object(
                [("image", image), ("text", text), ("label", label)]
                    .map(|(key, it)| (key, it.as_str().into())),
            )
        };
        let values: [Value; 12] = [
            self.id.as_str().into(),
            self.title.as_str().into(),
            self.icon.as_str().into(),
            self.logo.as_str().into(),
            self.theme.as_str().into(),
            words(&self.palette),
            self.goal.into(),
            object(self.tiles.iter().map(|(value, it)| (value, face(it)))),
            self.hides_numbers.then_some("none").into(),
            object(self.texts.iter().map(|(language, it)| (language, words(it)))),
            self.hides_coach.then_some(false).into(),
            self.gamedistribution.as_str().into(),
        ];
        let mut file = object(FIELDS.into_iter().zip(values));
        // Sorting gives the same text with or without serde_json's `preserve_order` feature.
        file.sort_all_objects();
        file.to_string()
    }

    /// A copy with only the fields that the game reads.
    pub(crate) fn without_publishing_fields(&self) -> Self {
        Self { icon: String::new(), gamedistribution: String::new(), ..self.clone() }
    }

    /// The theme that its colours were chosen for. `None` means that the game follows the system's.
    pub fn theme(&self) -> Option<&str> {
        let has_colours = self.palette.keys().any(|name| palette::is_colour(name));
        Some(self.theme.as_str()).filter(|it| !it.is_empty()).or(has_colours.then_some(THEMES[0]))
    }

    /// The addresses of the logo and of each tile's picture, in that order. Any may be empty.
    pub fn pictures(&self) -> impl Iterator<Item = &String> {
        [&self.logo].into_iter().chain(self.tiles.values().map(|face| &face.image))
    }

    /// The field path and the address of each picture that is not embedded, including the icon.
    pub fn outside_pictures(&mut self) -> Vec<(String, &mut String)> {
        let tiles = self
            .tiles
            .iter_mut()
            .map(|(value, it)| (format!("tiles.{value}.image"), &mut it.image));
        let all = [("icon".into(), &mut self.icon), ("logo".into(), &mut self.logo)]
            .into_iter()
            .chain(tiles);
        all.filter(|(_, address)| !address.is_empty() && !is_embedded(address)).collect()
    }
}

fn parse(text: &str) -> Result<Value, EditionError> {
    if text.len() > Edition::LIMIT {
        return Err(EditionError::new("too-large"));
    }
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| EditionError::new("not-json").with("detail", error))
}

/// Builds a JSON object, leaving out values that are null, `""` or `{}`.
fn object(entries: impl IntoIterator<Item = (impl ToString, Value)>) -> Value {
    let is_empty =
        |it: &Value| it.is_null() || it == "" || it.as_object().is_some_and(Map::is_empty);
    let filled = entries.into_iter().filter(|(_, value)| !is_empty(value));
    filled.map(|(key, value)| (key.to_string(), value)).collect()
}

fn colours(
    field: &Field,
    skipped: &mut Vec<EditionError>,
) -> Result<BTreeMap<String, String>, EditionError> {
    let mut colours = BTreeMap::new();
    for (name, entry) in field.entries()? {
        let check = |value: String| palette::check(&entry.path, name, &value).map(|()| value);
        match entry.text(200).and_then(check) {
            Ok(value) => colours.extend((!value.is_empty()).then(|| (name.to_owned(), value))),
            Err(error) => skipped.push(error),
        }
    }
    Ok(colours)
}

fn goal(field: &Field) -> Result<Option<u64>, EditionError> {
    let text = field.text(20)?;
    // Some programs write every number with a fraction.
    let whole = text.strip_suffix(".0").unwrap_or(&text);
    let goal = tile_value(whole).filter(|&goal| goal >= SMALLEST_GOAL);
    if goal.is_none() && !text.is_empty() {
        return Err(EditionError::wrong_value("not-a-goal", &field.path, &text));
    }
    Ok(goal)
}

fn tiles(field: &Field) -> Result<BTreeMap<u64, Face>, EditionError> {
    let mut tiles = BTreeMap::new();
    for (key, entry) in field.entries()? {
        let value =
            tile_value(key).ok_or_else(|| EditionError::in_field("not-a-tile", &entry.path))?;
        let entry = entry.only_keys(&["image", "text", "label"])?;
        let (text, label) = (entry.get("text").text(24)?, entry.get("label").text(40)?);
        let face = Face { image: entry.get("image").address()?, text, label };
        if face != Face::default() {
            tiles.insert(value, face);
        }
    }
    Ok(tiles)
}

fn texts(field: &Field) -> Result<BTreeMap<String, BTreeMap<String, String>>, EditionError> {
    let (mut languages, entries) = (BTreeMap::new(), field.entries()?);
    if entries.len() > MAX_LANGUAGES {
        return Err(
            EditionError::in_field("too-many-languages", &field.path).with("limit", MAX_LANGUAGES)
        );
    }
    for (tag, entry) in entries {
        // The game ignores regions, so `pt-BR` counts as `pt`.
        let code: String = tag.chars().take_while(|it| !matches!(it, '-' | '_')).collect();
        let is_code =
            (2..=3).contains(&code.len()) && code.bytes().all(|it| it.is_ascii_alphabetic());
        if !is_code && tag != EVERY_LANGUAGE || TEXTS.iter().any(|(key, _)| *key == code) {
            return Err(EditionError::in_field("not-a-language", &entry.path));
        }
        let (entry, mut table) = (entry.only_keys(&TEXTS.map(|(key, _)| key))?, BTreeMap::new());
        for (key, limit) in TEXTS {
            let text = entry.get(key).text(limit)?;
            table.extend((!text.is_empty()).then(|| (key.to_owned(), text)));
        }
        if languages.insert(code.to_ascii_lowercase(), table).is_some() {
            return Err(EditionError::in_field("repeated-language", &entry.path));
        }
    }
    Ok(languages)
}

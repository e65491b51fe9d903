//! The file: reading it, checking it, and writing it in its plainest form.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::field::{Field, is_inside};
use crate::{Fault, palette};

const THEMES: [&str; 4] = ["classic", "dark", "high-contrast", "colour-blind"];
/// The game has colours for no larger one.
const LARGEST_TILE: u64 = 131_072;
const SMALLEST_GOAL: u64 = 16;
/// In `texts`, for the languages that have none of their own.
const EVERY_LANGUAGE: &str = "*";
const MOST_LANGUAGES: usize = 40;
/// The texts that can be replaced, and how many characters each may have.
const TEXTS: [(&str, usize); 4] = [("tip", 140), ("won", 100), ("over", 60), ("help", 600)];
const FIELDS: [&str; 11] = [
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
    "gamedistribution",
];

/// An edition that has been checked. An empty text stands for a field that is left out.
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
    /// By language, and then by key.
    pub(crate) texts: BTreeMap<String, BTreeMap<String, String>>,
    pub(crate) gamedistribution: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Face {
    pub image: String,
    pub text: String,
    pub label: String,
}

impl Edition {
    /// The most bytes that a file may have, with the pictures that are inside it.
    pub const LIMIT: usize = 2_000_000;

    /// Reads and checks the text of an edition file.
    pub fn read(text: &str) -> Result<Self, Fault> {
        Self::from_json(&parse(text)?)
    }

    /// Reads a `publisher.json`, whose palette may also hold properties of its own. Returns the
    /// names of those that nothing uses.
    pub fn read_publisher(text: &str) -> Result<(Self, Vec<String>), Fault> {
        let mut json = parse(text)?;
        let palette = json.get_mut("palette").and_then(Value::as_object_mut);
        let unused = palette.map(palette::dissolve_own_properties).unwrap_or_default();
        Ok((Self::from_json(&json)?, unused))
    }

    fn from_json(json: &Value) -> Result<Self, Fault> {
        let file = Field { path: String::new(), value: json }.with_only(&FIELDS)?;
        Ok(Self {
            id: file.get("id").exact_text(200)?,
            title: file.get("title").text(200)?,
            icon: file.get("icon").address()?,
            logo: file.get("logo").address()?,
            theme: file.get("theme").one_of(&THEMES)?,
            palette: colours(&file.get("palette"))?,
            goal: goal(&file.get("goal"))?,
            tiles: tiles(&file.get("tiles"))?,
            hides_numbers: file.get("numbers").one_of(&["corner", "none"])? == "none",
            texts: texts(&file.get("texts"))?,
            gamedistribution: file.get("gamedistribution").text(100)?,
        })
    }

    /// The file, with no field that is left out.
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
        let values: [Value; 11] = [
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
            self.gamedistribution.as_str().into(),
        ];
        let mut file = object(FIELDS.into_iter().zip(values));
        // Whether a map keeps its order depends on the features of the build.
        file.sort_all_objects();
        file.to_string()
    }

    /// Without the fields that only publishing needs.
    pub(crate) fn for_the_game(&self) -> Self {
        let [id, icon, gamedistribution] = Default::default();
        Self { id, icon, gamedistribution, ..self.clone() }
    }

    /// The theme that its colours were chosen for. With none, it follows the system.
    pub fn theme(&self) -> Option<&str> {
        let has_colours = self.palette.keys().any(|name| palette::is_colour(name));
        Some(self.theme.as_str()).filter(|it| !it.is_empty()).or(has_colours.then_some(THEMES[0]))
    }

    /// The addresses of the logo and of each tile's picture, in that order. Any may be empty.
    pub fn pictures(&self) -> impl Iterator<Item = &String> {
        [&self.logo].into_iter().chain(self.tiles.values().map(|face| &face.image))
    }

    /// The pictures that are not inside the file, the icon too, each with the path of its field.
    pub fn outside_pictures(&mut self) -> Vec<(String, &mut String)> {
        let tiles = self
            .tiles
            .iter_mut()
            .map(|(value, it)| (format!("tiles.{value}.image"), &mut it.image));
        let all = [("icon".into(), &mut self.icon), ("logo".into(), &mut self.logo)]
            .into_iter()
            .chain(tiles);
        all.filter(|(_, address)| !address.is_empty() && !is_inside(address)).collect()
    }
}

fn parse(text: &str) -> Result<Value, Fault> {
    if text.len() > Edition::LIMIT {
        return Err(Fault::new("It is too large: the limit is 2,000,000 bytes."));
    }
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| Fault::new(format_args!("It is not JSON: {error}.")))
}

/// Leaves out what is empty.
fn object(entries: impl IntoIterator<Item = (impl ToString, Value)>) -> Value {
    let is_empty =
        |it: &Value| it.is_null() || it == "" || it.as_object().is_some_and(Map::is_empty);
    let filled = entries.into_iter().filter(|(_, value)| !is_empty(value));
    filled.map(|(key, value)| (key.to_string(), value)).collect()
}

fn colours(field: &Field) -> Result<BTreeMap<String, String>, Fault> {
    let mut colours = BTreeMap::new();
    for (name, entry) in field.entries()? {
        let value = entry.text(200)?;
        palette::check(&entry.path, name, &value)?;
        if !value.is_empty() {
            colours.insert(name.to_owned(), value);
        }
    }
    Ok(colours)
}

pub(crate) fn tile_value(text: &str) -> Option<u64> {
    let value = text.trim().parse().ok();
    value.filter(|value: &u64| value.is_power_of_two() && (2..=LARGEST_TILE).contains(value))
}

fn goal(field: &Field) -> Result<Option<u64>, Fault> {
    let text = field.text(20)?;
    let goal = tile_value(&text).filter(|&goal| goal >= SMALLEST_GOAL);
    if goal.is_none() && !text.is_empty() {
        return Err(Fault::must_be(&field.path, "a power of two from 16 to 131072", &text));
    }
    Ok(goal)
}

fn tiles(field: &Field) -> Result<BTreeMap<u64, Face>, Fault> {
    let mut tiles = BTreeMap::new();
    for (key, entry) in field.entries()? {
        let value = tile_value(key).ok_or_else(|| {
            Fault::of(&entry.path, "is not a tile: those are the powers of two from 2 to 131072")
        })?;
        let entry = entry.with_only(&["image", "text", "label"])?;
        let (text, label) = (entry.get("text").text(24)?, entry.get("label").text(40)?);
        let face = Face { image: entry.get("image").address()?, text, label };
        if face != Face::default() {
            tiles.insert(value, face);
        }
    }
    Ok(tiles)
}

fn texts(field: &Field) -> Result<BTreeMap<String, BTreeMap<String, String>>, Fault> {
    let (mut languages, entries) = (BTreeMap::new(), field.entries()?);
    if entries.len() > MOST_LANGUAGES {
        return Err(Fault::of(
            &field.path,
            format_args!("has more than {MOST_LANGUAGES} languages"),
        ));
    }
    for (tag, entry) in entries {
        // The game tells languages apart, and not their regions.
        let code: String = tag.chars().take_while(|it| !matches!(it, '-' | '_')).collect();
        let is_code =
            (2..=3).contains(&code.len()) && code.bytes().all(|it| it.is_ascii_alphabetic());
        if !is_code && tag != EVERY_LANGUAGE || TEXTS.iter().any(|(key, _)| *key == code) {
            return Err(Fault::of(&entry.path, "is not a language code such as en, or *"));
        }
        let (entry, mut table) = (entry.with_only(&TEXTS.map(|(key, _)| key))?, BTreeMap::new());
        for (key, limit) in TEXTS {
            let text = entry.get(key).text(limit)?;
            table.extend((!text.is_empty()).then(|| (key.to_owned(), text)));
        }
        if languages.insert(code.to_ascii_lowercase(), table).is_some() {
            return Err(Fault::of(&entry.path, "repeats a language"));
        }
    }
    Ok(languages)
}

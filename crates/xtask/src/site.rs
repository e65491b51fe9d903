//! Writes the static site.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use game_2048_editions::publish::{File, Kit};
use serde_json::Value;

use crate::bundle::{self, Compiled, FRAME_BUNDLED, FRAME_IN_PAGE, hash, tighten};
use crate::tools::Tools;
use crate::{publish, studio};

pub const FOLDER: &str = "dist/site";
const BANK: &str = "www/learn/puzzles.tsv";
/// In bytes with gzip -9. `cargo xtask test` fails above either.
const PLAYABLE_LIMIT: usize = 75_000;
const MENU_LIMIT: usize = 150_000;

pub struct Written {
    /// The plain build, from which every edition is made.
    pub kit: Vec<u8>,
    plain: Site,
    /// The files that the page fetches, by their addresses.
    until_playable: Vec<String>,
    for_menu: Vec<String>,
}

impl Written {
    /// Prints the sizes of what the plain game downloads. Returns whether they are within the limits.
    pub fn weigh(&self) -> Result<bool> {
        let playable = self.plain.weigh(&self.until_playable)?;
        println!(
            "{playable:>7}  bytes until the game is playable, gzip -9 (limit {PLAYABLE_LIMIT})"
        );
        let menu = playable + self.plain.weigh(&self.for_menu)?;
        println!("{menu:>7}  bytes until the menu is open (limit {MENU_LIMIT})");
        Ok(playable <= PLAYABLE_LIMIT && menu <= MENU_LIMIT)
    }
}

/// Has Chromium compile a script while it arrives, and not on the main thread as it runs.
const EAGER: &str = "//# allFunctionsCalledOnLoad\n";

/// For other people's pages.
const ELEMENT_SCRIPT: &str = "game-2048.js";
/// The same with the site's own code, since one script starts sooner than two. It works only with the
/// data in its own build's page. Service workers know that page by the end of this name.
const PAGE_SCRIPT: &str = "page-BUILD-game-2048.js";

/// Files of `www/site` that go out as they are, and that only installing the site needs.
const ICONS: [&str; 4] = ["icon-192.png", "icon-512.png", "icon-maskable.png", "icon-apple.png"];

pub fn write(tools: &Tools, compiled: &Compiled) -> Result<Written> {
    let (written, build) = build_plain(tools, compiled)?;
    let (shell, edition) = (&tools.shell, publish::edition(tools)?);
    shell.remove_path(FOLDER)?;
    Site(Kit::open(&written.kit)?.site(&edition)?).write_to(tools, FOLDER)?;
    tools.copy_folder(Path::new("www/example"), &Path::new(FOLDER).join("example"))?;
    studio::write(tools, compiled, &written.kit, &build)?;
    Ok(written)
}

/// Also returns the build's id.
fn build_plain(tools: &Tools, compiled: &Compiled) -> Result<(Written, String)> {
    let (mut site, shell) = (Site::default(), &tools.shell);
    let common_wasm = site.add_hashed("common", "wasm", &compiled.game.common);
    let screens_wasm = site.add_hashed("screens", "wasm", &compiled.game.screens);
    let rare_wasm = site.add_hashed("rare", "wasm", &compiled.game.rare);
    let rare_script = bundle::text(tools, "www/rare/rare.ts", &[])?;
    let rare_script = site.add_hashed("rare", "js", rare_script.as_bytes());
    let (weights_name, weights) = bundle::weights(tools)?;
    site.add(&weights_name, &weights);
    let constants = [
        ("COACH_WASM", site.add_hashed("coach", "wasm", &compiled.coach)),
        ("COACH_WORKER", site.add_hashed("worker", "js", compiled.worker.as_bytes())),
        ("PUZZLE_BANK", site.add_hashed("puzzles", "tsv", &shell.read_binary_file(BANK)?)),
        ("RARE_WASM", format!("./{rare_wasm}")),
        ("RARE_SCRIPT", rare_script.clone()),
        ("COACH_WEIGHTS", weights_name),
        ("WEIGHTS_BYTES", weights.len().to_string()),
    ];
    let screens_script = bundle::text(tools, "www/screens/screens.ts", &constants)?;
    let screens_script = site.add_hashed("screens", "js", screens_script.as_bytes());
    let (texts_folder, languages) = site.add_translations(tools)?;

    let hosted_script = bundle::text(tools, "www/storage/hosted.ts", &[])?;
    let hosted_script = site.add_hashed("hosted", "js", hosted_script.as_bytes());
    let edition_wasm = site.add_hashed("edition", "wasm", &compiled.edition);
    let constants = [("EDITION_WASM", format!("./{edition_wasm}"))];
    let edition_script = bundle::text(tools, "www/edition/outfit.ts", &constants)?;
    let edition_script = site.add_hashed("edition", "js", edition_script.as_bytes());
    let framed_script = bundle::text(tools, "www/site/framed.ts", &[])?;
    let framed_script = site.add_hashed("framed", "js", framed_script.as_bytes());
    let game_wasm = site.add_hashed("game", "wasm", &compiled.game.first);
    let constants = [
        ("GAME_WASM", format!("./{game_wasm}")),
        ("COMMON_WASM", format!("./{common_wasm}")),
        ("SCREENS_WASM", format!("./{screens_wasm}")),
        ("SCREENS_SCRIPT", screens_script.clone()),
        ("HOSTED_SCRIPT", hosted_script.clone()),
        ("EDITION_SCRIPT", edition_script.clone()),
        ("FRAMED_SCRIPT", format!("./{framed_script}")),
        ("BUILD", "THIS_BUILD".to_owned()),
        ("TEXTS_FOLDER", format!("./{texts_folder}")),
        ("LANGUAGES", bundle::languages(tools)?),
    ];
    let page = tighten(&shell.read_file("www/site/index.html")?).replace("GAME_WASM", &game_wasm);
    let frame_data = bundle::frame_data(tools)?;
    let script = |entry, frame| {
        bundle::smallest_text(tools, entry, frame, &constants).map(|it| EAGER.to_owned() + &it)
    };
    let stamped = [
        (ELEMENT_SCRIPT, script("www/element/game-2048.ts", FRAME_BUNDLED)?),
        (PAGE_SCRIPT, script("www/site/start.ts", FRAME_IN_PAGE)?),
        ("page.css", bundle::text(tools, "www/site/page.css", &[])?),
    ];

    // These are not named by their contents, so each says inside which build it is.
    let build = hash(format!("{page}{frame_data}{stamped:?}").as_bytes());
    let page = page.replace("BUILD", &build).replace(r#""FRAME_ASSETS""#, &frame_data);
    site.add("index.html", page.as_bytes());
    let mut first = vec!["./".to_owned(), game_wasm];
    for (name, contents) in stamped {
        let name = name.replace("BUILD", &build);
        let contents = contents.replace("THIS_BUILD", &build);
        site.add(&name, format!("{contents}/*{build}*/").as_bytes());
        if name != ELEMENT_SCRIPT {
            first.push(format!("{name}?{build}"));
        }
    }
    for name in ["icon.svg", "manifest.webmanifest"] {
        site.add(name, tighten(&shell.read_file(format!("www/site/{name}"))?).as_bytes());
        first.push(name.to_owned());
    }
    for name in ICONS {
        site.add(name, &shell.read_binary_file(format!("www/site/{name}"))?);
    }

    let menu = [screens_script, common_wasm, screens_wasm];
    let mut later = [&menu[..], &[rare_wasm, rare_script, framed_script, hosted_script]].concat();
    later.extend([edition_script, edition_wasm]);
    later.extend(languages.iter().map(|code| format!("{texts_folder}/{code}.json")));
    let constants = [
        ("BUILD", build.clone()),
        ("FIRST_FILES", first.join(" ")),
        ("LATER_FILES", later.join(" ")),
    ];
    site.add("sw.js", bundle::text(tools, "www/site/sw.ts", &constants)?.as_bytes());
    // The page asks for it once the first tiles have been painted.
    let for_menu = [&menu[..], &["sw.js".to_owned()]].concat();
    let kit = publish::kit(tools, &site.0)?;
    Ok((Written { kit, plain: site, until_playable: first, for_menu }, build))
}

#[derive(Default)]
pub struct Site(Vec<File>);

impl Site {
    pub fn add(&mut self, name: &str, contents: &[u8]) {
        self.0.push((name.to_owned(), contents.to_vec()));
    }

    /// Names a file by its contents, so that no cache can pair it with another build's code.
    pub fn add_hashed(&mut self, stem: &str, extension: &str, contents: &[u8]) -> String {
        let name = format!("{stem}-{}.{extension}", hash(contents));
        self.add(&name, contents);
        name
    }

    pub fn write_to(&self, tools: &Tools, folder: &str) -> Result<()> {
        for (name, contents) in &self.0 {
            tools.shell.write_file(format!("{folder}/{name}"), contents)?;
        }
        Ok(())
    }

    /// Returns their folder, and the languages' codes.
    fn add_translations(&mut self, tools: &Tools) -> Result<(String, Vec<String>)> {
        let mut tables = BTreeMap::new();
        for code in bundle::translations(tools)? {
            let path = format!("www/texts/{code}.json");
            let table: Value = serde_json::from_str(&tools.shell.read_file(&path)?)
                .with_context(|| format!("reading {path}"))?;
            tables.insert(code, table.to_string());
        }
        let folder = format!("texts-{}", hash(format!("{tables:?}").as_bytes()));
        for (code, table) in &tables {
            self.add(&format!("{folder}/{code}.json"), table.as_bytes());
        }
        Ok((folder, tables.into_keys().collect()))
    }

    /// Prints each file's size, and returns their sum.
    fn weigh(&self, addresses: &[String]) -> Result<usize> {
        let mut total = 0;
        for address in addresses {
            let name =
                address.split('?').next().filter(|&name| name != "./").unwrap_or("index.html");
            let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
            gzip.write_all(&self.0.iter().find(|(it, _)| it == name).context(name.to_owned())?.1)?;
            let size = gzip.finish()?.len();
            println!("{size:>7}  {name}");
            total += size;
        }
        Ok(total)
    }
}

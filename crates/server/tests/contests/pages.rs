//! The words of the server's own pages. The browser tests use the pages themselves.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::support::Sandbox;

fn table(language: &str) -> BTreeMap<String, String> {
    let text = fs::read_to_string(format!("texts/{language}.json")).expect("a table");
    serde_json::from_str(&text).expect("texts by their keys")
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split(['{', '}']).skip(1).step_by(2).collect()
}

#[test]
fn every_language_of_the_game_has_every_text() {
    let english = table("en");
    for file in fs::read_dir("../../www/texts").unwrap() {
        let language = file.unwrap().file_name().to_string_lossy()[..2].to_owned();
        let texts = table(&language);
        assert!(texts.keys().eq(english.keys()), "{language}");
        for (key, text) in &texts {
            assert_eq!(placeholders(text), placeholders(&english[key]), "{language}: {key}");
        }
    }
}

#[test]
fn the_pages_use_exactly_the_texts_that_there_are() {
    let files = fs::read_dir("src/pages").unwrap();
    let source: String =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let english = table("en");
    for call in [".word(\"", ".say(\"", ".plain(\""] {
        for key in source.split(call).skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(english.contains_key(key), "{key} has no text");
        }
    }
    // The names of the rule sets are keys too.
    for key in english.keys().filter(|key| *key != "relentless") {
        assert!(source.contains(&format!("\"{key}\"")), "{key} is not used");
    }
}

#[test]
fn a_page_is_in_the_first_wanted_language_that_there_is() {
    let sandbox = Sandbox::sqlite();
    let server = sandbox.serve(&[]);
    for (wanted, language) in [("xx,de-AT,fr", "de"), (",PT_br", "pt"), ("xx", "en")] {
        let page = server.get(&format!("join/contents?lang={wanted}"), "").text;
        assert!(page.contains(&table(language)["join-heading"]), "{wanted}");
    }
}

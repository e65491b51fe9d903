use serde_json::{Value, json};

use crate::colour::contrast;
use crate::edition::{Edition, Reading};
use crate::error::EditionError;

const PIXEL: &str = "data:image/gif;base64,R0lGODlhAQABAAAAACw=";

fn from_text(text: &str) -> Result<Edition, EditionError> {
    Reading::of_file(text)?.whole()
}

fn from_link(code: &str) -> Result<Edition, EditionError> {
    Reading::of_link(code)?.whole()
}

fn read(json: Value) -> Edition {
    from_text(&json.to_string()).unwrap()
}

fn error(json: Value) -> String {
    from_text(&json.to_string()).unwrap_err().to_string()
}

#[test]
fn an_error_names_its_field() {
    for (json, message) in [
        (json!([]), "It must be an object"),
        (json!({"titel": "x"}), "“titel” is none of id, title,"),
        (json!({"title": ["x"]}), "“title” must be a text"),
        (json!({"title": "x".repeat(201)}), "“title” is too long: the limit is 200"),
        (json!({"theme": "neon"}), "“theme” must be one of classic, dark"),
        (json!({"goal": 500}), "“goal” must be a power of two from 16 to 131072, not “500”"),
        (json!({"goal": 8}), "“goal” must be"),
        (json!({"numbers": true}), "“numbers” must be one of corner, none, not “true”"),
        (json!({"coach": "off"}), "“coach” must be one of true, false, not “off”"),
        (json!({"goal": 512.5}), "not “512.5”"),
        (json!({"{found}": 1}), "“{found}” is none of"),
        (json!({"tiles": {"3": {}}}), "“tiles.3” is not a tile"),
        (json!({"tiles": {"2": "🥚"}}), "“tiles.2” must be an object"),
        (json!({"tiles": {"2": {"img": "a"}}}), "“tiles.2.img” is none of image, text, label"),
        (json!({"logo": "javascript:alert(1)"}), "“logo” must be the address of a picture"),
        (json!({"logo": "data:text/html,x"}), "“logo” must be the address"),
        (json!({"texts": {"tip": "x"}}), "“texts.tip” is not a language code"),
        (json!({"texts": {"en": {"menu": "x"}}}), "“texts.en.menu” is none of tip, won"),
        (json!({"texts": {"pt": {}, "pt-BR": {}}}), "“texts.pt-BR” repeats a language"),
        (json!({"palette": {"color": "red"}}), "“palette.color” is none of --page-background,"),
        (json!({"palette": {"--wanted": "9px"}}), "“palette.--wanted” is none of"),
        (json!({"palette": {"--accent": "a0405a"}}), "must be a colour such as #a0405a"),
        (json!({"palette": {"--accent": "#a0405"}}), "must be a colour"),
    ] {
        assert!(error(json.clone()).contains(message), "{json}: {}", error(json.clone()));
    }
    let bad_json = from_text("{\n\"title\": \"x\",\n}").unwrap_err().to_string();
    assert_eq!(bad_json, "It is not JSON: trailing comma at line 3 column 1.");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let padded = |length| format!("{}{{}}", " ".repeat(length - 2));
    assert_eq!(from_text(&padded(Edition::LIMIT)), Ok(Edition::default()));
    assert!(from_text(&padded(Edition::LIMIT + 1)).unwrap_err().to_string().contains("limit"));
    assert!(from_text(&"[".repeat(100_000)).is_err());
}

#[test]
fn a_file_as_people_type_it_reads_as_the_clean_one() {
    let typed = "\u{feff}{\r\n\"title\": \" Tea \", \"goal\": \"512\", \"theme\": \"Dark\", \"logo\": null,
        \"icon\": \"\", \"tiles\": {\"2\": {\"text\": 1}, \"4\": {}}, \"texts\": {\"pt-BR\": {\"tip\": \"Oi\"}}}\r\n";
    let clean = json!({"title": "Tea", "goal": 512, "theme": "dark",
        "tiles": {"2": {"text": "1"}}, "texts": {"pt": {"tip": "Oi"}}});
    let written = from_text(typed).unwrap().to_json();
    assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), clean);
}

#[test]
fn a_file_as_programs_write_it_reads_as_the_clean_one() {
    for goal in ["512.0", "512.00", "5.12e2"] {
        let text = format!(r#"{{"$schema": "a.json", "goal": {goal}, "coach": true}}"#);
        assert_eq!(from_text(&text), Ok(read(json!({"goal": 512}))));
    }
    assert_eq!(read(json!({"coach": false})).to_json(), r#"{"coach":false}"#);
}

#[test]
fn a_bad_entry_of_the_palette_is_left_out_alone_and_named() {
    let palette = json!({"--accent": "#a0405", "--acent": "red", "--font": [], "--page-color": "bleu",
        "--page-background": "red"});
    let file = json!({"title": "Tea", "palette": palette});
    let mut reading = Reading::of_file(&file.to_string()).unwrap();
    reading.skip_property("--page-color");
    let fields: Vec<_> = reading.skipped.iter().map(|it| it.values["field"].as_str()).collect();
    assert_eq!(
        fields,
        ["palette.--accent", "palette.--acent", "palette.--font", "palette.--page-color"]
    );
    assert_eq!(
        reading.edition,
        read(json!({"title": "Tea", "palette": {"--page-background": "red"}}))
    );
}

#[test]
fn no_value_of_a_palette_adds_a_rule_or_a_request() {
    for value in [
        "red; position: fixed",
        "red} body{color: red",
        "url(https://example.com/a)",
        "URL(a)",
        "u\\72l(a)",
        "image-set('a' 1x)",
        "var(--a, url(a))",
        "red /*",
        "rgb(0 0 0",
        "red)",
        "'open",
        "red !important",
        "</style>",
        "'a\nb'",
    ] {
        for name in ["--accent", "--font"] {
            assert!(error(json!({"palette": {name: value}})).contains(name), "{value}");
        }
    }
    let allowed = json!({"palette": {"--accent": "color-mix(in oklab, rgb(1 2 3 / 50%), teal)",
        "--font": "\"Noto Sans\", メイリオ, serif", "--font-size": "calc((1rem + 2px) * 1.1)"}});
    assert_eq!(read(allowed).palette.len(), 3);
}

#[test]
fn no_text_or_address_gets_out_of_its_string() {
    let edition = read(json!({"tiles": {"2": {"text": "\"}\\\n*{.faced"}, "4": {"image": "a"}}}));
    let sheet = edition.styles(&["".into(), "".into(), "a\");}".into()], &[], 2048);
    assert!(sheet.contains(r#"--words:"\22 }\5c \a *{.faced";"#), "{sheet}");
    assert!(sheet.contains(r#"url("a\22 );}")"#), "{sheet}");
}

#[test]
fn colours_pin_a_theme_and_a_font_does_not() {
    let editions = [json!({"--accent": "red"}), json!({"--font": "serif"})]
        .map(|it| read(json!({"palette": it})));
    assert_eq!(editions.each_ref().map(Edition::theme), [Some("classic"), None]);
}

#[test]
fn a_publishers_own_properties_still_work() {
    let text = r##"{"palette": {"--blue": "#00f", "--accent": "var(--blue)", "--acent": "red"}}"##;
    let (edition, unused) = Edition::read_publisher(text).unwrap();
    assert_eq!(
        (edition, unused),
        (read(json!({"palette": {"--accent": "#00f"}})), vec!["--acent".into()])
    );
}

#[test]
fn a_link_holds_the_whole_edition_and_nothing_outside_it() {
    let edition = read(json!({"id": "tea", "title": "Çay ☕", "tiles": {"2": {"image": PIXEL}}}));
    let link = edition.to_link("https://games.example/").unwrap();
    let code = link.split(['=', '&']).nth(1).unwrap();
    assert_eq!(from_link(code), Ok(edition));
    for end in 0..code.len() {
        assert!(from_link(&code[..end]).unwrap_err().to_string().contains("cut short"));
    }
    assert_eq!(read(json!({"logo": "https://example.com/a.png"})).to_link(""), None);
    assert!(from_link(&"A".repeat(4001)).unwrap_err().to_string().contains("too long"));
}

#[test]
fn the_examples_are_editions() {
    for (name, goal) in [("bakery", 512), ("space", 2048), ("towns", 1024)] {
        let text =
            std::fs::read_to_string(format!("../../www/editions/examples/{name}/edition.json"))
                .unwrap();
        let edition = from_text(&text).unwrap();
        assert_eq!((edition.goal, edition.tiles.keys().last()), (Some(goal), Some(&goal)));
    }
}

#[test]
fn a_link_of_the_first_format_opens_whole() {
    let golden = include_str!("../../../tests/data/golden-edition-link-1.tsv");
    let (code, json) = golden.trim_end().split_once('\t').unwrap();
    assert_eq!(from_link(code), Ok(from_text(json).unwrap()));
}

#[test]
fn contrast_has_the_figures_of_wcag() {
    let hundredths = |one, other| (contrast(one, other) * 100.0).round();
    assert_eq!([hundredths([0; 3], [255; 3]), hundredths([255; 3], [0x76; 3])], [2100.0, 454.0]);
}

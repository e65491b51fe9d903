use super::widgets::{Choice, choices, words};
use crate::app::config::THEMES;
use crate::app::screens::{Context, Message};
use crate::app::settings::Settings;
use crate::dom::host::Host;
use crate::dom::screens::tree::{Node, node};

/// Each under its own name, so that it can be found from any other language.
const LANGUAGES: [(&str, &str); 12] = [
    ("en", "English"),
    ("es", "Español"),
    ("pt", "Português"),
    ("fr", "Français"),
    ("de", "Deutsch"),
    ("ru", "Русский"),
    ("tr", "Türkçe"),
    ("ar", "العربية"),
    ("hi", "हिन्दी"),
    ("ja", "日本語"),
    ("ko", "한국어"),
    ("zh", "简体中文"),
];

pub fn view(context: &Context, host: &Host) -> Vec<Node> {
    let settings = Settings(context.store.settings().to_owned());
    let option = |group, name: Option<&str>, label: &str| Choice {
        label: host.word(label),
        about: None,
        is_chosen: settings.choice(group) == name,
        message: Message::Set(settings.with(group, name)),
    };
    let themes = THEMES.map(|theme| format!("theme-{theme}"));
    let themes = themes.iter().map(|theme| option("theme-", Some(theme), theme));
    let themes = [option("theme-", None, "automatic")].into_iter().chain(themes);
    let paces = [Some("pace-off"), Some("pace-slow"), None, Some("pace-fast")];
    let paces = paces.into_iter().map(|pace| option("pace-", pace, pace.unwrap_or("pace-normal")));
    let switch = |key, name, is_on_by_default: bool| {
        let toggled = Message::Set(settings.with(name, (!settings.has(name)).then_some(name)));
        let input = node("input")
            .with("type", "checkbox")
            .with("role", "switch")
            .when(settings.has(name) != is_on_by_default, "checked")
            .on_input(move |_| Some(toggled.clone()));
        node("label.switch").child(words("span", host, key)).child(input)
    };
    vec![
        languages(&settings, host),
        choices(host, "theme", themes),
        choices(host, "pace", paces),
        node("div").children([
            switch("sound", "sound", false),
            switch("vibration", "vibration", false),
            switch("buttons", "buttons", false),
            switch("letters", "no-letters", true),
        ]),
    ]
}

fn languages(settings: &Settings, host: &Host) -> Node {
    let options = LANGUAGES.into_iter().map(|(code, name)| {
        node("option").with("value", format!("lang-{code}")).with("lang", code).text(name)
    });
    let current = settings.clone();
    let select = node("select")
        .child(words("option", host, "automatic").with("value", ""))
        .children(options)
        .with("value", settings.choice("lang-").unwrap_or_default())
        .on_input(move |name| {
            Some(Message::Set(current.with("lang-", Some(&*name).filter(|name| !name.is_empty()))))
        });
    node("label").child(words("span", host, "language")).child(select)
}

use super::navigation::link;
use crate::app::page::Page;
use crate::app::phrase::Text;
use crate::app::screens::Message;
use crate::app::settings::{Pace, Setting, Settings, Switch, Theme};
use crate::dom::browser::host::Host;
use crate::dom::markup::tree::{Node, node};
use crate::dom::markup::widgets::{self, Choice, choices, columns, words};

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

pub fn view(settings: Settings, host: &Host) -> Vec<Node> {
    let choice = |label, is_chosen, setting| Choice {
        label: host.word(label),
        about: None,
        is_chosen,
        message: Message::Set(setting),
    };
    let themes = [None].into_iter().chain(Theme::ALL.map(Some));
    let themes = themes.map(|it| Choice {
        about: Some(swatch(it)),
        ..choice(theme_name(it), it == settings.theme(), Setting::Theme(it))
    });
    let paces = Pace::ALL.map(|it| choice(pace_name(it), it == settings.pace(), Setting::Pace(it)));
    let looks = [
        choices(host, Text::THEME, themes),
        languages(settings, host),
        choices(host, Text::PACE, paces.into_iter()),
    ];
    let switches = Switch::ALL.map(|it| switch(it, settings.is_on(it), host));
    let others =
        [node("div.switches").children(switches), node("div.pages").child(link(Page::Keys, host))];
    vec![columns(looks, others)]
}

/// A few tiles in the theme's colours. The automatic one is half light and half dark.
fn swatch(theme: Option<Theme>) -> Node {
    let half = |theme: Theme, values: [&str; 2]| {
        let tiles = values.map(|value| node("i").attr("data-val", value));
        node("span").attr("data-theme", theme.name()).children(tiles)
    };
    node("span.swatch").children([
        half(theme.unwrap_or(Theme::Classic), ["4", "8"]),
        half(theme.unwrap_or(Theme::Dark), ["64", "512"]),
    ])
}

fn theme_name(theme: Option<Theme>) -> Text {
    match theme {
        None => Text::AUTOMATIC,
        Some(Theme::Classic) => Text::THEME_CLASSIC,
        Some(Theme::Dark) => Text::THEME_DARK,
        Some(Theme::HighContrast) => Text::THEME_HIGH_CONTRAST,
        Some(Theme::ColourBlind) => Text::THEME_COLOUR_BLIND,
    }
}

fn pace_name(pace: Pace) -> Text {
    match pace {
        Pace::Off => Text::PACE_OFF,
        Pace::Slow => Text::PACE_SLOW,
        Pace::Normal => Text::PACE_NORMAL,
        Pace::Fast => Text::PACE_FAST,
    }
}

fn switch(switch: Switch, is_on: bool, host: &Host) -> Node {
    let label = match switch {
        Switch::Sound => Text::SOUND,
        Switch::Vibration => Text::VIBRATION,
        Switch::DirectionButtons => Text::BUTTONS,
        Switch::LetterShortcuts => Text::LETTERS,
        Switch::Clock => Text::CLOCK,
    };
    widgets::switch(host, label, is_on, Message::Set(Setting::Switch(switch, !is_on)))
}

fn languages(settings: Settings, host: &Host) -> Node {
    let value = |code: &str| format!("lang-{code}");
    let options = LANGUAGES.map(|(code, name)| {
        node("option").attr("value", value(code)).attr("lang", code).text(name)
    });
    let select = node("select")
        .child(words("option", host, Text::AUTOMATIC).attr("value", ""))
        .children(options)
        .attr("value", settings.language().map(value).unwrap_or_default())
        .on_input(move |chosen| {
            let code = LANGUAGES.iter().map(|&(code, _)| code).find(|code| value(code) == chosen);
            Some(Message::Set(Setting::Language(code)))
        });
    node("label").child(words("span", host, Text::LANGUAGE)).child(select)
}

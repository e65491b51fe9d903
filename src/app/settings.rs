//! The player's settings.

use serde::Serialize;

const THEME: &str = "theme-";
const LANGUAGE: &str = "lang-";
const PACE: &str = "pace-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Classic,
    Dark,
    HighContrast,
    ColourBlind,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Dark, Self::HighContrast, Self::ColourBlind];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Dark => "dark",
            Self::HighContrast => "high-contrast",
            Self::ColourBlind => "colour-blind",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }
}

/// The speed of animations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Off,
    Slow,
    Normal,
    Fast,
}

impl Pace {
    pub const ALL: [Self; 4] = [Self::Off, Self::Slow, Self::Normal, Self::Fast];

    /// How long motions take, in percent of the usual time.
    pub fn percent(self) -> u32 {
        match self {
            Self::Off => 0,
            Self::Slow => 200,
            Self::Normal => 100,
            Self::Fast => 60,
        }
    }

    /// Its saved name. The default is not saved.
    fn name(self) -> Option<&'static str> {
        match self {
            Self::Off => Some("off"),
            Self::Slow => Some("slow"),
            Self::Normal => None,
            Self::Fast => Some("fast"),
        }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Sound,
    Vibration,
    DirectionButtons,
    LetterShortcuts,
    /// Shows the time played and the number of moves.
    Clock,
}

impl Switch {
    /// In the order of the Settings page.
    pub const ALL: [Self; 5] =
        [Self::Sound, Self::Vibration, Self::DirectionButtons, Self::LetterShortcuts, Self::Clock];

    /// The name that is saved while it differs from its default, and that default.
    fn name_and_default(self) -> (&'static str, bool) {
        match self {
            Self::Sound => ("sound", false),
            Self::Vibration => ("vibration", false),
            Self::DirectionButtons => ("buttons", false),
            Self::LetterShortcuts => ("no-letters", true),
            Self::Clock => ("clock", false),
        }
    }
}

/// A change to one setting. Saving only the change keeps what another tab has done to the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// `None` leaves it to the host and the system.
    Theme(Option<Theme>),
    /// A language's code. `None` leaves it to the host and the browser.
    Language(Option<&'static str>),
    Pace(Pace),
    Switch(Switch, bool),
}

/// The settings as they are saved: the names of those that differ from the defaults, joined by
/// commas. Names that a later release adds are carried along.
#[derive(Clone, Copy)]
pub struct Settings<'library>(pub &'library str);

impl<'library> Settings<'library> {
    pub fn theme(self) -> Option<Theme> {
        Theme::from_name(self.after(THEME)?)
    }

    pub fn language(self) -> Option<&'library str> {
        self.after(LANGUAGE)
    }

    pub fn pace(self) -> Pace {
        let name = self.after(PACE);
        Pace::ALL.into_iter().find(|pace| pace.name() == name).unwrap_or(Pace::Normal)
    }

    pub fn is_on(self, switch: Switch) -> bool {
        let (name, default) = switch.name_and_default();
        let differs_from_default = self.0.split(',').any(|saved| saved == name);
        if differs_from_default { !default } else { default }
    }

    /// The text to save after a change.
    pub fn with(self, setting: Setting) -> String {
        let (prefix, choice) = match setting {
            Setting::Theme(theme) => (THEME, theme.map(Theme::name)),
            Setting::Language(code) => (LANGUAGE, code),
            Setting::Pace(pace) => (PACE, pace.name()),
            Setting::Switch(switch, is_on) => {
                let (name, default) = switch.name_and_default();
                return self.replace(|saved| saved == name, (is_on != default).then_some(name));
            }
        };
        let name = choice.map(|choice| format!("{prefix}{choice}"));
        self.replace(|saved| saved.starts_with(prefix), name.as_deref())
    }

    fn replace(self, is_replaced: impl Fn(&str) -> bool, new: Option<&str>) -> String {
        let kept = self.0.split(',').filter(|name| !name.is_empty() && !is_replaced(name));
        kept.chain(new).collect::<Vec<_>>().join(",")
    }

    /// The parts of the settings that the page needs before its first paint.
    pub fn look(self) -> Look {
        Look {
            theme: self.theme(),
            language: self.language().map(str::to_owned),
            direction_buttons: self.is_on(Switch::DirectionButtons),
        }
    }

    /// The rest of the name that starts with `start`, if one is set.
    fn after(self, start: &str) -> Option<&'library str> {
        self.0.split(',').find_map(|name| name.strip_prefix(start))
    }
}

/// The `Look` of `www/element/look.ts`. What is `None` follows the system.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Look {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<Theme>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub direction_buttons: bool,
}

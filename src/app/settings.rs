//! The player's settings, and the look that they and the attributes give the game.

use super::Model;
use super::attributes::Attribute;

const THEME: &str = "theme-";
const LANGUAGE: &str = "lang-";
const PACE: &str = "pace-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Classic,
    Dark,
    HighContrast,
    ColourBlind,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Dark, Self::HighContrast, Self::ColourBlind];

    pub fn name(self) -> &'static str {
        ["classic", "dark", "high-contrast", "colour-blind"][self as usize]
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
        [0, 200, 100, 60][self as usize]
    }

    /// The default has none.
    fn name(self) -> Option<&'static str> {
        [Some("off"), Some("slow"), None, Some("fast")][self as usize]
    }
}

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

/// A change to one setting. It leaves the others alone, whoever has changed them since.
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
pub struct Settings<'store>(pub &'store str);

impl<'store> Settings<'store> {
    pub fn theme(self) -> Option<Theme> {
        Theme::from_name(self.after(THEME)?)
    }

    pub fn language(self) -> Option<&'store str> {
        self.after(LANGUAGE)
    }

    pub fn pace(self) -> Pace {
        let name = self.after(PACE);
        Pace::ALL.into_iter().find(|pace| pace.name() == name).unwrap_or(Pace::Normal)
    }

    pub fn is_on(self, switch: Switch) -> bool {
        let (name, default) = switch.name_and_default();
        self.0.split(',').collect::<Vec<_>>().contains(&name) != default
    }

    /// The text to save after a change.
    pub fn with(self, setting: Setting) -> String {
        let (start, end) = match setting {
            Setting::Theme(theme) => (THEME, theme.map(Theme::name)),
            Setting::Language(code) => (LANGUAGE, code),
            Setting::Pace(pace) => (PACE, pace.name()),
            Setting::Switch(switch, is_on) => {
                let (name, default) = switch.name_and_default();
                (name, (is_on != default).then_some(""))
            }
        };
        let new = end.map(|end| format!("{start}{end}"));
        let is_replaced =
            |name: &str| name == start || start.ends_with('-') && name.starts_with(start);
        let others = self.0.split(',').filter(|name| !name.is_empty() && !is_replaced(name));
        Vec::from_iter(others.chain(new.as_deref())).join(",")
    }

    /// The rest of the name that starts with `start`, if one is set.
    fn after(self, start: &str) -> Option<&'store str> {
        self.0.split(',').find_map(|name| name.strip_prefix(start))
    }
}

/// What the frame needs to know before it is first painted. `None` follows the system.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    pub theme: Option<Theme>,
    pub language: Option<String>,
    pub direction_buttons: bool,
}

impl Model {
    /// The player's own choices.
    pub fn chosen_look(&self) -> Look {
        let settings = self.settings();
        Look {
            theme: settings.theme(),
            language: settings.language().map(str::to_owned),
            direction_buttons: settings.is_on(Switch::DirectionButtons),
        }
    }

    /// The player's choices, or else the host's.
    pub fn look(&self) -> Look {
        let chosen = self.chosen_look();
        let hosts_language = || self.config.attributes.get(Attribute::Lang).map(str::to_owned);
        Look {
            theme: chosen.theme.or(self.config.theme),
            language: chosen.language.or_else(hosts_language),
            ..chosen
        }
    }
}

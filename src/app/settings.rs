//! The player's settings: the names of those that differ from the defaults, joined by commas.
//! Names that a later release adds are carried along.

use crate::text::split;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(pub String);

impl Settings {
    pub fn has(&self, name: &str) -> bool {
        split(&self.0, b',').contains(&name)
    }

    /// How long motions take, in percent of the usual time.
    pub fn pace(&self) -> u32 {
        let paces = [("pace-off", 0), ("pace-fast", 60), ("pace-slow", 200)];
        paces.iter().find(|(name, _)| self.has(name)).map_or(100, |&(_, percent)| percent)
    }

    /// The name that starts with `group`, if one is set.
    pub fn choice(&self, group: &str) -> Option<&str> {
        self.0.split(',').find(|name| name.starts_with(group))
    }

    /// With `name` in place of whatever starts with `group`.
    pub fn with(&self, group: &str, name: Option<&str>) -> Self {
        let others =
            self.0.split(',').filter(|other| !other.is_empty() && !other.starts_with(group));
        Self(others.chain(name).collect::<Vec<_>>().join(","))
    }
}

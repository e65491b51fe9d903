//! The place outside the program where saved data lasts: localStorage, or a host page's own.

/// A key and its value.
pub type Entry = (String, String);

/// Storage is full or denied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// Other tabs may write to the same storage at any time.
pub trait Storage {
    /// Every entry of this game.
    fn read_all(&self) -> Result<Vec<Entry>, Refused>;

    fn get(&self, key: &str) -> Result<Option<String>, Refused>;

    /// Sets a key, or with `None` removes it.
    fn write(&self, key: &str, value: Option<&str>) -> Result<(), Refused>;

    /// Whether it took writes that it has since failed to keep, as a host that saves later can.
    fn is_failing(&self) -> bool;
}

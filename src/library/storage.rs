//! The place outside the program where saved data lasts: IndexedDB, and perhaps a host's text too.

/// A key and its text. A row never changes, because its key ends in the checksum of its text.
pub type Row = (String, String);

/// A row to add, or without a text the key of one to remove.
pub type Change = (String, Option<String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Saved,
    /// Some writes have not been confirmed yet.
    Saving,
    /// The browser's quota is reached.
    Full,
    /// Storage is denied, or fails for another reason.
    Failing,
    /// A later release has saved here in a format that this one must not touch.
    Newer,
}

/// No method waits. Whenever there is news, or the health has changed, the model gets a message.
pub trait Storage {
    /// Starts to read the rows whose keys begin with one of `prefixes`. They arrive as news.
    fn read(&self, prefixes: Vec<String>);

    /// It becomes false once the last row has arrived, or the read has failed.
    fn is_reading(&self) -> bool;

    /// The rows that have been read, and the changes that others have made, since the last call.
    fn take_news(&self) -> Vec<Change>;

    /// Adds a row, or removes one. The writes of one update are stored together or not at all. If
    /// they fail, they are tried again with the next.
    fn write(&self, key: &str, text: Option<&str>);

    fn health(&self) -> Health;

    /// Whether there is data in format 1 to migrate.
    fn has_old_data(&self) -> bool;

    /// The keys and values of format 1.
    fn old_data(&self) -> Vec<Row>;

    /// Removes those, once the writes so far are safely stored.
    fn remove_old_data(&self);

    /// While a host's text has outgrown its limit, that limit in characters.
    fn exceeded_limit(&self) -> Option<usize>;

    /// Chooses the rows of the host's text. All others stay in the browser.
    fn replace_host_text(&self, rows: Vec<Row>);
}

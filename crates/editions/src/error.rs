//! The error for an edition that cannot be read or published.

use std::fmt::{self, Display};

/// How much of a wrong value or name a message repeats.
const QUOTED_CHARACTERS: usize = 40;
/// Messages can quote a library's error of any length, and must still fit in the game's notice.
const MAX_MESSAGE_LENGTH: usize = 300;

/// What is wrong with an edition, in English, for whoever made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditionError(String);

impl EditionError {
    pub(crate) fn new(message: impl Display) -> Self {
        Self(shortened(&message.to_string(), MAX_MESSAGE_LENGTH))
    }

    /// `field` is a path such as `tiles.2.image`.
    pub(crate) fn in_field(field: &str, problem: impl Display) -> Self {
        Self::new(format_args!("“{}” {problem}.", shortened(field, QUOTED_CHARACTERS)))
    }

    pub(crate) fn must_be(field: &str, expected: &str, found: &str) -> Self {
        Self::in_field(
            field,
            format_args!("must be {expected}, not “{}”", shortened(found, QUOTED_CHARACTERS)),
        )
    }

    /// The template is at fault, rather than the edition.
    #[cfg(feature = "publish")]
    pub(crate) fn damaged_template(cause: impl Display) -> Self {
        Self::new(format_args!("The game's own files are damaged: {cause}."))
    }
}

fn shortened(text: &str, limit: usize) -> String {
    let start: String = text.chars().take(limit).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

impl Display for EditionError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for EditionError {}

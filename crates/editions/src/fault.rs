use std::fmt::{self, Display};

/// How much of a wrong value or name a message repeats.
const QUOTED_CHARACTERS: usize = 40;
/// Whatever a library says, a notice has room for no more.
const LONGEST_MESSAGE: usize = 300;

/// What is wrong with an edition, in English, for whoever made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(String);

impl Fault {
    pub(crate) fn new(message: impl Display) -> Self {
        Self(shortened(&message.to_string(), LONGEST_MESSAGE))
    }

    /// `field` is a path such as `tiles.2.image`.
    pub(crate) fn of(field: &str, problem: impl Display) -> Self {
        Self::new(format_args!("“{}” {problem}.", shortened(field, QUOTED_CHARACTERS)))
    }

    pub(crate) fn must_be(field: &str, right: &str, wrong: &str) -> Self {
        Self::of(
            field,
            format_args!("must be {right}, not “{}”", shortened(wrong, QUOTED_CHARACTERS)),
        )
    }
}

fn shortened(text: &str, limit: usize) -> String {
    let start: String = text.chars().take(limit).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

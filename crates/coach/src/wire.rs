//! The encoding of the questions that the page sends to the coach's worker, and of its answers.
//!
//! The format is postcard. It is never stored, and both ends come from the same build, so the types
//! that it carries are free to change.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Turns a [`Question`](crate::question::Question) or an [`Answer`](crate::question::Answer) into
/// bytes.
///
/// # Panics
///
/// If postcard cannot represent the type, such as a sequence of unknown length. It can represent
/// every question and every answer.
pub fn encode<T: Serialize>(message: &T) -> Vec<u8> {
    postcard::to_allocvec(message).expect("postcard can represent the coach's messages")
}

/// Reads what [`encode`] wrote.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, postcard::Error> {
    postcard::from_bytes(bytes)
}

//! The record format, which `docs/records.md` specifies.

mod error;
mod layout;
mod read;
mod text;
mod value;
mod write;

pub use error::RecordError;
pub(super) use layout::{Head, Reader};
pub(super) use value::MOVE_LIMIT;
pub use value::Record;

//! The replays of 2048verse, as `.vrs` files or pasted text. `docs/replays.md` describes the format.
//!
//! ```
//! use game_2048::game::vrs;
//!
//! let text = "2x4-1_¾ú0¾ûQ¾úhÜ1j¾Âi78yjÓy9pO2êx";
//! let game = vrs::read(text)?;
//! assert_eq!(game.position().board().to_string(), "4,0,2,0/8,4,0,2");
//! assert!(!game.starts_at_opening());
//! assert_eq!(vrs::write(&game).as_deref(), Some(text));
//! # Ok::<(), game_2048::game::RecordError>(())
//! ```

mod body;
mod entry;
mod header;
mod read;
mod write;

pub use entry::is_digit;
pub use header::{is_in, split};
pub use read::{read, text_after};
pub use write::{can_write, to_latin_1, write};

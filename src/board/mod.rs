//! The array of tiles: sliding, merging, spawning and end detection.
//!
//! Nothing here knows a browser, a clock or a source of randomness.
//!
//! ```
//! use game_2048::board::{Board, Direction};
//!
//! let mut board: Board = "2,2,2,2/4,0,4,8/0,0,0,0/0,0,0,0".parse()?;
//! let slide = board.slide(Direction::Left);
//! assert_eq!(board.to_string(), "4,4,0,0/8,8,0,0/0,0,0,0/0,0,0,0");
//! assert_eq!(slide.gained, 16);
//! # Ok::<(), game_2048::board::GridError>(())
//! ```

mod cells;
mod direction;
mod parse;
mod serialize;
mod size;
mod slide;
mod tile;

pub use cells::Board;
pub use direction::Direction;
pub use parse::GridError;
pub use size::{Size, SizeError};
pub use slide::{Motion, Slide};
pub use tile::Tile;

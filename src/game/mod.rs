//! A game as a value: rules, a seed, a start and moves.
//!
//! Nothing here knows how a game is shown or stored.
//!
//! ```
//! use game_2048::board::{Direction, Size};
//! use game_2048::game::{Game, Origin, Rules, Seed};
//!
//! let seed = Seed::new("tea time")?;
//! let mut game = Game::new(Rules::Classic, Size::DEFAULT, seed, Origin::Seeded);
//! let mut again = game.clone();
//! for direction in Direction::ALL {
//!     game.play(direction);
//!     again.play(direction);
//! }
//! assert_eq!(game.position(), again.position());
//! # Ok::<(), game_2048::game::SeedError>(())
//! ```

pub mod base64url;
mod goal;
mod link;
mod marks;
mod moves;
mod position;
mod record;
mod recording;
pub mod rules;
mod seed;
mod serialize;
mod timeline;
mod variant;
pub mod vrs;

pub use goal::SMALLEST_GOAL;
pub use marks::{Help, Marks, Origin};
pub use moves::{Move, NewTile};
pub use position::{MoveError, Position, Turn};
pub use record::{Record, RecordError};
pub use rules::Rules;
pub use seed::{Seed, SeedError};
pub use timeline::Game;
pub use variant::Variant;

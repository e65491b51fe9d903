//! Editions: a game's own title, colours, tiles and texts. `docs/editions.md` has the format.
//!
//! The element, the studio and `cargo xtask dist` all read and pack editions through this crate.

#[cfg(feature = "studio")]
mod animation;
pub mod colour;
mod edition;
mod error;
#[cfg(feature = "reader")]
mod exports;
mod field;
mod link;
mod palette;
#[cfg(feature = "publish")]
pub mod publish;
#[cfg(feature = "studio")]
mod studio_exports;
mod styles;
#[cfg(test)]
mod tests;
mod tile;

pub use edition::{Edition, Reading};
pub use error::EditionError;

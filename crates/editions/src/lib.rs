//! Editions: a game's own title, colours, tiles and texts. `docs/editions.md` has the format.
//!
//! The element, the studio and `cargo xtask dist` all read and pack editions through this crate.

pub mod colour;
mod edition;
#[cfg(feature = "reader")]
mod exports;
mod fault;
mod field;
mod link;
mod palette;
#[cfg(feature = "publish")]
pub mod publish;
mod styles;
#[cfg(test)]
mod tests;

pub use edition::Edition;
pub use fault::Fault;

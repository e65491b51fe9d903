//! What the `game-2048 verify` command and the npm package's `verify` both report about a record.

#[cfg(target_arch = "wasm32")]
mod exports;
mod summary;

pub use summary::Summary;

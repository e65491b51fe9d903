//! Typed access to the browser, and to the TypeScript in `www`.

pub mod host;
pub mod listeners;
pub mod nodes;
mod original;
pub mod pending;
pub mod platform;
pub mod report;
pub mod values;
pub mod world;

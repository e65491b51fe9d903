//! The rules, tested natively through the crate's public interface.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used)]

mod figures;
mod golden;
mod grids;
mod original;
mod properties;
mod support;
mod turns;

//! The rules, tested natively through the crate's public interface.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used)]

mod base64url;
mod figures;
mod given;
mod goals;
mod golden;
mod grids;
mod history;
mod links;
mod original;
mod properties;
mod records;
mod serialize;
mod support;
mod turns;
mod vrs;

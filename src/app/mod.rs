//! What the game does, in the Elm architecture: one [`model::Model`], a [`message::Message`] for
//! everything that can happen to it, and an `update` that answers with [`effect::Effect`]s.
//!
//! Nothing here calls a browser API. All that it asks of the outside goes through [`world::World`].

// The model, and the four parts that it joins.
pub mod assist;
pub mod contest;
pub mod message;
pub mod milestones;
pub mod model;
pub mod play;
pub mod screens;

// How an update talks to the outside.
pub mod context;
pub mod effect;
pub mod input;
pub mod task;
pub mod world;

// Values that several parts use.
pub mod attributes;
pub mod config;
pub mod cue;
pub mod date;
pub mod links;
pub mod motion;
pub mod options;
pub mod page;
pub mod phrase;
pub mod settings;
pub mod speech;
pub mod streak;

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

//! The Export and import page.

mod importer;
mod outcome;
mod page;
mod single_game;

pub use importer::PickedFile;
pub use outcome::Outcome;
pub use page::{Backup, Message};

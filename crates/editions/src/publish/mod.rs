//! Makes the files that a site owner uploads, from a template and an edition.
//!
//! The template is a zip of the game with no edition applied. It has the site under `site/`, and the
//! scripts of the one-file game and the portals under `standalone/`.

mod archive;
mod pages;
mod template;

pub use archive::{File, zip};
pub use pages::snippet;
pub use template::{FILE_LIST, Output, PORTALS, Template};

//! The list of drills, the page that plays one, and the form that makes one.

pub mod form;
pub mod list;
mod naming;
pub mod practice;

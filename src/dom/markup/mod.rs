//! Describing markup as a tree of nodes, and the pieces of it that several views share.

pub mod advice;
pub mod icons;
pub mod live_board;
pub mod shape;
pub mod splits;
pub mod streak;
pub mod tree;
pub mod variant_picker;
pub mod verdict;
pub mod widgets;

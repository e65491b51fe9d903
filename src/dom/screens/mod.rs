//! The dialog's contents. Each screen has a `view` that describes it as a tree of nodes.

// The dialog itself.
mod board_input;
mod dialog;
mod files;
mod input;
mod invitation;
mod navigation;
mod scene;
mod view;

// The screens.
mod analysis;
mod autoplay;
mod backup;
mod calendar;
mod challenge;
mod day_result;
mod drills;
mod history;
mod history_filters;
mod how_to_play;
mod keys;
mod learn;
mod main_menu;
mod qr_code;
mod set_up;
mod settings;
mod share;
mod statistics;
mod today;
mod variants;

pub use dialog::DialogView;

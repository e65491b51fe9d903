//! A contest: its page, what shows beside the board, and calls to its server. All of it loads with
//! the rare pages.

pub mod banner;
pub mod calls;
pub mod page;
mod table;

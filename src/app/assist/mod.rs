//! The coach's help at the board: a hint, autoplay, and the element's `hint()` method.

mod calls;
mod speed;
mod state;
mod winning;

pub use calls::{Argument, HintCall};
pub use speed::Speed;
pub use state::{Advice, Assist, Message};

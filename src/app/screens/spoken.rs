use crate::app::phrase::Phrase;

/// What a screen reader should say about a board in the dialog.
#[derive(Default)]
pub struct Spoken {
    pub phrases: Vec<Phrase>,
    /// Goes up whenever something is to be spoken, even if it is the same again.
    pub count: u32,
}

impl Spoken {
    pub fn say(&mut self, phrases: Vec<Phrase>) {
        *self = Self { phrases, count: self.count.wrapping_add(1) };
    }
}

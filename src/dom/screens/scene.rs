use crate::app::date::Date;
use crate::app::play::Play;
use crate::dom::browser::host::Host;

/// What a screen is drawn from, apart from its own state.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub play: &'a Play,
    pub host: &'a Host,
    pub today: Date,
    /// The page that opens shared links. If it is empty, there are no links.
    pub site: &'a str,
}

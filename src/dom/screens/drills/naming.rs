use game_2048_coach::learn::drills::Theme;

use crate::app::phrase::{Phrase, Text};
use crate::app::screens::drills::{Drill, Title};
use crate::dom::browser::host::Host;

pub fn name(drill: &Drill, host: &Host) -> String {
    match &drill.title {
        Title::Own(name) if name.trim().is_empty() => host.word(Text::MY_POSITION),
        Title::Own(name) => name.clone(),
        Title::Shipped(shipped) => host.word(match shipped.theme {
            Theme::FinishChain => Text::DRILL_CHAIN,
            Theme::WinBackCorner => Text::DRILL_CORNER,
            Theme::FindRoom => Text::DRILL_ROOM,
            Theme::LastStretch => Text::DRILL_STRETCH,
        }),
    }
}

/// A text with the drill's target as its `{tile}`.
pub fn with_target(key: Text, drill: &Drill, host: &Host) -> String {
    host.say(&Phrase::new(key).text("tile", drill.target.value().to_string()))
}

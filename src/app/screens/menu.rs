//! What the menu offers. Its first page has at most eight choices.

use crate::app::page::{Group, Page, Subject};
use crate::app::play::Play;

/// The first of these that is offered is the main choice.
const FIRST_PAGE: [Page; 8] = [
    Page::Contest,
    Page::Today,
    Page::Share(Subject::Current),
    Page::Variants,
    Page::Group(Group::Learn),
    Page::Group(Group::Study),
    Page::Group(Group::Games),
    Page::Settings,
];

fn all_of(group: Group) -> &'static [Page] {
    match group {
        Group::Learn => &[Page::Lessons, Page::Puzzles, Page::HowToPlay],
        Group::Study => {
            &[Page::Analysis(Subject::Current), Page::Drills, Page::SetUp, Page::Autoplay]
        }
        Group::Games => &[Page::History, Page::Statistics, Page::Backup],
    }
}

pub fn pages_of(group: Group, play: &Play) -> Vec<Page> {
    // Without the coach the analysis is only a replay, which History offers.
    let is_replay = |page| matches!(page, Page::Analysis(_)) && !play.config.features.coach;
    all_of(group).iter().copied().filter(|&page| play.offers(page) && !is_replay(page)).collect()
}

/// A group that is left with one page gives way to that page, and one with none is left out.
pub fn first_page(play: &Play) -> Vec<Page> {
    let choice = |page| match page {
        Page::Group(group) => match pages_of(group, play)[..] {
            [] => None,
            [only] => Some(only),
            _ => Some(page),
        },
        _ => play.offers(page).then_some(page),
    };
    FIRST_PAGE.into_iter().filter_map(choice).collect()
}

//! Which figures the Statistics page shows.

use crate::game::Variant;
use crate::library::mean;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// The chart has room for this many bars on a phone.
const MOST_BARS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub variant: Variant,
    pub period: Period,
    /// It shows the games from elsewhere, and not those that were played here.
    pub is_elsewhere: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Week,
    Month,
    Year,
    AllTime,
}

impl Period {
    pub const ALL: [Self; 4] = [Self::Week, Self::Month, Self::Year, Self::AllTime];

    /// When it starts. Both times are in milliseconds since 1970.
    pub fn start(self, now: u64) -> Option<u64> {
        let days = match self {
            Self::Week => 7,
            Self::Month => 30,
            Self::Year => 365,
            Self::AllTime => return None,
        };
        Some(now.saturating_sub(days * DAY_MS))
    }
}

/// The bars of a chart: each score, or with more scores than fit, the mean of each equal share of them.
pub fn bars(scores: &[u64]) -> Vec<u64> {
    let count = scores.len().min(MOST_BARS);
    let share = |bar: usize| &scores[bar * scores.len() / count..(bar + 1) * scores.len() / count];
    (0..count).filter_map(|bar| mean(share(bar))).collect()
}

//! x
use super::drills::ShippedDrill;
/// x
pub const DRILLS: &[ShippedDrill] = &[];

//! Written by `cargo lab drills`.

use super::drills::{ShippedDrill, Theme};

/// The drills that come with the game, from the smallest target up.
#[rustfmt::skip]
pub const DRILLS: &[ShippedDrill] = &[
    ShippedDrill { theme: Theme::FinishChain, board: "2,0,4,0/0,0,2,0/2,2,4,8/512,256,128,64", coach_percent: 100 },
    ShippedDrill { theme: Theme::WinBackCorner, board: "4,2,0,2/8,32,4,2/256,16,8,2/2,512,128,4", coach_percent: 100 },
    ShippedDrill { theme: Theme::FinishChain, board: "0,0,0,4/0,4,2,8/2,0,4,64/1024,512,256,128", coach_percent: 100 },
    ShippedDrill { theme: Theme::FindRoom, board: "4,2,4,4/2,4,16,8/4,8,32,16/1024,512,256,64", coach_percent: 100 },
    ShippedDrill { theme: Theme::FinishChain, board: "2,0,0,2/0,0,2,8/2,8,64,128/2048,1024,512,256", coach_percent: 100 },
    ShippedDrill { theme: Theme::WinBackCorner, board: "32,32,16,4/512,64,4,2/1024,256,4,2/4,2048,0,0", coach_percent: 96 },
    ShippedDrill { theme: Theme::FinishChain, board: "0,0,0,2/2,0,0,4/16,64,128,256/4096,2048,1024,512", coach_percent: 100 },
    ShippedDrill { theme: Theme::FindRoom, board: "4,2,4,2/4,8,4,2/8,32,64,256/4096,2048,1024,512", coach_percent: 100 },
    ShippedDrill { theme: Theme::WinBackCorner, board: "1024,512,64,0/2048,256,8,2/4096,128,4,2/2,8192,2,4", coach_percent: 96 },
    ShippedDrill { theme: Theme::FinishChain, board: "2,0,0,4/2,4,8,4/64,128,256,512/8192,4096,2048,1024", coach_percent: 99 },
    ShippedDrill { theme: Theme::FinishChain, board: "8,4,0,4/64,8,0,0/128,256,512,1024/16384,8192,4096,2048", coach_percent: 86 },
    ShippedDrill { theme: Theme::LastStretch, board: "2,4,0,2/4,16,2,2/8,32,512,1024/16384,8192,4096,2048", coach_percent: 73 },
];

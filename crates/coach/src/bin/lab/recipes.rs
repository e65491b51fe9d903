//! How each network is trained.

use std::path::PathBuf;
use std::{fs, io};

use game_2048_coach::engine::layouts::{Expert, Fallible, Late, Small, ThreeByFour};
use game_2048_coach::engine::network::Layout;
use game_2048_coach::engine::packed::Packed;
use game_2048_coach::engine::weights::Networks;
use game_2048_coach::question::WeightsFile;
use game_2048_rules::board::{Board, Size};
use game_2048_rules::game::{Rules, Variant};

use crate::dice::Dice;
use crate::games::engine_with;
use crate::paths::{TRAINED_FOLDER, weights_path};
use crate::starts::play_until;

pub type HeadStart<Board> = Box<dyn Fn(Board) -> f32>;

pub trait Recipe: Layout {
    const NAME: &str;
    /// How many millions of moves it learns from.
    const MILLIONS: u64;
    /// Weights are rounded to multiples of this. A finer step makes a larger download.
    const STEP: f32;
    /// The odds of a random move, which the outlooks then allow for.
    const SLIPS: f32 = 0.0;
    /// The most random moves with which a restart begins. The outlooks do not allow for these.
    const SCRAMBLE: usize = 0;
    /// How far one lesson moves the sum of the weights, for each unit of error in the outlook.
    const RATE: f32 = 1.0;
    /// In this last share of the training the rate falls to nothing, which lets the weights settle.
    const SETTLING: f32 = 0.25;

    /// The boards that its games start from. With none, they start from the opening.
    fn starts() -> io::Result<Vec<Self::Board>> {
        Ok(Vec::new())
    }

    /// What the sum of its weights is added to.
    fn head_start() -> io::Result<HeadStart<Self::Board>> {
        Ok(Box::new(|_| 0.0))
    }

    fn path() -> PathBuf {
        [TRAINED_FOLDER, Self::NAME].iter().collect()
    }
}

impl Recipe for Expert {
    const NAME: &str = "expert";
    const MILLIONS: u64 = 1600;
    const STEP: f32 = 1.0 / 4096.0;
}

impl Recipe for Fallible {
    const NAME: &str = "fallible";
    const MILLIONS: u64 = 80;
    const STEP: f32 = 1.0 / 2048.0;
    const SLIPS: f32 = 0.1;
}

impl Recipe for Small {
    const NAME: &str = "small";
    const MILLIONS: u64 = 120;
    const STEP: f32 = 1.0 / 512.0;
}

impl Recipe for Late {
    const NAME: &str = "late";
    const MILLIONS: u64 = 1000;
    const STEP: f32 = 1.0 / 512.0;
    const SCRAMBLE: usize = 6;
    const RATE: f32 = 3.0;
    const SETTLING: f32 = 0.7;

    fn head_start() -> io::Result<HeadStart<Packed<4>>> {
        let mut networks = Networks::default();
        networks.load(WeightsFile::Main, &fs::read(weights_path(WeightsFile::Main))?);
        let expert = networks.expert.ok_or(io::Error::other("the expert's weights are damaged"))?;
        Ok(Box::new(move |slid| Self::head_start(&expert, slid)))
    }

    /// The boards on which it takes over from the committed expert.
    fn starts() -> io::Result<Vec<Packed<4>>> {
        let mut engine = engine_with(&[WeightsFile::Main])?;
        let variant = Variant { size: Size::DEFAULT, rules: Rules::Classic };
        let is_late = |slid: &Board, _| Packed::new(slid).is_some_and(Self::covers);
        let mut starts = Vec::new();
        for seed in 0..400 {
            let slid = play_until(&mut engine, variant, 1, &mut Dice::new(seed), is_late)?;
            starts.extend(Packed::new(&slid));
        }
        Ok(starts)
    }
}

impl Recipe for ThreeByFour {
    const NAME: &str = "3x4";
    const MILLIONS: u64 = 500;
    const STEP: f32 = 1.0 / 256.0;
    const SCRAMBLE: usize = 8;
    const RATE: f32 = 5.0;
}

//! The files that the lab reads and writes. The paths are absolute, so it runs from any folder.

use game_2048_coach::question::WeightsFile;

macro_rules! in_repository {
    ($path:literal) => {
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../", $path)
    };
}

pub const BANK_FILE: &str = in_repository!("www/coach/puzzles.tsv");
/// Where `train` leaves each network for `pack`.
pub const TRAINED_FOLDER: &str = in_repository!("target/coach");
/// Where `trials` leaves its games for `calibrate` and `chances`.
pub const TRIALS_FOLDER: &str = in_repository!("target/coach/trials");
pub const USUAL_OUTLOOKS_FILE: &str =
    in_repository!("crates/coach/src/engine/estimate/usual_outlooks.rs");
pub const DRILLS_FILE: &str = in_repository!("crates/coach/src/learn/shipped_drills.rs");
pub const FITTED_FILE: &str = in_repository!("crates/coach/src/engine/estimate/fitted.rs");

pub fn weights_path(file: WeightsFile) -> String {
    format!("{}/{}.bin", in_repository!("www/coach"), file.name())
}

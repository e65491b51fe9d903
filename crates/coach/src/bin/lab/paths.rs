//! The files that the lab reads and writes. The paths are absolute, so it runs from any folder.

macro_rules! in_repository {
    ($path:literal) => {
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../", $path)
    };
}

pub const WEIGHTS_FILE: &str = in_repository!("www/coach/weights.bin");
pub const BANK_FILE: &str = in_repository!("www/coach/puzzles.tsv");
/// Where `train` leaves each network for `pack`.
pub const TRAINED_FOLDER: &str = in_repository!("target/coach");

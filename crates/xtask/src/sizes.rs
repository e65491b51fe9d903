//! Measures what a player downloads, in bytes with gzip -9, and holds it to two limits.

use std::io::Write;

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

use crate::site::Site;

const PLAYABLE_LIMIT: usize = 133_000;
/// This includes the first load. It leaves out the coach's engine, weights and puzzles, and the
/// translations.
const DIALOGS_LIMIT: usize = 400_000;

/// Prints the sizes, and returns whether they are within the limits.
pub fn report(site: &Site) -> Result<bool> {
    let mut total = 0;
    let mut fits = true;
    for (names, label, limit) in [
        (&site.until_playable, "until the game is playable", PLAYABLE_LIMIT),
        (&site.for_dialogs, "with every dialog", DIALOGS_LIMIT),
    ] {
        for name in names {
            let size = gzipped_size(site.files.get(name)?)?;
            println!("{size:>7}  {name}");
            total += size;
        }
        println!("{total:>7}  bytes {label}, gzip -9 (limit {limit})");
        if let Some(warning) = warning(total, limit) {
            eprintln!("warning: the size {label} is {warning}");
        }
        fits &= total <= limit;
    }
    Ok(fits)
}

fn warning(size: usize, limit: usize) -> Option<&'static str> {
    if size > limit {
        Some("over its limit")
    } else {
        (size * 100 >= limit * 95).then_some("within 5% of its limit")
    }
}

fn gzipped_size(contents: &[u8]) -> Result<usize> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(contents)?;
    Ok(gzip.finish()?.len())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_size_near_or_over_its_limit_is_warned_of() {
        let near = Some("within 5% of its limit");
        assert_eq!(
            [949, 950, 1000, 1001].map(|size| super::warning(size, 1000)),
            [None, near, near, Some("over its limit")]
        );
    }
}

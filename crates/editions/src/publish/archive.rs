//! Writes zips.

use std::io::{Cursor, Write};

use jiff::Timestamp;
use jiff::tz::Offset;
use zip::write::FullFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use crate::error::EditionError;

/// A file's path and its contents.
pub type File = (String, Vec<u8>);

/// The id of the extra field that holds a file's times in UTC. A zip's ordinary field has no zone.
const EXTENDED_TIMESTAMP: u16 = 0x5455;
/// The first byte of that field, when it holds only the time of the last change.
const HAS_MODIFIED_TIME: u8 = 1;

/// Makes a zip whose files were last changed at `time`, in seconds since 1970.
///
/// Unzipping keeps that time, and web servers tell browsers by it whether a file has changed.
pub fn zip(files: &[File], time: u32) -> Result<Vec<u8>, EditionError> {
    write(files, time).map_err(EditionError::damaged_template)
}

fn write(files: &[File], time: u32) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let utc = Offset::UTC.to_datetime(Timestamp::from_second(time.into())?);
    let [month, day, hour, minute, second] =
        [utc.month(), utc.day(), utc.hour(), utc.minute(), utc.second()].map(i8::unsigned_abs);
    let date =
        DateTime::from_date_and_time(utc.year().unsigned_abs(), month, day, hour, minute, second);
    // The ordinary field cannot hold a time before 1980.
    let mut options = FullFileOptions::default().last_modified_time(date.unwrap_or_default());
    let timestamp = [&[HAS_MODIFIED_TIME], &time.to_le_bytes()[..]].concat();
    options.add_extra_data(EXTENDED_TIMESTAMP, timestamp, false)?;

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        let is_packed = name.ends_with(".bin") || name.ends_with(".png");
        let method =
            if is_packed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(name, options.clone().compression_method(method))?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}

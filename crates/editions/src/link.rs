//! An edition inside a link: `#edition=`, then its JSON compressed with zlib and encoded as base64url.
//! Players share these links, so every later release must read them.

use base64ct::{Base64UrlUnpadded, Encoding};
use miniz_oxide::{deflate, inflate};

use crate::edition::{Edition, Reading};
use crate::error::EditionError;

/// Half of the longest link. The other half is left for the record of a game to race against.
const CODE_LIMIT: usize = 4000;
/// Stops a decompression bomb. A real edition that fits in a link is much smaller than this.
const UNPACKED_LIMIT: usize = 100_000;

impl Reading {
    /// Reads what follows `#edition=`. Its pictures must be embedded, so that opening a link
    /// makes no request to another site.
    pub fn of_link(code: &str) -> Result<Self, EditionError> {
        if code.len() > CODE_LIMIT {
            return Err(EditionError::new("link-too-long"));
        }
        let packed = Base64UrlUnpadded::decode_vec(code).ok();
        let unpack =
            |it: Vec<u8>| inflate::decompress_to_vec_zlib_with_limit(&it, UNPACKED_LIMIT).ok();
        let text = packed.and_then(unpack).and_then(|bytes| String::from_utf8(bytes).ok());
        let mut reading = Self::of_file(&text.ok_or(EditionError::new("link-damaged"))?)?;
        match reading.edition.outside_pictures().first() {
            Some((field, _)) => Err(EditionError::in_field("outside-link", field)),
            None => Ok(reading),
        }
    }
}

impl Edition {
    /// The link that opens it on `site`, if it fits in one.
    pub fn to_link(&self, site: &str) -> Option<String> {
        let json = self.without_publishing_fields().to_json();
        let packed = (json.len() <= UNPACKED_LIMIT)
            .then(|| deflate::compress_to_vec_zlib(json.as_bytes(), 9))?;
        let code = Base64UrlUnpadded::encode_string(&packed);
        // Chat programs drop a final `_` or `-` as punctuation, so add a parameter after it.
        let end = if code.ends_with(['_', '-']) { "&v=1" } else { "" };
        Reading::of_link(&code).ok().map(|_| format!("{site}#edition={code}{end}"))
    }
}

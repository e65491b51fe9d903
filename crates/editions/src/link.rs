//! An edition inside an address: `#edition=`, and then its file in zlib and base64url.
//! Players share these, so every later release must read them.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::{deflate, inflate};

use crate::{Edition, Fault};

/// Half of what a link may have, which leaves the rest for a game to race against.
const CODE_LIMIT: usize = 4000;
/// No honest code of that length holds more.
const UNPACKED_LIMIT: usize = 100_000;

impl Edition {
    /// Reads what follows `#edition=`. It may name no picture that would have to be fetched.
    pub fn from_link(code: &str) -> Result<Self, Fault> {
        if code.len() > CODE_LIMIT {
            return Err(Fault::new("The link is too long: the limit is 4,000 characters."));
        }
        let packed = BASE64_URL_SAFE_NO_PAD.decode(code).ok();
        let unpack =
            |it: Vec<u8>| inflate::decompress_to_vec_zlib_with_limit(&it, UNPACKED_LIMIT).ok();
        let text = packed.and_then(unpack).and_then(|bytes| String::from_utf8(bytes).ok());
        let mut edition =
            Self::read(&text.ok_or(Fault::new("The link was cut short or changed."))?)?;
        match edition.outside_pictures().first() {
            Some((field, _)) => Err(Fault::of(field, "must be inside the link, as a data: URL")),
            None => Ok(edition),
        }
    }

    /// The link that opens it on `site`, if it fits in one.
    pub fn to_link(&self, site: &str) -> Option<String> {
        let json = self.for_the_game().to_json();
        let packed = (json.len() <= UNPACKED_LIMIT)
            .then(|| deflate::compress_to_vec_zlib(json.as_bytes(), 9))?;
        let code = BASE64_URL_SAFE_NO_PAD.encode(packed);
        // Chat programs take a final `_` or `-` for punctuation.
        let end = if code.ends_with(['_', '-']) { "&v=1" } else { "" };
        Self::from_link(&code).ok().map(|_| format!("{site}#edition={code}{end}"))
    }
}

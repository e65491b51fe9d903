//! A record's text is its bytes in base64url.

use std::{fmt, str::FromStr};

use super::error::RecordError;
use super::value::Record;
use super::{read, write};
use crate::game::base64url::{self, DecodeError};

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&base64url::encode(&write::to_bytes(self)))
    }
}

impl FromStr for Record {
    type Err = RecordError;

    /// White space anywhere, and a byte-order mark, are passed over.
    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > Self::TEXT_LIMIT {
            return Err(RecordError::TooLong);
        }
        match base64url::decode(base64url::visible(text)) {
            Ok(bytes) => read::from_bytes(&bytes),
            Err(DecodeError::Character(character)) => Err(RecordError::Character(character)),
            Err(DecodeError::LooseEnd) => Err(RecordError::Damaged),
        }
    }
}

//! Ids, keys and tokens that nobody can guess.

use sha2::{Digest, Sha256};

/// Short enough to type from a big screen.
pub fn contest_id() -> String {
    random_hex::<5>()
}

/// An entry's id.
pub fn id() -> String {
    random_hex::<12>()
}

/// Somebody's token, or the key that deals a game's tiles.
pub fn token() -> String {
    random_hex::<24>()
}

pub fn number() -> u64 {
    getrandom::u64().expect("the system has a source of randomness")
}

/// A token is random, so a fast hash with no salt is enough.
pub fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

fn random_hex<const BYTES: usize>() -> String {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    hex::encode(bytes)
}

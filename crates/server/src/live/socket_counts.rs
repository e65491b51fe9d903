//! Counts the open sockets of each address and of each player.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Clone, Default)]
pub struct SocketCounts(Arc<Mutex<HashMap<String, usize>>>);

/// One socket of one owner. Dropping it frees the place.
pub struct Counted(SocketCounts, String);

impl SocketCounts {
    /// `None` if the owner has `most` already.
    pub fn add(&self, owner: String, most: usize) -> Option<Counted> {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let count = counts.entry(owner.clone()).or_default();
        (*count < most).then(|| {
            *count += 1;
            Counted(self.clone(), owner)
        })
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let Self(SocketCounts(counts), owner) = self;
        let mut counts = counts.lock().unwrap_or_else(PoisonError::into_inner);
        match counts.get_mut(owner) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = counts.remove(owner),
        }
    }
}

//! The outlooks that a search has already worked out.

const BUCKET_BITS: u32 = 16;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// The number of the search, with the depth in the low byte.
    rank: u32,
    outlook: f32,
}

pub struct Cache {
    /// Each bucket has two entries: the deepest result, and the latest of the others.
    buckets: Vec<[Entry; 2]>,
    /// Entries below this rank are from earlier searches, and are ignored so that no answer depends
    /// on what was asked before.
    lowest_rank: u32,
}

impl Cache {
    pub fn new() -> Self {
        Self { buckets: vec![Default::default(); 1 << BUCKET_BITS], lowest_rank: 0 }
    }

    /// Makes every entry stale, which is much quicker than overwriting them.
    pub fn clear(&mut self) {
        self.lowest_rank = self.lowest_rank.checked_add(256).unwrap_or_else(|| {
            self.buckets.fill(Default::default());
            256
        });
    }

    pub fn get(&self, key: u64, depth: u8) -> Option<f32> {
        let rank = self.lowest_rank + u32::from(depth);
        let mut entries = self.buckets[hash_bits(key, BUCKET_BITS)].iter();
        entries.find(|entry| entry.key == key && entry.rank >= rank).map(|entry| entry.outlook)
    }

    pub fn put(&mut self, key: u64, depth: u8, outlook: f32) {
        let rank = self.lowest_rank + u32::from(depth);
        let bucket = &mut self.buckets[hash_bits(key, BUCKET_BITS)];
        bucket[usize::from(rank < bucket[0].rank)] = Entry { key, rank, outlook };
    }
}

/// An index of so many bits, which every bit of the key has a part in.
pub fn hash_bits(key: u64, bits: u32) -> usize {
    ((key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize
}

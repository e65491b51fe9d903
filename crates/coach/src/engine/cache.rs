//! The outlooks that a search has already worked out.

const BUCKET_BITS: u32 = 16;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// The search's number, with the depth in the low byte.
    rank: u32,
    outlook: f32,
}

pub struct Cache {
    /// In each, the deepest entry and the latest.
    buckets: Vec<[Entry; 2]>,
    /// Ranks below this are from earlier searches. So no answer depends on what was asked before.
    floor: u32,
}

impl Cache {
    pub fn new() -> Self {
        Self { buckets: vec![Default::default(); 1 << BUCKET_BITS], floor: 0 }
    }

    pub fn forget(&mut self) {
        self.floor = self.floor.checked_add(256).unwrap_or_else(|| {
            self.buckets.fill(Default::default());
            256
        });
    }

    pub fn get(&self, key: u64, depth: u8) -> Option<f32> {
        let rank = self.floor + u32::from(depth);
        let mut entries = self.buckets[Self::index(key)].iter();
        entries.find(|entry| entry.key == key && entry.rank >= rank).map(|entry| entry.outlook)
    }

    pub fn put(&mut self, key: u64, depth: u8, outlook: f32) {
        let rank = self.floor + u32::from(depth);
        let bucket = &mut self.buckets[Self::index(key)];
        bucket[usize::from(rank < bucket[0].rank)] = Entry { key, rank, outlook };
    }

    fn index(key: u64) -> usize {
        ((key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - BUCKET_BITS)) as usize
    }
}

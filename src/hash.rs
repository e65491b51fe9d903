//! The hash behind seeds and the checksums of records and saves. Stored data depends on it, so it
//! must never change.

/// 64-bit FNV-1a.
pub fn fnv1a(bytes: &[u8]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0000_0100_0000_01b3;
    bytes.iter().fold(OFFSET_BASIS, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}

/// The low 32 bits of [`fnv1a`]. Changing any single byte changes it.
pub fn checksum(bytes: &[u8]) -> u32 {
    fnv1a(bytes) as u32
}

//! The file of weights: one zlib stream, whose checksum tells if it is damaged.
//!
//! For each network in turn it holds the step as an `f32`, and then a byte for each weight.
//! A weight that does not fit in one is -128, followed by an `i16`.

use super::layouts::{Expert, Fallible, Small};
use super::network::{Layout, Network};

const WIDE: i8 = i8::MIN;
/// More than the three networks can take.
const UNPACKED_LIMIT: usize = 20_000_000;

pub(super) struct Networks {
    pub expert: Network<Expert, 4>,
    pub fallible: Network<Fallible, 4>,
    pub small: Network<Small, 3>,
}

impl Networks {
    pub fn read(file: &[u8]) -> Option<Self> {
        let bytes =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(file, UNPACKED_LIMIT).ok()?;
        let rest = &mut &bytes[..];
        let networks = Self { expert: read(rest)?, fallible: read(rest)?, small: read(rest)? };
        rest.is_empty().then_some(networks)
    }
}

fn read<L: Layout<SIDE>, const SIDE: usize>(bytes: &mut &[u8]) -> Option<Network<L, SIDE>> {
    let step = f32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
    let mut weights = Vec::with_capacity(L::WEIGHT_COUNT);
    for _ in 0..L::WEIGHT_COUNT {
        weights.push(match *bytes.split_off_first()? as i8 {
            WIDE => i16::from_le_bytes(bytes.split_off(..2)?.try_into().ok()?),
            narrow => narrow.into(),
        });
    }
    Some(Network::new(weights, step))
}

/// One network's part of the file, before it is compressed.
pub fn write(weights: &[i16], step: f32) -> Vec<u8> {
    let mut bytes = Vec::from(step.to_le_bytes());
    for &weight in weights {
        let narrow = i8::try_from(weight).unwrap_or(WIDE);
        bytes.push(narrow as u8);
        bytes.extend(weight.to_le_bytes().into_iter().filter(|_| narrow == WIDE));
    }
    bytes
}

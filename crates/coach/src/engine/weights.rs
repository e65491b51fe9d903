//! The files of weights. Each is one zlib stream, whose checksum tells if it is damaged.
//!
//! For each of its networks in turn it holds the step as an `f32`, and then a byte for each weight.
//! A weight that does not fit in one is -128, followed by an `i16`.

use super::layouts::{Expert, Fallible, Late, Small, ThreeByFour};
use super::network::{Layout, Network};
use crate::question::WeightsFile;

const WIDE: i8 = i8::MIN;
/// More than the networks of any file can take.
const UNPACKED_LIMIT: usize = 20_000_000;

/// The networks whose files have been loaded.
#[derive(Default)]
pub struct Networks {
    /// For 4×4.
    pub expert: Option<Network<Expert>>,
    pub(super) fallible: Option<Network<Fallible>>,
    pub(super) small: Option<Network<Small>>,
    pub(super) late: Option<Network<Late>>,
    pub(super) three_by_four: Option<Network<ThreeByFour>>,
}

impl Networks {
    /// Returns `None`, and changes nothing, if the file is damaged.
    pub fn load(&mut self, file: WeightsFile, packed: &[u8]) -> Option<()> {
        let bytes =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, UNPACKED_LIMIT).ok()?;
        let rest = &mut &bytes[..];
        match file {
            WeightsFile::Main => {
                let (expert, fallible, small) = (read(rest)?, read(rest)?, read_last(rest)?);
                (self.expert, self.fallible, self.small) =
                    (Some(expert), Some(fallible), Some(small));
            }
            WeightsFile::Late => self.late = Some(read_last(rest)?),
            WeightsFile::ThreeByFour => self.three_by_four = Some(read_last(rest)?),
        }
        Some(())
    }

    pub(super) fn has(&self, file: WeightsFile) -> bool {
        match file {
            WeightsFile::Main => self.expert.is_some(),
            WeightsFile::Late => self.late.is_some(),
            WeightsFile::ThreeByFour => self.three_by_four.is_some(),
        }
    }
}

fn read_last<L: Layout>(bytes: &mut &[u8]) -> Option<Network<L>> {
    read(bytes).filter(|_| bytes.is_empty())
}

fn read<L: Layout>(bytes: &mut &[u8]) -> Option<Network<L>> {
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

/// One network's part of a file, before it is compressed.
pub fn write(weights: &[i16], step: f32) -> Vec<u8> {
    let mut bytes = Vec::from(step.to_le_bytes());
    for &weight in weights {
        let narrow = i8::try_from(weight).unwrap_or(WIDE);
        bytes.push(narrow as u8);
        bytes.extend(weight.to_le_bytes().into_iter().filter(|_| narrow == WIDE));
    }
    bytes
}

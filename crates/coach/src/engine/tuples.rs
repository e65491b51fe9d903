//! Tuples: groups of a few cells, whose tiles together choose one weight of a network.
//!
//! A tuple sees its cells through a view that tells only some values apart. One view for small
//! tiles and one for large keeps the tables small, and what is learnt about small tiles holds
//! whichever large ones lie around them.

/// The cells of a tuple within one row. They are next to each other.
#[derive(Clone, Copy)]
struct Run {
    column: u32,
    length: u32,
}

/// A run for each row. A row that the tuple does not touch has one of length 0.
#[derive(Clone, Copy)]
pub struct Tuple([Run; 4]);

/// The tuple whose cells are the `#`s of a picture such as `"###./.##."`, which has `/` between rows.
pub(super) const fn tuple(picture: &str) -> Tuple {
    let mut runs = [Run { column: 0, length: 0 }; 4];
    let (mut index, mut row, mut column) = (0, 0, 0);
    while index < picture.len() {
        match picture.as_bytes()[index] {
            b'/' => (row, column) = (row + 1, 0),
            b'#' => {
                let Run { column: first, length } = &mut runs[row];
                if *length == 0 {
                    *first = column;
                }
                assert!(*first + *length == column, "the cells of a row are next to each other");
                *length += 1;
                column += 1;
            }
            _ => column += 1,
        }
        index += 1;
    }
    Tuple(runs)
}

/// Eight indices of weights. The compiler turns loops over these into SIMD.
pub type Indices = [u32; 8];

/// A group of tuples, and the range of tiles that they tell apart.
pub struct View {
    /// Exponents up to this look like a gap.
    pub(super) floor: u16,
    /// Each cell is seen as this many bits, so all from some exponent up look alike.
    pub(super) bits: u32,
    pub(super) tuples: &'static [Tuple],
}

impl View {
    const fn table_length(&self, Tuple([first, second, third, fourth]): &Tuple) -> u32 {
        1 << (self.bits * (first.length + second.length + third.length + fourth.length))
    }

    pub(super) const fn weight_count(&self) -> u32 {
        let (mut count, mut index) = (0, 0);
        while index < self.tuples.len() {
            count += self.table_length(&self.tuples[index]);
            index += 1;
        }
        count
    }

    /// How these columns of a row look in this view. The last of them is in the lowest bits.
    pub(super) fn see(&self, row: u16, columns: impl Iterator<Item = usize>) -> u16 {
        let symbol = |column: usize| (row >> (4 * column) & 15).saturating_sub(self.floor);
        columns.fold(0, |seen, column| seen << self.bits | symbol(column).min((1 << self.bits) - 1))
    }

    /// Looks each tuple up on eight boards at once. Its tables begin at `start`.
    #[inline(always)]
    pub(super) fn visit_eight_boards(
        &self,
        rows: &[[u32; 8]; 4],
        mut start: u32,
        visit: &mut impl FnMut(Indices),
    ) {
        for tuple in self.tuples {
            let mut indices = [0; 8];
            for (run, rows) in tuple.0.into_iter().zip(rows) {
                for (index, &row) in indices.iter_mut().zip(rows) {
                    *index = self.append(*index, run, row);
                }
            }
            visit(indices.map(|index| start + index));
            start += self.table_length(tuple);
        }
    }

    /// Looks eight tuples up at once on one board. The number of tuples must be a multiple of eight.
    #[inline(always)]
    pub(super) fn visit_one_board(
        &self,
        rows: [u32; 4],
        mut start: u32,
        visit: &mut impl FnMut(Indices),
    ) {
        for tuples in self.tuples.as_chunks::<8>().0 {
            let mut indices = [0; 8];
            for (index, tuple) in indices.iter_mut().zip(tuples) {
                for (run, row) in tuple.0.into_iter().zip(rows) {
                    *index = self.append(*index, run, row);
                }
                *index += start;
                start += self.table_length(tuple);
            }
            visit(indices);
        }
    }

    #[inline(always)]
    fn append(&self, index: u32, run: Run, row: u32) -> u32 {
        let (skipped, width) = (self.bits * run.column, self.bits * run.length);
        index << width | row >> skipped & ((1 << width) - 1)
    }
}

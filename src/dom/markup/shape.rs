use crate::board::Size;

/// The styles' variables for a board of this size. The last two place the arrows that are drawn on it:
/// they lie in the gaps that are nearest to its middle, clear of the numbers.
pub fn shape(size: Size) -> [(&'static str, usize); 4] {
    let (rows, columns) = (size.rows(), size.columns());
    [
        ("--rows", rows),
        ("--columns", columns),
        ("--rows-above", rows / 2),
        ("--columns-before", columns / 2),
    ]
}

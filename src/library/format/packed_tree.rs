//! A tree of moves as text: a record for the main line, and the other lines at two bits a move.

use crate::board::Direction;
use crate::game::base64url;
use crate::library::tree::Tree;
use crate::library::trie::Line;

const MOVES_PER_BYTE: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedTree {
    pub record: String,
    /// For each line its `from`, its number of moves and those moves, all joined by dots.
    pub lines: String,
}

impl PackedTree {
    pub fn new(tree: &Tree) -> Self {
        let lines: Vec<String> = tree.lines.iter().map(pack_line).collect();
        Self { record: tree.main.to_string(), lines: lines.join(".") }
    }

    pub fn unpack(&self) -> Option<Tree> {
        let mut tree = Tree::new(self.record.parse().ok()?);
        let mut end = tree.main.last_turn();
        let mut parts = self.lines.split('.');
        while let (Some(from), Some(count), Some(moves)) =
            (parts.next(), parts.next(), parts.next())
        {
            // A line has to branch off the one before it.
            let from = from.parse().ok().filter(|from| (tree.first_turn()..=end).contains(from))?;
            let moves = unpack_moves(count.parse().ok()?, moves)?;
            end = from + moves.len() as u64;
            tree.lines.push(Line { from, moves });
        }
        Some(tree)
    }
}

fn pack_line(Line { from, moves }: &Line) -> String {
    let pack = |moves: &[Direction]| moves.iter().rev().fold(0, |byte, &it| byte << 2 | it as u8);
    let bytes: Vec<u8> = moves.chunks(MOVES_PER_BYTE).map(pack).collect();
    format!("{from}.{}.{}", moves.len(), base64url::encode(&bytes))
}

fn unpack_moves(count: usize, text: &str) -> Option<Vec<Direction>> {
    let bytes = base64url::decode(text.chars()).ok()?;
    let direction = |index: usize| {
        let bits = bytes.get(index / MOVES_PER_BYTE)? >> (2 * (index % MOVES_PER_BYTE));
        Some(Direction::ALL[usize::from(bits & 3)])
    };
    (0..count).map(direction).collect()
}

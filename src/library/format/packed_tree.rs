//! A tree of moves as text: a record for the main line, and the moves of the other lines, packed.

use crate::game::{Move, base64url};
use crate::library::tree::Tree;
use crate::library::trie::Line;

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
            let moves = Move::unpack(count.parse().ok()?, &base64url::decode(moves.chars()).ok()?)?;
            end = from + moves.len() as u64;
            tree.lines.push(Line { from, moves });
        }
        Some(tree)
    }
}

fn pack_line(Line { from, moves }: &Line) -> String {
    format!("{from}.{}.{}", moves.len(), base64url::encode(&Move::pack(moves)))
}

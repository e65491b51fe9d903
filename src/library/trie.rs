//! Joins lines of play that share moves, and lists them again without any move twice.

use crate::board::Direction;

/// A way of playing on. It has the moves of the line before it up to the turn `from`, and then its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub from: u64,
    pub moves: Vec<Direction>,
}

/// An index into [`Trie::children`]. The root is 0, and is nobody's child, so 0 also means "no child".
type Node = u32;

/// Every move that has been played from one position on.
pub struct Trie {
    root_turn: u64,
    /// For each node, the node that each direction leads to.
    children: Vec<[Node; 4]>,
    /// The nodes of the line that was added last, starting with the root.
    path: Vec<Node>,
}

impl Trie {
    pub fn new(root_turn: u64) -> Self {
        Self { root_turn, children: vec![[0; 4]], path: vec![0] }
    }

    /// Adds moves that leave the line that was added last at the turn `from`.
    pub fn add(&mut self, from: u64, moves: &[Direction]) {
        self.path.truncate((from - self.root_turn) as usize + 1);
        let mut node = self.path[self.path.len() - 1] as usize;
        for &direction in moves {
            if self.children[node][direction as usize] == 0 {
                self.children[node][direction as usize] = self.children.len() as Node;
                self.children.push([0; 4]);
            }
            self.path.push(self.children[node][direction as usize]);
            node = self.children[node][direction as usize] as usize;
        }
    }

    /// All the moves that are not in `main`, which starts at the root. The lines are in depth-first
    /// order, so those that leave `main` last come first.
    pub fn lines_beside(mut self, main: &[Direction]) -> Vec<Line> {
        self.add(self.root_turn, main);
        let mut branches = Vec::new();
        for (index, &node) in self.path.iter().enumerate() {
            // Cutting `main` out leaves only the branches.
            if let Some(&direction) = main.get(index) {
                self.children[node as usize][direction as usize] = 0;
            }
            self.push_children(node, self.root_turn + index as u64, &mut branches);
        }

        let mut lines: Vec<Line> = Vec::new();
        let mut is_line_open = false;
        while let Some((from, direction, node)) = branches.pop() {
            match lines.last_mut().filter(|_| is_line_open) {
                Some(line) => line.moves.push(direction),
                None => lines.push(Line { from, moves: vec![direction] }),
            }
            is_line_open = self.children[node as usize] != [0; 4];
            self.push_children(node, from + 1, &mut branches);
        }
        lines
    }

    fn push_children(&self, node: Node, turn: u64, branches: &mut Vec<(u64, Direction, Node)>) {
        for (direction, child) in Direction::ALL.into_iter().zip(self.children[node as usize]) {
            if child != 0 {
                branches.push((turn, direction, child));
            }
        }
    }
}

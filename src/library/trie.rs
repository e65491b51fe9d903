//! Joins lines of play that share moves, and lists them again without any move twice.

use std::iter;

use crate::board::Direction;
use crate::game::Move;

/// A way of playing on. It has the moves of the line before it up to the turn `from`, and then its own.
/// They have no times: only a game's main line keeps those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub from: u64,
    pub moves: Vec<Move>,
}

/// An index into [`Trie::nodes`].
type NodeId = usize;

const ROOT: NodeId = 0;

struct Node {
    /// The move that leads here. The root's means nothing.
    last_move: Move,
    /// A node's children are a linked list, sorted by their moves. So the same moves give the same
    /// lines, in whatever order they were added.
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

/// Every move that has been played from one position on.
pub struct Trie {
    root_turn: u64,
    nodes: Vec<Node>,
    /// The nodes of the line that was added last, starting with the root.
    path: Vec<NodeId>,
}

impl Trie {
    pub fn new(root_turn: u64) -> Self {
        let root =
            Node { last_move: Direction::Left.into(), first_child: None, next_sibling: None };
        Self { root_turn, nodes: vec![root], path: vec![ROOT] }
    }

    /// Adds moves that leave the line that was added last at the turn `from`.
    pub fn add(&mut self, from: u64, moves: &[Move]) {
        self.path.truncate((from - self.root_turn) as usize + 1);
        let mut node = self.path[self.path.len() - 1];
        for each in moves {
            node = self.find_or_add_child(node, each.untimed());
            self.path.push(node);
        }
    }

    /// All the moves that are not in `main`, which starts at the root. The lines are in depth-first
    /// order, so those that leave `main` last come first.
    pub fn lines_beside(mut self, main: &[Move]) -> Vec<Line> {
        self.add(self.root_turn, main);
        // Each branch is a node, and the turn at which its move is made.
        let mut branches = Vec::new();
        for (index, &node) in self.path.iter().enumerate() {
            let off_main = self.children(node).filter(|it| self.path.get(index + 1) != Some(it));
            branches.extend(off_main.map(|child| (self.root_turn + index as u64, child)));
        }

        let mut lines: Vec<Line> = Vec::new();
        let mut is_line_open = false;
        while let Some((from, node)) = branches.pop() {
            let Node { last_move, first_child, .. } = self.nodes[node];
            match lines.last_mut().filter(|_| is_line_open) {
                Some(line) => line.moves.push(last_move),
                None => lines.push(Line { from, moves: vec![last_move] }),
            }
            is_line_open = first_child.is_some();
            branches.extend(self.children(node).map(|child| (from + 1, child)));
        }
        lines
    }

    fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.nodes[node].first_child, |&child| self.nodes[child].next_sibling)
    }

    fn find_or_add_child(&mut self, parent: NodeId, last_move: Move) -> NodeId {
        let rank = |each: Move| (each.direction as u8, each.given);
        let is_not_after = |&child: &NodeId| rank(self.nodes[child].last_move) <= rank(last_move);
        let before = self.children(parent).take_while(is_not_after).last();
        let added = self.nodes.len();
        let link = match before {
            Some(child) if self.nodes[child].last_move == last_move => return child,
            Some(child) => &mut self.nodes[child].next_sibling,
            None => &mut self.nodes[parent].first_child,
        };
        let next_sibling = link.replace(added);
        self.nodes.push(Node { last_move, first_child: None, next_sibling });
        added
    }
}

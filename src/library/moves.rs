//! A saved game's moves. Most games are never opened again, so theirs stay packed until they are.

use std::borrow::Cow;
use std::rc::Rc;

use super::format::packed_tree::PackedTree;
use super::tree::Tree;
use crate::board::Board;
use crate::game::{Game, Record};

#[derive(Clone, Debug)]
pub struct Moves {
    /// The board at the cursor, so that History can show it without a replay.
    pub board: Board,
    /// The game was played further on another device, and only its figures have come from there.
    pub is_outdated: bool,
    /// The first has the main line. There are more only if a copy of the game had lost its early
    /// moves, and starts from a position that the others never reach.
    pub(super) trees: Trees,
}

#[derive(Clone, Debug)]
pub enum Trees {
    Packed(Vec<PackedTree>),
    /// It is shared, so that copying an entry does not copy a long game.
    Open(Rc<Vec<Tree>>),
}

impl Moves {
    pub fn new(board: Board, trees: Vec<Tree>) -> Self {
        Self { board, is_outdated: false, trees: Trees::Open(Rc::new(trees)) }
    }

    pub fn trees(&self) -> Cow<'_, [Tree]> {
        match &self.trees {
            Trees::Open(trees) => Cow::Borrowed(trees),
            Trees::Packed(packed) => packed.iter().filter_map(PackedTree::unpack).collect(),
        }
    }

    pub fn packed(&self) -> Cow<'_, [PackedTree]> {
        match &self.trees {
            Trees::Open(trees) => trees.iter().map(PackedTree::new).collect(),
            Trees::Packed(packed) => Cow::Borrowed(packed),
        }
    }

    /// Takes the game as it stands on the board. Returns the turn up to which nothing has changed.
    pub fn update(&mut self, board: Board, main: Record) -> u64 {
        let mut trees = self.take_trees();
        // A game at its limit moves its start on. Any other that starts later has lost its early moves.
        let (start, is_at_limit) = (main.start().turn(), main.moves().len() == Game::MOVE_LIMIT);
        let goes_on = |tree: &Tree| {
            let turns = tree.first_turn()..=tree.main.last_turn();
            start == tree.first_turn() || is_at_limit && turns.contains(&start)
        };
        let unchanged = match trees.first_mut() {
            Some(tree) if goes_on(tree) => tree.replace_main(main),
            _ => {
                trees = join_all([Tree::new(main)].into_iter().chain(trees));
                0
            }
        };
        *self = Self::new(board, trees);
        unchanged
    }

    /// Unlike [`trees`](Self::trees), this copies nothing.
    fn take_trees(&mut self) -> Vec<Tree> {
        match &mut self.trees {
            Trees::Open(trees) => std::mem::take(Rc::make_mut(trees)),
            Trees::Packed(_) => self.trees().into_owned(),
        }
    }

    /// Adds the lines of another copy, and keeps this main line.
    pub fn join(&mut self, other: &Self) {
        if self.packed() != other.packed() {
            let trees = [self.trees(), other.trees()].concat();
            self.trees = Trees::Open(Rc::new(join_all(trees.into_iter())));
        }
    }
}

/// Joins the trees wherever they meet. The first one keeps its main line.
pub fn join_all(trees: impl Iterator<Item = Tree>) -> Vec<Tree> {
    let mut joined: Vec<Tree> = Vec::new();
    for tree in trees {
        if !joined.iter_mut().any(|earlier| earlier.join(&tree)) {
            joined.push(tree);
        }
    }
    joined
}

impl PartialEq for Moves {
    fn eq(&self, other: &Self) -> bool {
        (self.board, self.is_outdated) == (other.board, other.is_outdated)
            && self.packed() == other.packed()
    }
}

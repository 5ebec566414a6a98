//! Monte Carlo tree search, for Ultimate and for misère on large grids.
//!
//! Each simulation walks down the tree, by moves that have done well or have been tried little.
//! Where the tree ends, a `Judge` guesses at every reply, and those join the tree. The best of the
//! guesses then counts towards the mean result of each move on the way.

pub mod features;
mod misere;
pub mod network;
mod nine;
mod node;
mod search;
#[cfg(test)]
mod tests;
mod tree;
mod ultimate;

use super::glance::winning_moves;
use super::{Analysis, Budget, Proof, Rng, Value};
use crate::game::{Board, Cell, Cells, Position, Ultimate};
use misere::{FastMisere, SafeCells};
use network::{Network, NetworkJudge};
use search::TreeSearch;
pub use tree::Tree;
pub use ultimate::{FastUltimate, UltimateMove};

/// A game, in the form that the tree needs.
pub trait State: Copy + PartialEq {
    type Move: Copy + Into<Cell>;

    /// The legal moves, less any that may be left out because they lose on the spot.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Plays one of `moves`, and gives its value if that is certain. If not, `moves` is not empty.
    fn play(&mut self, step: Self::Move) -> Option<Value>;
}

/// What a first look makes of a move, for the side that plays it.
pub enum Guess {
    Proved(Value),
    /// How far ahead it leaves that side: 0 is level, and 1 wins most games.
    Lead(f32),
}

/// What knows enough of a game to guess at its moves.
pub trait Judge {
    type State: State;

    /// How much the search should favour moves that it knows little of.
    const EXPLORATION: f32;

    /// Looks at each of the state's `moves`.
    fn guess(&mut self, state: &Self::State, each: impl FnMut(<Self::State as State>::Move, Guess));

    /// A judge whose guesses are rough plays on a little, for the result of the side to move.
    fn play_out(&mut self, _: &Self::State) -> Option<f32> {
        None
    }
}

/// The trees that a player keeps from move to move.
#[derive(Default)]
pub struct Trees {
    pub ultimate: Option<Tree<FastUltimate>>,
    misere: Option<Tree<FastMisere>>,
}

/// The tree's own analysis, which lists only the candidates.
fn search<J: Judge>(
    root: J::State,
    mut judge: J,
    candidates: Cells,
    kept: &mut Option<Tree<J::State>>,
    budget: &mut Budget,
) -> Analysis {
    let tree = Tree::of(root, kept, &mut judge, budget);
    tree.narrow_to(candidates);
    TreeSearch { tree, judge, budget }.run();
    tree.analysis()
}

/// The same, with a network that may still be learning.
pub fn search_ultimate(
    network: &Network,
    position: &Ultimate,
    candidates: Cells,
    kept: &mut Option<Tree<FastUltimate>>,
    budget: &mut Budget,
) -> Analysis {
    search(FastUltimate::new(position), NetworkJudge::new(network), candidates, kept, budget)
}

/// Chooses one of `candidates`, which is not empty, and proves what it can of them on the way.
/// A grid is searched as misère.
pub fn analyze(
    board: Board,
    candidates: Cells,
    kept: &mut Trees,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Analysis {
    let found = match board {
        Board::Grid(grid) => {
            search(FastMisere::new(&grid), SafeCells(rng), candidates, &mut kept.misere, budget)
        }
        Board::Ultimate(position) => {
            let network = Network::trained(board.variant().rules());
            search_ultimate(network, &position, candidates, &mut kept.ultimate, budget)
        }
    };
    let proof = |cell| {
        if !candidates.contains(cell) {
            return None;
        }
        let after = board.play(cell).ok()?;
        if let Some(outcome) = after.outcome() {
            return Some(Proof { value: Value::of(outcome, board.turn()), plies: Some(1) });
        }
        let value = found.value_of(cell)?;
        let loses_at_once = value == Value::Loss && !winning_moves(after).is_empty();
        Some(Proof { value, plies: if loses_at_once { Some(2) } else { None } })
    };
    let moves = board.legal_moves().iter().map(|cell| (cell, proof(cell)));
    // In misère, a tree has no moves if all of them make a line.
    let choice = if found.best.is_empty() {
        Cells::from_iter(rng.pick(candidates))
    } else {
        found.best | winning_moves(board)
    };
    let analysis = Analysis::new(moves.collect(), choice).with_estimates(found.estimates);
    Analysis { line: found.line, ..analysis }
}

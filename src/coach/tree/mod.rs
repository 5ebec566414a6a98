//! Minimax on 3×3, kept step by step so that it can be shown.

mod happening;
mod question;
#[cfg(test)]
mod tests;

use std::iter;

pub use happening::Happening;
pub use question::{Guess, Question};

use crate::game::{Board, Bounds, Cell, Mark, Position, Value, Variant};
use crate::words::parse_position;

/// Its 14 positions have all three results. The one cut comes last, and needs a bound: X has a draw
/// already, so a draw for O is enough.
const SMALL: &str = "OX./OXX/.O.";

/// A position whose whole tree fits on a screen.
pub fn small_position() -> Board {
    parse_position(SMALL, Variant::CLASSIC).map_or(Board::new(Variant::CLASSIC), Board::Grid)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Minimax,
    AlphaBeta,
}

/// A finished search. Its values are all X's, and it tries moves in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub root: Board,
    method: Method,
    /// Each position that it looked at, before those below it.
    nodes: Vec<Node>,
    /// The node of each step. An ending has one step, and any other position two: down and up.
    steps: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Node {
    /// The move that leads here. The root has none.
    cell: Option<Cell>,
    /// The first node that is not below it.
    end: u32,
    step_down: u32,
    step_up: u32,
    /// A cut leaves it inexact.
    worth: Bounds,
}

/// What a search knows of a position, after some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    NotYet,
    /// It is looking at what is below.
    Looking,
    Worth(Bounds),
    Cut,
}

/// What each side is sure of, higher up. At first neither is sure of anything.
#[derive(Clone, Copy, Default)]
struct Window {
    alpha: Option<Value>,
    beta: Option<Value>,
}

impl Search {
    pub fn new(root: Board, method: Method) -> Self {
        let mut search = Self { root, method, nodes: Vec::new(), steps: Vec::new() };
        search.visit(root, None, Window::default());
        search
    }

    fn visit(&mut self, board: Board, cell: Option<Cell>, mut window: Window) -> Bounds {
        let index = self.nodes.len();
        let step_down = self.steps.len() as u32;
        self.nodes.push(Node { cell, end: 0, step_down, step_up: 0, worth: Bounds::UNKNOWN });
        self.steps.push(index as u32);

        let mover = board.turn();
        let mut best = board.outcome().map(|outcome| Bounds::exactly(Value::of(outcome, Mark::X)));
        for (cell, next) in children(board) {
            let mut worth = Bounds::UNKNOWN;
            if self.method == Method::Minimax || !window.is_closed() {
                worth = self.visit(next, Some(cell), window);
                window.narrow(mover, worth);
            }
            best = Some(best.map_or(worth, |best| better(mover, best, worth)));
        }
        if board.outcome().is_none() {
            self.steps.push(index as u32);
        }
        let worth = best.unwrap_or(Bounds::UNKNOWN);
        let end = self.nodes.len() as u32;
        let step_up = self.last_step() as u32;
        self.nodes[index] = Node { cell, end, step_down, step_up, worth };
        worth
    }

    pub fn positions(&self) -> usize {
        self.nodes.len()
    }

    /// How many it has looked at after this step.
    pub fn positions_by(&self, step: usize) -> usize {
        self.nodes.partition_point(|node| node.step_down as usize <= step)
    }

    /// Steps are counted from 0, in which it comes to the root.
    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    /// The root's, for X.
    pub fn value(&self) -> Value {
        self.nodes[0].worth.at_least
    }

    /// The moves from the root to the position of a step.
    pub fn path_at(&self, step: usize) -> Vec<Cell> {
        let goal = self.steps[step];
        let mut path = Vec::new();
        let mut index = 0;
        while let Some(child) =
            self.below(index).find(|&it| it <= goal && goal < self.nodes[it as usize].end)
        {
            path.extend(self.nodes[child as usize].cell);
            index = child;
        }
        path
    }

    pub fn knowledge(&self, path: &[Cell], step: usize) -> Knowledge {
        let mut index = 0;
        for &cell in path {
            match self.below(index).find(|&it| self.nodes[it as usize].cell == Some(cell)) {
                Some(child) => index = child,
                None if self.nodes[index as usize].step_up as usize <= step => {
                    return Knowledge::Cut;
                }
                None => return Knowledge::NotYet,
            }
        }
        let node = self.nodes[index as usize];
        if node.step_up as usize <= step {
            Knowledge::Worth(node.worth)
        } else if node.step_down as usize <= step {
            Knowledge::Looking
        } else {
            Knowledge::NotYet
        }
    }

    /// The first move that gets the most that the side to move there can be sure of.
    pub fn best_move(&self, path: &[Cell]) -> Option<Cell> {
        let board = self.board_at(path);
        let worth = |path: &[Cell]| match self.knowledge(path, self.last_step()) {
            Knowledge::Worth(worth) => Some(sure_of(board.turn(), worth)),
            _ => None,
        };
        let best = worth(path)?;
        board.legal_moves().iter().find(|&cell| worth(&[path, &[cell]].concat()) == Some(best))
    }

    /// It stops at a move that is not legal.
    pub fn board_at(&self, path: &[Cell]) -> Board {
        path.iter().fold(self.root, |board, &cell| board.play(cell).unwrap_or(board))
    }

    fn below(&self, index: u32) -> impl Iterator<Item = u32> {
        let end = self.nodes[index as usize].end;
        let within = move |child: u32| (child < end).then_some(child);
        iter::successors(within(index + 1), move |&child| within(self.nodes[child as usize].end))
    }
}

/// Each legal move, with the position after it.
pub fn children(board: Board) -> impl Iterator<Item = (Cell, Board)> {
    board.legal_moves().iter().filter_map(move |cell| Some((cell, board.play(cell).ok()?)))
}

/// X wants the highest value, and O the lowest.
fn better(mover: Mark, one: Bounds, other: Bounds) -> Bounds {
    let pick = if mover == Mark::X { Value::max } else { Value::min };
    Bounds {
        at_least: pick(one.at_least, other.at_least),
        at_most: pick(one.at_most, other.at_most),
    }
}

fn sure_of(mover: Mark, worth: Bounds) -> Value {
    if mover == Mark::X { worth.at_least } else { worth.at_most }
}

impl Window {
    fn narrow(&mut self, mover: Mark, worth: Bounds) {
        let sure = sure_of(mover, worth);
        match mover {
            Mark::X => self.alpha = self.alpha.max(Some(sure)),
            Mark::O => self.beta = Some(self.beta.map_or(sure, |beta| beta.min(sure))),
        }
    }

    fn is_closed(self) -> bool {
        self.alpha.zip(self.beta).is_some_and(|(alpha, beta)| alpha >= beta)
    }
}

//! What a class can guess, before a step of the search shows it.

use super::{Knowledge, Method, Search};
use crate::game::{Cell, Mark, Outcome, Position, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// X's.
    Result(Value),
    Cut,
    NoCut,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// To the position that it is about.
    pub path: Vec<Cell>,
    pub answer: Guess,
}

impl Search {
    /// If this step has brought a result up to a position where there is something to decide.
    pub fn question_after(&self, step: usize) -> Option<Question> {
        let mut path = self.path_at(step);
        let has_come_up = matches!(self.knowledge(&path, step), Knowledge::Worth(_));
        let tried = path.pop()?;
        let moves = self.board_at(&path).legal_moves();
        if !has_come_up || moves.len() == 1 {
            return None;
        }
        let has_tried_all = moves.iter().last() == Some(tried);
        // After a win, it is fair to guess that the rest is cut, though the search needs a bound.
        let may_cut = self.method == Method::AlphaBeta
            && !path.is_empty()
            && !self.has_found_a_win(&path, step);
        let answer = match self.knowledge(&path, step + 1) {
            Knowledge::Worth(worth) if has_tried_all => Guess::Result(worth.exact()?),
            Knowledge::Worth(_) => Guess::Cut,
            Knowledge::Looking if may_cut => Guess::NoCut,
            Knowledge::Looking | Knowledge::NotYet | Knowledge::Cut => return None,
        };
        Some(Question { path, answer })
    }

    /// For the side that is to move there.
    fn has_found_a_win(&self, path: &[Cell], step: usize) -> bool {
        let board = self.board_at(path);
        let win = Value::of(Outcome::Win(board.turn()), Mark::X);
        board.legal_moves().iter().any(|cell| {
            let below = self.knowledge(&[path, &[cell]].concat(), step);
            matches!(below, Knowledge::Worth(worth) if worth.exact() == Some(win))
        })
    }
}

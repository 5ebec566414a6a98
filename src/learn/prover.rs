//! The learner that keeps what it has proved about each position, until it has proved that it can't lose.

use std::cmp::Reverse;

use super::atlas::Shape;
use crate::game::{Board, Bounds, Cell, Cells, Game, Position, Rng, Value};

/// What a learner is playing for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Learning,
    Winning,
}

/// For each shape, what it is known to be worth to whoever just moved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prover(Vec<Bounds>);

impl Prover {
    pub fn new() -> Self {
        Self(Shape::all().map(|_| Bounds::UNKNOWN).collect())
    }

    pub fn bounds(&self, board: Board) -> Bounds {
        self.0[Shape::of(board).index()]
    }

    /// Adds to what is known of a position, and says whether that was news.
    pub fn know(&mut self, board: Board, bounds: Bounds) -> bool {
        let known = &mut self.0[Shape::of(board).index()];
        let before = *known;
        *known = before.and(bounds);
        *known != before
    }

    /// A proved draw on the empty board means that neither seat can be made to lose.
    pub fn is_unbeatable(&self) -> bool {
        self.0[Shape::EMPTY.index()] == Bounds::exactly(Value::Draw)
    }

    pub fn proved_positions(&self) -> usize {
        self.0.iter().filter(|bounds| bounds.exact().is_some()).count()
    }

    /// The moves that it picks among, one for each distinct position. To learn, it tries what may be
    /// best and is least sure. To win, and once it has its proof, it plays what is surest.
    pub fn candidates(&self, board: Board, aim: Aim) -> Cells {
        let explores = aim == Aim::Learning && !self.is_unbeatable();
        let rank = |shape: Shape| {
            let Bounds { at_least, at_most } = self.0[shape.index()];
            // Both ranks need one type, so the second is reversed twice: the higher, the better.
            if explores {
                (at_most, Reverse(at_least))
            } else {
                (at_least, Reverse(at_most.reversed()))
            }
        };
        let mut moves = Vec::from_iter(Shape::after_each_move(board));
        moves.sort_by_key(|&(_, shape)| shape);
        moves.dedup_by_key(|&mut (_, shape)| shape);
        let top = moves.iter().map(|&(_, shape)| rank(shape)).max();
        moves
            .into_iter()
            .filter(|&(_, shape)| Some(rank(shape)) == top)
            .map(|(cell, _)| cell)
            .collect()
    }

    pub fn choose(&self, board: Board, aim: Aim, rng: &mut Rng) -> Option<Cell> {
        rng.pick(self.candidates(board, aim))
    }

    /// Walks back through both sides' positions, and counts those that it now knows better.
    pub fn learn(&mut self, game: &Game) -> usize {
        let mut positions: Vec<Board> = game.steps().map(|(board, _)| board).collect();
        positions.push(game.position());
        let mut better_known = 0;
        for board in positions.into_iter().rev() {
            if self.know(board, self.implied(board)) {
                better_known += 1;
            }
        }
        better_known
    }

    /// A position whose bounds claim more than follows, as only an edited memory's can.
    pub fn unfounded(&self) -> Option<Board> {
        Shape::all()
            .map(Shape::board)
            .find(|&board| self.implied(board).and(self.bounds(board)) != self.implied(board))
    }

    /// What follows for a position from its result, or from what is known of the next positions.
    fn implied(&self, board: Board) -> Bounds {
        if let Some(outcome) = board.outcome() {
            return Bounds::exactly(Value::of(outcome, board.turn().opponent()));
        }
        // The side to move gets the best of its moves.
        let mut best = Bounds::exactly(Value::Loss);
        for (_, shape) in Shape::after_each_move(board) {
            let next = self.0[shape.index()];
            best.at_least = best.at_least.max(next.at_least);
            best.at_most = best.at_most.max(next.at_most);
        }
        best.reversed()
    }

    pub fn has_learned(&self, board: Board) -> bool {
        Shape::after_each_move(board).any(|(_, shape)| self.0[shape.index()] != Bounds::UNKNOWN)
    }

    pub fn absorb(&mut self, other: &Self) {
        for (known, &other) in self.0.iter_mut().zip(&other.0) {
            *known = known.and(other);
        }
    }
}

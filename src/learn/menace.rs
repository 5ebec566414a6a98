//! Donald Michie's matchbox machine. It learns only from the results of its games.

use std::ops::RangeInclusive;

use super::atlas::{Placement, Shape, is_choice};
use crate::game::{Board, Cell, Game, Mark, Position, Rng, Value};

/// Keeps the sum of a box within a `u32`.
const MOST_BEADS: u32 = 400_000_000;
pub const STARTING_BEADS: RangeInclusive<u32> = 1..=1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BeadSettings {
    /// The starting beads of each move, in the boxes for the first to the fourth move.
    pub beads: [u32; 4],
    /// For a win, a draw and a loss.
    pub rewards: [i32; 3],
    /// Whether an empty box means giving up, rather than a refill.
    pub resigns: bool,
}

impl Default for BeadSettings {
    fn default() -> Self {
        Self { beads: [4, 3, 2, 1], rewards: [3, 1, -1], resigns: false }
    }
}

impl BeadSettings {
    pub fn reward(&self, value: Value) -> i32 {
        let [win, draw, loss] = self.rewards;
        match value {
            Value::Win => win,
            Value::Draw => draw,
            Value::Loss => loss,
        }
    }

    /// What each move of a box starts with.
    pub fn beads_a_move(&self, board: Board) -> u32 {
        self.beads[board.cells_of(board.turn()).len()]
    }

    fn fresh_box(&self, shape: Shape) -> BeadsBySlot {
        let board = shape.board();
        let mut beads = [0; 9];
        if is_choice(board) {
            for cell in board.legal_moves() {
                beads[Placement::of(board).slot(cell)] = self.beads_a_move(board);
            }
        }
        beads
    }
}

/// What one matchbox holds.
type BeadsBySlot = [u32; 9];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menace {
    pub settings: BeadSettings,
    boxes: Vec<BeadsBySlot>,
}

impl Menace {
    pub fn new(settings: BeadSettings) -> Self {
        Self { settings, boxes: Shape::all().map(|shape| settings.fresh_box(shape)).collect() }
    }

    /// The beads that stand for this move, and for any that is the same up to symmetry.
    pub fn beads(&self, board: Board, cell: Cell) -> u32 {
        let placement = Placement::of(board);
        self.boxes[placement.shape.index()][placement.slot(cell)]
    }

    /// As `beads`, but of the box as it is once it is opened for a move.
    pub fn beads_when_opened(&self, board: Board, cell: Cell) -> u32 {
        let placement = Placement::of(board);
        self.opened(placement.shape)[placement.slot(cell)]
    }

    pub fn needs_refill(&self, board: Board) -> bool {
        self.opened(Shape::of(board)) != self.boxes[Shape::of(board).index()]
    }

    pub fn set_beads(&mut self, board: Board, cell: Cell, beads: u32) {
        let placement = Placement::of(board);
        self.boxes[placement.shape.index()][placement.slot(cell)] = beads.min(MOST_BEADS);
    }

    pub fn has_changed(&self, shape: Shape) -> bool {
        self.boxes[shape.index()] != self.settings.fresh_box(shape)
    }

    /// Picks a bead. With none to pick, it resigns.
    pub fn choose(&self, board: Board, rng: &mut Rng) -> Option<Cell> {
        if !is_choice(board) {
            return board.legal_moves().iter().next();
        }
        let placement = Placement::of(board);
        let beads = self.opened(placement.shape);
        let total = beads.iter().sum();
        if total == 0 {
            return None;
        }
        let picked = rng.below(total);
        let slot = (0..beads.len()).find(|&slot| picked < beads[..=slot].iter().sum())?;
        board.legal_moves().iter().find(|&cell| placement.slot(cell) == slot)
    }

    /// Rewards each bead that this side picked, and counts the boxes.
    pub fn learn(&mut self, game: &Game, seat: Mark, value: Value) -> usize {
        let mut boxes = 0;
        for (board, cell) in game.steps() {
            if board.turn() != seat || !is_choice(board) {
                continue;
            }
            let shape = Shape::of(board);
            self.boxes[shape.index()] = self.opened(shape);
            let beads = self.beads(board, cell).saturating_add_signed(self.settings.reward(value));
            self.set_beads(board, cell, beads);
            boxes += 1;
        }
        boxes
    }

    /// Adds the beads that another copy gained and lost between `before` and `after`.
    pub fn absorb(&mut self, before: &Self, after: &Self) {
        let changes = before.boxes.as_flattened().iter().zip(after.boxes.as_flattened());
        for (beads, (before, after)) in self.boxes.as_flattened_mut().iter_mut().zip(changes) {
            *beads = (*beads + after).saturating_sub(*before).min(MOST_BEADS);
        }
    }

    /// A box as it is when a bead is needed: an empty one is refilled, unless the rule is to resign.
    fn opened(&self, shape: Shape) -> BeadsBySlot {
        let beads = self.boxes[shape.index()];
        if beads == [0; 9] && !self.settings.resigns {
            self.settings.fresh_box(shape)
        } else {
            beads
        }
    }
}

//! Misère on any grid, as the cells that each side can still play without making a line.

use super::node::result;
use super::{Guess, Judge, State};
use crate::engine::completing_cells;
use crate::engine::expected::squeezed;
use crate::game::{ByMark, Cell, Cells, DIRECTIONS, Grid, Mark, Position, Rng, Value};

/// How far a playout goes before it is judged.
const PLAYOUT_PLIES: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FastMisere {
    marks: ByMark<Cells>,
    /// The empty cells in which a side would make no line.
    safe: ByMark<Cells>,
    empty: Cells,
    turn: Mark,
    line_length: usize,
}

impl FastMisere {
    pub fn new(grid: &Grid) -> Self {
        Self {
            marks: ByMark::from_fn(|mark| grid.cells_of(mark)),
            safe: ByMark::from_fn(|mark| grid.empty_cells() - completing_cells(grid, mark)),
            empty: grid.empty_cells(),
            turn: grid.turn(),
            line_length: grid.variant().line_length().into(),
        }
    }

    /// A cell that only the mover can use will keep, so those that both can use go first.
    fn plausible_move(&self, rng: &mut Rng) -> Option<Cell> {
        let contested = self.safe[Mark::X] & self.safe[Mark::O];
        rng.pick(if contested.is_empty() { self.safe[self.turn] } else { contested })
    }

    /// The side with more safe cells should outlast the other, more surely as the board fills.
    fn lead(&self) -> f32 {
        let [own, other] = [self.turn, self.turn.opponent()].map(|it| self.safe[it].len() as f32);
        (own - other) / (self.empty.len() as f32).sqrt()
    }

    /// How many of the mover's marks follow a cell in one direction, and the cell after them.
    fn run(&self, from: Cell, step: (i8, i8)) -> (usize, Option<Cell>) {
        let mut length = 0;
        let mut end = from.offset(step);
        while let Some(cell) = end
            && self.marks[self.turn].contains(cell)
        {
            length += 1;
            end = cell.offset(step);
        }
        (length, end)
    }

    /// The cells that a mark here would make unsafe for the mover. They lie at the ends of its runs.
    fn spoiled_by(&self, cell: Cell) -> Cells {
        let mut spoiled = Cells::default();
        for (right, down) in DIRECTIONS {
            let forth = (right, down);
            let back = (-right, -down);
            let (ahead, front_end) = self.run(cell, forth);
            let (behind, back_end) = self.run(cell, back);
            let length = behind + 1 + ahead;
            if let Some(end) = front_end
                && self.is_spoiled(end, forth, length)
            {
                spoiled.insert(end);
            }
            if let Some(end) = back_end
                && self.is_spoiled(end, back, length)
            {
                spoiled.insert(end);
            }
        }
        spoiled
    }

    /// Whether a safe cell would join a run of this length to the marks beyond it, into a line.
    #[inline(always)]
    fn is_spoiled(&self, end: Cell, step: (i8, i8), length: usize) -> bool {
        self.safe[self.turn].contains(end) && length + 1 + self.run(end, step).0 >= self.line_length
    }
}

impl State for FastMisere {
    type Move = Cell;

    fn moves(&self) -> impl Iterator<Item = Cell> {
        self.safe[self.turn].iter()
    }

    fn play(&mut self, cell: Cell) -> Option<Value> {
        let mover = self.turn;
        self.safe[mover] = self.safe[mover] - self.spoiled_by(cell);
        self.marks[mover].insert(cell);
        self.empty = self.empty.without(cell);
        self.safe = ByMark::from_fn(|mark| self.safe[mark] & self.empty);
        self.turn = mover.opponent();
        if self.empty.is_empty() {
            Some(Value::Draw)
        } else if self.safe[self.turn].is_empty() {
            Some(Value::Win)
        } else {
            None
        }
    }
}

/// Counts each side's safe cells.
pub struct SafeCells<'a>(pub &'a mut Rng);

impl Judge for SafeCells<'_> {
    type State = FastMisere;

    const EXPLORATION: f32 = 0.2;

    fn guess(&mut self, state: &FastMisere, mut each: impl FnMut(Cell, Guess)) {
        for cell in state.moves() {
            let mut after = *state;
            each(cell, after.play(cell).map_or_else(|| Guess::Lead(-after.lead()), Guess::Proved));
        }
    }

    fn play_out(&mut self, state: &FastMisere) -> Option<f32> {
        let mut state = *state;
        let mut side = 1.0;
        for _ in 0..PLAYOUT_PLIES {
            if let Some(value) = state.play(state.plausible_move(self.0)?) {
                return Some(side * result(value));
            }
            side = -side;
        }
        Some(side * squeezed(state.lead()))
    }
}

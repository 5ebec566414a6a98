//! A position that keeps count of what each line still needs.

use super::index::{CELL_INDICES, LineIndex, MAX_LINES};
use crate::engine::hash::scrambled;
use crate::game::{ByMark, Cell, Cells, Grid, Mark, Position};

/// The need of a line that the other side has blocked.
const DEAD: u8 = 0;
/// What a line is worth to a side, by how many more marks it needs.
const WORTH: [i32; 16] = [0, 800, 600, 220, 60, 12, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
/// How much a line recommends its cells as moves, by how many more marks it needs.
const PROMISE: [i16; 16] = [0, 600, 260, 130, 45, 12, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1];

/// What the live lines through a cell offer one side.
#[derive(Clone, Copy, Default)]
struct Prospect {
    promise: i16,
    /// How many of the lines need two more marks.
    fours: i16,
}

#[derive(Clone)]
pub struct Field<'a> {
    index: &'a LineIndex,
    turn: Mark,
    empty: Cells,
    key: u64,
    needs: ByMark<[u8; MAX_LINES]>,
    prospects: ByMark<[Prospect; CELL_INDICES]>,
    worth: ByMark<i32>,
    /// The cells of every line that has come within one mark of a win, and within two.
    within_one: ByMark<Cells>,
    within_two: ByMark<Cells>,
}

impl<'a> Field<'a> {
    pub fn new(grid: &Grid, index: &'a LineIndex) -> Self {
        let mut field = Self {
            index,
            turn: grid.turn(),
            empty: grid.empty_cells(),
            key: 0,
            needs: ByMark::from_fn(|_| [DEAD; MAX_LINES]),
            prospects: ByMark::from_fn(|_| [Prospect::default(); CELL_INDICES]),
            worth: ByMark::default(),
            within_one: ByMark::default(),
            within_two: ByMark::default(),
        };
        for mark in Mark::BOTH {
            for (number, line) in index.lines.iter().enumerate() {
                if (line.cells & grid.cells_of(mark.opponent())).is_empty() {
                    field.set_need(mark, number, (line.cells & field.empty).len() as u8);
                }
            }
        }
        field
    }

    pub fn turn(&self) -> Mark {
        self.turn
    }

    pub fn empty(&self) -> Cells {
        self.empty
    }

    /// A hash of the marks made since `new`, and of the turn.
    pub fn key(&self) -> u64 {
        self.key ^ self.turn as u64
    }

    /// The position after a move in an empty cell, which does not win.
    pub fn after(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.play(cell);
        next
    }

    pub fn play(&mut self, cell: Cell) {
        let mover = self.turn;
        let other = mover.opponent();
        for &line in self.index.through(cell) {
            if self.needs[mover][line] != DEAD {
                self.set_need(mover, line, self.needs[mover][line] - 1);
            }
            if self.needs[other][line] != DEAD {
                self.set_need(other, line, DEAD);
            }
        }
        self.empty = self.empty.without(cell);
        self.key ^= key_of(mover, cell);
        self.turn = other;
    }

    /// The same marks, with the other side to move.
    pub fn passed(&self) -> Self {
        Self { turn: self.turn.opponent(), ..self.clone() }
    }

    #[inline]
    fn set_need(&mut self, mark: Mark, number: usize, need: u8) {
        let line = &self.index.lines[number];
        let old = usize::from(std::mem::replace(&mut self.needs[mark][number], need));
        let new = usize::from(need);
        self.worth[mark] += WORTH[new] - WORTH[old];
        let promise = PROMISE[new] - PROMISE[old];
        let fours = i16::from(new == 2) - i16::from(old == 2);
        for cell in &line.run {
            let prospect = &mut self.prospects[mark][cell.index()];
            prospect.promise += promise;
            prospect.fours += fours;
        }
        match need {
            1 => self.within_one[mark] = self.within_one[mark] | line.cells,
            2 => self.within_two[mark] = self.within_two[mark] | line.cells,
            _ => {}
        }
    }

    /// Whether neither side has a line left to win on.
    pub fn is_dead(&self) -> bool {
        self.worth == ByMark::default()
    }

    /// A guess at how well the side to move stands. Its own lines count for more, as it moves first.
    pub fn estimate(&self) -> i32 {
        3 * self.worth[self.turn] - 2 * self.worth[self.turn.opponent()]
    }

    /// A guess at how good a move is, for the lines that it builds and those that it blocks.
    /// Building counts for a little more.
    pub fn promise(&self, cell: Cell) -> i32 {
        let promise = |mark: Mark| i32::from(self.prospects[mark][cell.index()].promise);
        5 * promise(self.turn) + 4 * promise(self.turn.opponent())
    }

    /// The cells in which this mark would win.
    pub fn wins(&self, mark: Mark) -> Cells {
        self.within_one[mark] & self.empty
    }

    /// The cells in which this mark would make a four.
    pub fn fours(&self, mark: Mark) -> Cells {
        (self.within_two[mark] & self.empty)
            .filter(|cell| self.prospects[mark][cell.index()].fours > 0)
    }

    /// The cells in which this mark would bring a line within two marks of a win.
    pub fn threes_and_fours(&self, mark: Mark) -> Cells {
        let mut cells = Cells::default();
        for (line, &need) in self.index.lines.iter().zip(&self.needs[mark]) {
            if need != DEAD && need <= 3 {
                cells = cells | line.cells;
            }
        }
        cells & self.empty
    }

    /// The other empty cells of the lines through `cell` in which this mark needs two more.
    /// If `cell` is empty, they are the wins that a mark there would threaten.
    pub fn partners(&self, mark: Mark, cell: Cell) -> Cells {
        let lines = self.index.through(cell).iter().filter(|&&line| self.needs[mark][line] == 2);
        let cells = lines.fold(Cells::default(), |all, &line| all | self.index.lines[line].cells);
        (cells & self.empty).without(cell)
    }

    /// Whether this mark in an empty cell would threaten two wins.
    pub fn is_fork(&self, mark: Mark, cell: Cell) -> bool {
        self.prospects[mark][cell.index()].fours > 1 && self.partners(mark, cell).len() > 1
    }

    /// If the other side threatens to fork, the moves that spoil all of its forks.
    pub fn parries(&self) -> Option<Cells> {
        let attacker = self.turn.opponent();
        let cells = (self.within_two[attacker] & self.empty).iter();
        let parries = cells.filter(|&cell| self.is_fork(attacker, cell)).map(|fork| {
            let wins = self.partners(attacker, fork);
            // Taking one of the wins helps only if that leaves a single one.
            let spoilers = if wins.len() == 2 { wins } else { Cells::default() };
            spoilers.with(fork)
        });
        parries.reduce(|all, parries| all & parries)
    }
}

/// A Zobrist number, mixed on the spot so that there is no table to set up.
fn key_of(mark: Mark, cell: Cell) -> u64 {
    scrambled((2 * cell.index() + mark as usize + 1) as u64)
}

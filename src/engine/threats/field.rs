//! A position that knows what a mark in each cell would make.
//!
//! The board lies in a square of 16 by 16 cells, whose diagonals wrap round. So each direction has
//! 16 lines of 16 places, and the last row and column, which no board has, keep their ends apart.

use std::iter;
use std::sync::LazyLock;

use super::shapes::{LineShapes, PLACES, Pattern, Shape, ShapeTable, Stretch, surroundings};
use crate::engine::hash::scrambled;
use crate::game::{ByMark, Cell, Cells, DIRECTIONS, Grid, Mark, Position};

/// A 1 for each place in a line.
const EVERY_PLACE: LineShapes = LineShapes::from_le_bytes([1; PLACES]);
/// How far along its lines a mark makes cells worth a look.
const REACH: i8 = 3;

/// The cells within `REACH` of each cell.
static STARS: LazyLock<Vec<Cells>> = LazyLock::new(|| {
    let star = |cell: Cell| {
        let steps = (-REACH..=REACH).flat_map(|n| DIRECTIONS.map(|(x, y)| (n * x, n * y)));
        steps.filter_map(|step| cell.offset(step)).collect()
    };
    (0..15 * PLACES).map(|index| star(Cell::from_index(index))).collect()
});

/// For each direction, the line that a cell is in, and its place there.
#[inline(always)]
fn spots(cell: Cell) -> [(usize, usize); 4] {
    let (row, column) = (cell.index() / PLACES, cell.index() % PLACES);
    let down = (PLACES + column - row) % PLACES;
    let up = (column + row) % PLACES;
    [(row, column), (column, row), (down, row), (up, row)]
}

/// The inverse of `spots`.
fn cell_at(direction: usize, line: usize, place: usize) -> Cell {
    let (row, column) = match direction {
        0 => (line, place),
        1 => (place, line),
        2 => (place, line + place),
        _ => (place, PLACES + line - place),
    };
    Cell::from_index(row * PLACES + column % PLACES)
}

/// A bit in the byte of each place whose shape is at least this one.
#[inline(always)]
fn places_with(least: Shape, shapes: LineShapes) -> LineShapes {
    // The sum carries into a byte's fifth bit wherever the shape is high enough.
    (shapes + EVERY_PLACE * LineShapes::from(16 - least.0)) & EVERY_PLACE << 4
}

/// The cells of a line whose bytes have a bit set.
#[inline(always)]
fn cells_at(mut places: LineShapes, direction: usize, line: usize) -> impl Iterator<Item = Cell> {
    iter::from_fn(move || {
        if places == 0 {
            return None;
        }
        let place = places.trailing_zeros() as usize / 8;
        places &= places - 1;
        Some(cell_at(direction, line, place))
    })
}

fn shift_of(mark: Mark) -> u8 {
    4 * mark as u8
}

#[derive(Clone)]
pub struct Field {
    table: &'static ShapeTable,
    turn: Mark,
    key: u64,
    empty: Cells,
    cells: ByMark<Cells>,
    /// The cells within `REACH` of a mark.
    near: Cells,
    /// By direction and line, a bit for each place.
    empty_places: [[u16; PLACES]; 4],
    marks: ByMark<[[u16; PLACES]; 4]>,
    patterns: [[[Pattern; PLACES]; PLACES]; 4],
    wins: ByMark<Cells>,
    forks: ByMark<Cells>,
    fours: ByMark<Cells>,
}

impl Field {
    pub fn new(grid: &Grid) -> Self {
        let by_line = |cells: Cells| {
            let mut lines = [[0; PLACES]; 4];
            for cell in cells {
                for (lines, (line, place)) in lines.iter_mut().zip(spots(cell)) {
                    lines[line] |= 1 << place;
                }
            }
            lines
        };
        let mut field = Self {
            table: ShapeTable::of(grid.variant().line_length()),
            turn: grid.turn(),
            key: 0,
            empty: grid.empty_cells(),
            cells: ByMark::from_fn(|mark| grid.cells_of(mark)),
            near: Cells::default(),
            empty_places: by_line(grid.empty_cells()),
            marks: ByMark::from_fn(|mark| by_line(grid.cells_of(mark))),
            patterns: [[[0; PLACES]; PLACES]; 4],
            wins: ByMark::default(),
            forks: ByMark::default(),
            fours: ByMark::default(),
        };
        for cell in grid.variant().cells() - field.empty {
            field.near = field.near | STARS[cell.index()];
        }
        for mark in Mark::BOTH {
            for cell in grid.cells_of(mark) {
                field.key ^= key_of(mark, cell);
            }
            for cell in field.empty | grid.cells_of(mark) {
                for (direction, (line, place)) in spots(cell).into_iter().enumerate() {
                    let (marks, stretch) = field.stretch(mark, direction, line, place);
                    if stretch.start == place as u32 {
                        let shapes = field.table.shapes(marks, stretch);
                        field.replace(mark, direction, line, stretch, shapes);
                    }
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

    pub fn cells_of(&self, mark: Mark) -> Cells {
        self.cells[mark]
    }

    /// The empty cells that are in line with a mark, and not far from it.
    pub fn near(&self) -> Cells {
        self.near & self.empty
    }

    /// A hash of the marks, and of the turn.
    pub fn key(&self) -> u64 {
        self.key ^ self.turn as u64
    }

    /// The position after a move in an empty cell, which does not win.
    #[inline(always)]
    pub fn after(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.play(cell);
        next
    }

    pub fn play(&mut self, cell: Cell) {
        let mover = self.turn;
        for (direction, (line, place)) in spots(cell).into_iter().enumerate() {
            let (marks, stretch) = self.stretch(mover, direction, line, place);
            let shapes = self.table.shapes(marks | 1 << place, stretch);
            self.replace(mover, direction, line, stretch, shapes);

            // The other side's stretch is cut in two.
            let (marks, whole) = self.stretch(mover.opponent(), direction, line, place);
            let before = self.table.shapes(marks, Stretch { end: place as u32, ..whole });
            let after = self.table.shapes(marks, Stretch { start: place as u32 + 1, ..whole });
            self.replace(mover.opponent(), direction, line, whole, before | after);

            self.empty_places[direction][line] &= !(1 << place);
            self.marks[mover][direction][line] |= 1 << place;
        }
        self.empty = self.empty.without(cell);
        self.cells[mover].insert(cell);
        self.near = self.near | STARS[cell.index()];
        self.key ^= key_of(mover, cell);
        self.turn = mover.opponent();
    }

    /// The same marks, with the other side to move.
    pub fn passed(&self) -> Self {
        Self { turn: self.turn.opponent(), ..self.clone() }
    }

    /// A side's marks in a line, and its stretch around a place there that it could use.
    #[inline(always)]
    fn stretch(&self, mark: Mark, direction: usize, line: usize, place: usize) -> (u16, Stretch) {
        let marks = self.marks[mark][direction][line];
        (marks, Stretch::around(place, marks | self.empty_places[direction][line]))
    }

    /// Gives a side new shapes in a stretch, and brings its threats there up to date.
    #[inline(always)]
    fn replace(
        &mut self,
        mark: Mark,
        direction: usize,
        line: usize,
        stretch: Stretch,
        new: LineShapes,
    ) {
        let patterns = LineShapes::from_le_bytes(self.patterns[direction][line]);
        let old = patterns >> shift_of(mark) & stretch.bytes() & (EVERY_PLACE * 15);
        self.patterns[direction][line] = (patterns ^ (old ^ new) << shift_of(mark)).to_le_bytes();
        let changed = places_with(Shape::DISTANT, old ^ new);
        let threats = places_with(Shape::FOUR, old) | places_with(Shape::FOUR, new);
        for cell in cells_at(threats & changed, direction, line) {
            self.review_threats(mark, cell);
        }
    }

    fn review_threats(&mut self, mark: Mark, cell: Cell) {
        let shapes = self.shapes(mark, cell);
        let fours = shapes.iter().filter(|&&shape| shape >= Shape::FOUR).count();
        self.wins[mark].set(cell, shapes.contains(&Shape::WIN));
        self.forks[mark].set(cell, fours > 1 || shapes.contains(&Shape::OPEN_FOUR));
        self.fours[mark].set(cell, fours > 0);
    }

    /// One for each direction.
    #[inline(always)]
    pub fn patterns(&self, cell: Cell) -> [Pattern; 4] {
        let mut patterns = [0; 4];
        for (direction, (line, place)) in spots(cell).into_iter().enumerate() {
            patterns[direction] = self.patterns[direction][line][place];
        }
        patterns
    }

    /// The same for a cell with a mark in it, as if it were empty.
    #[inline(always)]
    pub fn patterns_under(&self, cell: Cell) -> [Pattern; 4] {
        let mut patterns = [0; 4];
        for (direction, (line, place)) in spots(cell).into_iter().enumerate() {
            let empty = self.empty_places[direction][line];
            let x = surroundings(place, empty | self.marks[Mark::X][direction][line]);
            let o = surroundings(place, empty | self.marks[Mark::O][direction][line]);
            patterns[direction] = self.table.under_mark(x, o);
        }
        patterns
    }

    #[inline(always)]
    fn shapes(&self, mark: Mark, cell: Cell) -> [Shape; 4] {
        self.patterns(cell).map(|pattern| Shape(pattern >> shift_of(mark) & 15))
    }

    /// Whether neither side has a line left to win on.
    pub fn is_dead(&self) -> bool {
        self.patterns.as_flattened().iter().all(|&line| line == [0; PLACES])
    }

    /// The cells in which this mark would win.
    pub fn wins(&self, mark: Mark) -> Cells {
        self.wins[mark]
    }

    /// The cells in which this mark would make a four, or win.
    pub fn fours(&self, mark: Mark) -> Cells {
        self.fours[mark]
    }

    /// The cells in which this mark would threaten two wins, for a side that threatens none yet.
    pub fn forks(&self, mark: Mark) -> Cells {
        self.forks[mark]
    }

    /// The cells in which this mark would make a four, or may threaten to fork.
    pub fn threats(&self, mark: Mark) -> Cells {
        let fours = self.fours(mark);
        let mut threats = Cells::default();
        for (direction, lines) in self.patterns.iter().enumerate() {
            for (line, &patterns) in lines.iter().enumerate() {
                let shapes =
                    LineShapes::from_le_bytes(patterns) >> shift_of(mark) & (EVERY_PLACE * 15);
                for cell in cells_at(places_with(Shape::THREE, shapes), direction, line) {
                    // A three with only one way to win needs another line's four to fork with.
                    if self.shapes(mark, cell)[direction] > Shape::THREE
                        || fours.iter().any(|four| self.are_linked(four, cell))
                    {
                        threats.insert(cell);
                    }
                }
            }
        }
        threats
    }

    /// The wins that this mark would threaten from an empty cell.
    fn wins_after(&self, mark: Mark, cell: Cell) -> Cells {
        let mut wins = Cells::default();
        for (direction, (line, place)) in spots(cell).into_iter().enumerate() {
            let (marks, stretch) = self.stretch(mark, direction, line, place);
            let shapes = self.table.shapes(marks | 1 << place, stretch);
            wins = wins | cells_at(places_with(Shape::WIN, shapes), direction, line).collect();
        }
        wins
    }

    /// Whether one win could have both of these cells.
    pub fn are_linked(&self, a: Cell, b: Cell) -> bool {
        let (across, down) = (a.column().abs_diff(b.column()), a.row().abs_diff(b.row()));
        (across == 0 || down == 0 || across == down) && across.max(down) < self.table.line_length()
    }

    /// If the other side threatens to fork, the moves that spoil all of its forks.
    pub fn parries(&self) -> Option<Cells> {
        let attacker = self.turn.opponent();
        let parries = self.forks(attacker).iter().map(|fork| {
            let wins = self.wins_after(attacker, fork);
            // Taking one of the wins helps only if that leaves a single one.
            let spoilers = if wins.len() == 2 { wins } else { Cells::default() };
            spoilers.with(fork)
        });
        parries.reduce(|all, parries| all & parries)
    }

    /// The moves worth a look, for a side that has no win.
    pub fn candidates(&self) -> Cells {
        let blocks = self.wins(self.turn.opponent());
        if !blocks.is_empty() {
            blocks
        } else if let Some(parries) = self.parries() {
            parries | self.fours(self.turn)
        } else {
            self.quiet_candidates()
        }
    }

    /// The same, where the other side threatens nothing.
    pub fn quiet_candidates(&self) -> Cells {
        if self.near().is_empty() { self.empty } else { self.near() }
    }
}

/// A Zobrist number, mixed on the spot so that there is no table to set up.
fn key_of(mark: Mark, cell: Cell) -> u64 {
    scrambled((2 * cell.index() + mark as usize + 1) as u64)
}

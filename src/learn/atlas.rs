//! The 765 positions of the classic game that differ by more than a turn or a flip.

use std::sync::LazyLock;

use crate::game::{Board, Cell, Mark, Position, Symmetry, Variant};

/// A position up to symmetry. Those with fewer marks come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape(u16);

/// How an actual position lies on its shape.
#[derive(Clone, Copy, Debug, Default)]
pub struct Placement {
    pub shape: Shape,
    /// For each place, the place in the shape's own board. Moves that are alike share one.
    slots: [u8; 9],
}

struct Atlas {
    boards: Vec<Board>,
    /// By a position's code.
    placements: Vec<Placement>,
}

static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
    let mut atlas =
        Atlas { boards: Vec::new(), placements: vec![Placement::default(); 3_usize.pow(9)] };
    atlas.add(Board::new(Variant::CLASSIC));
    let mut visited = 0;
    while let Some(&board) = atlas.boards.get(visited) {
        for next in board.legal_moves().iter().flat_map(|cell| board.play(cell)) {
            if atlas.placements[next.code_of_nine()].shape == Shape::EMPTY {
                atlas.add(next);
            }
        }
        visited += 1;
    }
    atlas
});

impl Atlas {
    fn add(&mut self, board: Board) {
        let shape = Shape(self.boards.len() as u16);
        self.boards.push(board);
        let symmetries = Symmetry::all(Variant::CLASSIC);
        let keeping: Vec<_> = symmetries.iter().filter(|symmetry| symmetry.keeps(&board)).collect();
        let first_alike =
            |cell| keeping.iter().map(|symmetry| symmetry.image(cell)).fold(cell, Cell::min);
        // Each symmetry shows the shape as one actual position.
        for symmetry in &symmetries {
            let mut slots = [0; 9];
            let mut code = 0;
            for cell in Variant::CLASSIC.cells() {
                let image = symmetry.image(cell);
                slots[cell.place_of_nine()] = first_alike(image).place_of_nine() as u8;
                if let Some(mark) = board.mark_at(image) {
                    code += Board::code_of_mark(mark, cell);
                }
            }
            self.placements[code] = Placement { shape, slots };
        }
    }
}

impl Shape {
    pub const EMPTY: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..ATLAS.boards.len() as u16).map(Self)
    }

    /// The shapes in which this side has a choice to make.
    pub fn choices(mark: Mark) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |shape| shape.board().turn() == mark && is_choice(shape.board()))
    }

    pub fn of(board: Board) -> Self {
        Placement::of(board).shape
    }

    /// Each legal move, with the shape that it leads to.
    pub fn after_each_move(board: Board) -> impl Iterator<Item = (Cell, Self)> {
        let code = board.code_of_nine();
        let next =
            move |cell| ATLAS.placements[code + Board::code_of_mark(board.turn(), cell)].shape;
        board.legal_moves().iter().map(move |cell| (cell, next(cell)))
    }

    /// The position that stands for this shape.
    pub fn board(self) -> Board {
        ATLAS.boards[self.index()]
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A last empty cell leaves nothing to choose.
pub fn is_choice(board: Board) -> bool {
    board.legal_moves().len() > 1
}

impl Placement {
    pub fn of(board: Board) -> Self {
        ATLAS.placements[board.code_of_nine()]
    }

    pub fn slot(&self, cell: Cell) -> usize {
        self.slots[cell.place_of_nine()].into()
    }

    /// The first cell in reading order that is the same move as this one, turned or flipped.
    pub fn twin(&self, cell: Cell) -> Cell {
        (0..9).map(Cell::of_nine).find(|&other| self.slot(other) == self.slot(cell)).unwrap_or(cell)
    }
}

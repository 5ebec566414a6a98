use crate::engine::{self, Analysis};
use crate::game::{Board, Cell, Cells, Game, Mark, Position, Value, Variant};

/// A move that is proved to have thrown away a win or a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Counted from 0.
    pub ply: usize,
    pub played: Cell,
    pub better: Cells,
    pub had: Value,
    pub left: Value,
    pub variant: Variant,
}

impl Mistake {
    /// All those of a 3×3 game, in order.
    pub fn all_in(game: &Game) -> Vec<Self> {
        let find = |(ply, (board, played))| Self::find(ply, board, played, engine::solved(board)?);
        game.steps().enumerate().filter_map(find).collect()
    }

    pub(super) fn find(
        ply: usize,
        board: Board,
        played: Cell,
        analysis: &Analysis,
    ) -> Option<Self> {
        let had = analysis.value()?;
        let left = analysis.value_of(played)?;
        if left >= had {
            return None;
        }
        let better = board.legal_moves().filter(|cell| analysis.value_of(cell) == Some(had));
        Some(Self { ply, played, better, had, left, variant: board.variant() })
    }

    pub fn mover(&self) -> Mark {
        Mark::after(self.ply)
    }
}

use serde::{Deserialize, Serialize};

use crate::game::{Board, Cell, Mark, Position, Symmetry, Variant};

/// A position's marks, in the same form for all its turns and flips.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pattern(Variant, [Vec<Cell>; 2]);

impl Pattern {
    pub fn of(board: Board) -> Self {
        let image = |symmetry: Symmetry| {
            Self(
                board.variant(),
                Mark::BOTH.map(|mark| {
                    let mut cells =
                        Vec::from_iter(board.cells_of(mark).iter().map(|it| symmetry.image(it)));
                    cells.sort_unstable();
                    cells
                }),
            )
        };
        Symmetry::all(board.variant())
            .into_iter()
            .map(image)
            .min_by(|one, other| one.1.cmp(&other.1))
            .unwrap_or_default()
    }
}

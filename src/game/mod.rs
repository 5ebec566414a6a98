//! The rules, with no input or output.
//!
//! A [`Position`] is a small `Copy` value, and a move makes a new one:
//!
//! ```
//! use tictactoe::game::{Cell, Grid, IllegalMove, Mark, Position};
//!
//! let centre: Cell = "b2".parse()?;
//! let position = Grid::default().play(centre)?;
//!
//! assert_eq!(position.mark_at(centre), Some(Mark::X));
//! assert_eq!(position.turn(), Mark::O);
//! assert_eq!(position.legal_moves().len(), 8);
//! assert_eq!(position.play(centre), Err(IllegalMove::Taken));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Game`] remembers its moves, and can take them back:
//!
//! ```
//! use tictactoe::game::{Game, Mark, Outcome, Position, Variant};
//!
//! let mut game = Game::new(Variant::CLASSIC);
//! for name in ["a1", "a2", "b1", "b2", "c1"] {
//!     game.play(name.parse()?)?;
//! }
//! assert_eq!(game.position().outcome(), Some(Outcome::Win(Mark::X)));
//! assert_eq!(game.position().winning_cells().len(), 3);
//!
//! game.undo();
//! assert_eq!(game.position().outcome(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
#[cfg(feature = "screens")]
mod bounds;
mod cell;
mod cells;
#[cfg(feature = "screens")]
mod chance;
mod diagram;
mod grid;
mod mark;
mod moves;
mod position;
#[cfg(feature = "screens")]
mod serial;
#[cfg(feature = "screens")]
mod symmetry;
#[cfg(feature = "screens")]
mod tally;
#[cfg(all(test, feature = "screens"))]
pub(crate) mod testing;
mod ultimate;
#[cfg(feature = "screens")]
mod value;
mod variant;

pub use board::Board;
pub use cell::{Cell, ParseCellError};
pub use cells::{Cells, CellsIter};
pub use diagram::ParseGridError;
pub use grid::Grid;
pub use mark::Mark;
pub use moves::Game;
pub use position::{IllegalMove, Outcome, Position};
pub use ultimate::Ultimate;
pub use variant::{ParseVariantError, Variant};

pub(crate) use mark::ByMark;
#[cfg(feature = "screens")]
pub(crate) use {
    bounds::Bounds,
    chance::{Dice, Rng, Seed},
    grid::{DIRECTIONS, cells_in_lines, makes_line},
    symmetry::{Symmetry, equivalent_moves},
    tally::Tally,
    value::Value,
    variant::Rules,
};

//! Proofs for middle-sized boards.

use super::{Analysis, Budget, Goal};
use crate::game::{Grid, Position};

/// Whether a proof is likely enough to be worth trying for.
pub fn serves(_: &Grid) -> bool {
    false
}

pub fn analyze(grid: &Grid, _: Goal, _: &mut Budget) -> Analysis {
    Analysis::unknown(grid.legal_moves())
}

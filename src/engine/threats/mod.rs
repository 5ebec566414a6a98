use super::{Analysis, Budget, Rng};
use crate::game::{Cells, Grid, Position};

/// Chooses one of `candidates`, which is not empty, and proves what it can on the way.
pub fn analyze(board: &Grid, candidates: Cells, rng: &mut Rng, _: &mut Budget) -> Analysis {
    Analysis::new(Analysis::unknown(board.legal_moves()).moves, rng.pick(candidates))
}

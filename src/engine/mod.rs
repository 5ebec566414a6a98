//! Values and move choice. The engine is handed its random numbers and its clock.

mod analysis;
mod budget;
mod choice;
mod exact;
mod expected;
mod forcing;
mod glance;
mod hash;
mod levels;
mod line;
mod lines;
mod mcts;
mod notes;
mod pool;
mod quick;
mod selfplay;
mod table;
#[cfg(test)]
mod tests;
mod threats;
mod weights;

use std::sync::{LazyLock, OnceLock};

pub use analysis::{Analysis, Goal, Proof};
pub use budget::Budget;
pub use choice::{is_proved_draw, search_on};
pub use expected::Expected;
pub use glance::winning_moves;
pub use levels::{Level, ParseLevelError};
pub use line::expected_line;
use lines::all_lines;
pub use lines::{completing_cells, live_lines};
pub use notes::Notes;
pub use quick::{Defence, longest_defence, quick_losses, quick_wins, quickest_attack};
pub use selfplay::{Crew, Round, train};
pub use weights::WeightFile;

use crate::game::{Board, Position, Rng, Seed, Value};

/// Values every legal move, as far as the budget allows.
pub fn analyze(board: Board, budget: &mut Budget) -> Analysis {
    choice::search(board, Goal::EveryMove, &mut Notes::default(), &mut Seed(0).rng(0, 0), budget)
}

/// The analysis of a 3×3 position. Each is searched once, and then remembered.
pub fn solved(board: Board) -> Option<&'static Analysis> {
    static KNOWN: LazyLock<Vec<OnceLock<Box<Analysis>>>> =
        LazyLock::new(|| vec![OnceLock::new(); 2 * 3_usize.pow(9)]);
    let variant = board.variant();
    if !variant.is_three_by_three() {
        return None;
    }
    // Each position has two places: one for the usual game, and one for misère.
    let code = 2 * board.code_of_nine() + usize::from(variant.is_misere());
    Some(KNOWN[code].get_or_init(|| Box::new(analyze(board, &mut Budget::unlimited()))))
}

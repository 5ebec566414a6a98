//! From a typed fact to a whole sentence of the catalogue, `assets/languages/en/tictactoe.ftl`.

mod board;
mod catalogue;
mod coach;
mod friend;
mod learning;
mod names;
mod puzzles;
mod records;
mod review;
mod rules;
mod sitting;
#[cfg(test)]
mod tests;
mod tree;

pub use board::{cell, illegal_move, not_a_move, place, small_board, two_cells, ways_to_move};
pub(crate) use catalogue::say;
pub use catalogue::{Argument, CATALOGUE, grouped, list, paragraph};
#[cfg(test)]
pub use coach::{Subject, reason};
pub use coach::{chances, full_verdict_width, line, mistake, tip, unmarked_moves, verdict};
pub use friend::{code_slip, no_connection, outage, proposal, resignation};
pub use learning::{chart_axis, chart_title, learned};
pub use names::{full_name, learner, level, level_with_time, name, short_name};
pub use puzzles::{
    about_puzzle, hint, lit_cells, no_puzzles, rating_change, remark, step_idea, step_title,
};
pub use records::{
    day, headline, result_word, rivalry, skipped, skipped_near_the_end, streaks, summary, tally,
};
pub use review::{account, advice, judgement};
pub use rules::{aim, game_name, rules};
pub use sitting::{match_game, match_result, mismatch, notice, offer, refusal, seating, star};
pub use tree::{search_step, value_for_x};

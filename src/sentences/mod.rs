//! From a typed fact to a whole sentence of the catalogue, which has a file for each language in
//! `assets/languages`.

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
mod speech;
#[cfg(not(test))]
mod spoken;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tree;
mod typed;

pub use board::{cell, illegal_move, not_a_move, place, small_board, two_cells, ways_to_move};
pub use catalogue::{Argument, catalogue, grouped, list, paragraph};
pub(crate) use catalogue::{say, say_in, synonyms};
#[cfg(test)]
pub use coach::{Subject, reason};
pub use coach::{chances, full_verdict_width, line, mistake, tip, unmarked_moves, verdict};
pub use friend::{code_slip, no_connection, outage, proposal, resignation};
pub use learning::{boxes_used, chart_axis, chart_title, class_scores, learned};
pub use names::{full_name, learner, level, level_with_time, name, short_name};
pub use puzzles::{
    about_puzzle, hint, lit_cells, no_puzzles, rating_change, remark, step_idea, step_title,
};
pub use records::{
    day, headline, result_word, rivalry, skipped, skipped_near_the_end, streaks, summary, tally,
};
pub use review::{account, advice, judgement};
pub use rules::{aim, game_name, game_tag, rules};
pub use sitting::{match_game, match_result, mismatch, notice, offer, refusal, seating, star};
pub use speech::{Narrator, free_cells, marks, turn, turn_in, whereabouts, whole_game};
#[cfg(not(test))]
pub use spoken::{language, speak};
#[cfg(test)]
pub use testing::{language, speak};
pub use tree::{question, search_step, value_for_x};
pub use typed::{board_meant, meant, vocabulary};

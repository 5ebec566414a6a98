//! Moves as people type them, names, counts and times; and text made safe to show.

mod cells;
mod input;
mod language;
mod likeness;
mod look;
mod move_list;
mod name;
mod path;
mod phrasing;
mod position;
mod safe;
mod size;
#[cfg(test)]
mod tests;
mod time;
mod typed_move;
mod vocabulary;

pub use cells::{Numbering, ascii_form};
pub use input::{FILE_LIMIT, Input, LINE_LIMIT, decoded, is_utf16, read_line};
pub use language::{Language, LanguageFiles};
pub use likeness::Spellings;
pub use look::{Charset, IS_A_PAGE, Look, Theme};
pub use move_list::{BadMove, Slip, move_list, parse_moves, read_move_list};
pub use name::Name;
pub use path::has_separator;
pub use phrasing::{all_of, count, nearest, sentence, stars};
pub use position::{expand_runs, parse_position};
pub use safe::{fit, fit_end, padded, printable, sentences_in, without_colours};
pub use size::Size;
pub use time::{ParseTimeError, parse_time, time_taken};
pub use typed_move::{Meant, NotAMove, parse_move, parse_move_or_place};
pub use vocabulary::{Vocabulary, Word, folded};

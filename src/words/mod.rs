//! Cells as people say and type them, names, counts and times; and text made safe to show.

mod cells;
mod input;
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

pub use cells::{Numbering, ascii_form, describe, one_of, phrase};
pub use input::{FILE_LIMIT, Input, LINE_LIMIT, NOT_UTF8, decoded, is_utf16, read_line};
pub use likeness::Spellings;
pub use look::{Charset, Look, Theme};
pub use move_list::{move_list, parse_moves};
pub use name::Name;
pub use path::has_separator;
pub use phrasing::{all_of, capitalized, count, nearest, plural, sentence, stars, with_commas};
pub use position::{expand_runs, parse_position};
pub use safe::{fit, fit_end, printable, without_colours};
pub use size::Size;
pub use time::{ParseTimeError, parse_time, time_taken};
pub use typed_move::{NotAMove, examples, parse_move};
pub use vocabulary::NUMBERS;

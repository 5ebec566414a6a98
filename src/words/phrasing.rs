//! Near misses, and the English of the command line's errors and the bots' reports.

use std::fmt;

/// A clause as a sentence: with a capital and a full stop.
pub fn sentence(clause: impl fmt::Display) -> String {
    let mut text = clause.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !text.ends_with(['.', '?', '!']) {
        text.push('.');
    }
    text
}

/// The known word that is closest to this one, if it is within so many slips of the finger.
pub fn nearest<'a>(
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
    slips: usize,
) -> Option<&'a str> {
    let in_reach = known.into_iter().filter(|other| other.len().abs_diff(word.len()) <= slips);
    let distances = in_reach.map(|other| (strsim::osa_distance(other, word), other));
    distances.filter(|&(distance, _)| distance <= slips).min_by_key(|it| it.0).map(|it| it.1)
}

/// "1 game", "2 games".
pub fn count(number: u64, noun: &str) -> String {
    if number == 1 { format!("1 {noun}") } else { format!("{number} {noun}s") }
}

/// "a", "a and b", "a, b and c".
pub fn all_of(items: &[impl AsRef<str>]) -> String {
    match Vec::from_iter(items.iter().map(AsRef::as_ref)).as_slice() {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        few => few.concat(),
    }
}

/// So many stars out of three.
pub fn stars(earned: u8) -> String {
    (0..3).map(|place| if place < earned { '★' } else { '☆' }).collect()
}

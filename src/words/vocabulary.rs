//! From a typed line to the words that a move is made of.

use super::ascii_form;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// A whole number. One too large to count is `i32::MAX`.
    Number(i32),
    /// A column's letter, counted from 0.
    Letter(u8),
    Row,
    Column,
    /// `top` or `bottom`, as a row counted from 0.
    Height(u8),
    /// `left` or `right`, as a column counted from 0.
    Side(u8),
    Middle,
    Corner,
    Edge,
    /// A word such as `the`, which changes nothing.
    Filler,
}

const NUMBERS: [&str; 16] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen",
];

const MEANINGS: [(Word, &[&str]); 13] = [
    (Word::Height(0), &["upper", "top", "up", "north"]),
    (Word::Height(2), &["lower", "bottom", "down", "south"]),
    (Word::Side(0), &["left", "west"]),
    (Word::Side(2), &["right", "east"]),
    (Word::Middle, &["centre", "center", "middle", "central", "mid"]),
    (Word::Corner, &["corner"]),
    (Word::Edge, &["edge", "side"]),
    (Word::Row, &["row", "r"]),
    (Word::Column, &["column", "col"]),
    (Word::Number(1), &["first"]),
    (Word::Number(2), &["second"]),
    (Word::Number(3), &["third"]),
    (
        Word::Filler,
        &[
            "the", "in", "on", "at", "of", "cell", "square", "box", "space", "spot", "number",
            "hand", "play", "please", "st", "nd", "rd", "th",
        ],
    ),
];

fn vocabulary() -> impl Iterator<Item = (&'static str, Word)> {
    let numbers = (0..).zip(NUMBERS).map(|(number, name)| (name, Word::Number(number)));
    MEANINGS
        .iter()
        .flat_map(|&(word, names)| names.iter().map(move |&name| (name, word)))
        .chain(numbers)
}

/// A line's runs of letters and of digits, in lower case. Other characters only part them.
pub fn split(line: &str) -> Vec<String> {
    let chars: Vec<char> = line.chars().map(ascii_form).flat_map(char::to_lowercase).collect();
    let mut runs = Vec::<String>::new();
    let mut previous = Class::Gap;
    for (at, &c) in chars.iter().enumerate() {
        let class = class_of(&chars, at);
        let c = if c == '−' { '-' } else { c };
        if class != Class::Gap {
            match runs.last_mut() {
                Some(run) if class == previous => run.push(c),
                _ => runs.push(c.to_string()),
            }
        }
        previous = class;
    }
    runs
}

fn class_of(chars: &[char], at: usize) -> Class {
    let is_digit = |at: usize| chars.get(at).is_some_and(char::is_ascii_digit);
    let follows_word = at > 0 && chars[at - 1].is_alphanumeric();
    match chars[at] {
        '0'..='9' => Class::Number,
        // Signs, fractions and sums are kept, so that `-1`, `5.5` and `1+1` are refused.
        '-' | '−' if is_digit(at + 1) && !follows_word => Class::Number,
        '.' if is_digit(at + 1) && (!follows_word || is_digit(at - 1)) => Class::Number,
        '-' if chars[..at].iter().all(|c| c.is_whitespace()) => Class::Letters,
        '+' | '*' | '=' if chars[..at].iter().any(char::is_ascii_digit) => Class::Letters,
        c if c.is_whitespace() || c.is_ascii_punctuation() => Class::Gap,
        '‘' | '’' | '“' | '”' | '–' | '—' | '。' | '、' => Class::Gap,
        _ => Class::Letters,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Number,
    Letters,
    Gap,
}

/// What one run means: a word, or two written together, as in `topright`.
pub fn read(run: &str) -> Option<Vec<Word>> {
    let digits = run.strip_prefix('-').unwrap_or(run);
    if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(vec![Word::Number(run.parse().unwrap_or(i32::MAX))]);
    }

    if let Some(word) = known(run) {
        return Some(vec![word]);
    }
    if let &[letter @ b'a'..=b'z'] = run.as_bytes() {
        return Some(vec![Word::Letter(letter - b'a')]);
    }
    vocabulary()
        .filter(|(name, _)| name.len() > 1)
        .find_map(|(name, first)| Some(vec![first, known(run.strip_prefix(name)?)?]))
}

/// The word that a slip of the finger most likely stood for.
pub fn nearest(run: &str) -> Option<Word> {
    let slips = (run.len() / 3).min(2);
    let names = vocabulary()
        .map(|(name, _)| name)
        .filter(|name| name.len() > 2 && known(name) != Some(Word::Filler));
    known(super::nearest(run, names, slips)?)
}

fn known(text: &str) -> Option<Word> {
    vocabulary().find(|(name, _)| *name == text).map(|(_, word)| word)
}

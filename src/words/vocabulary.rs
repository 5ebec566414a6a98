//! From a typed line to the words that a move is made of.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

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

/// The words that may be typed. With none, a move is only a cell's name or some numbers.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary(Vec<(String, Word)>);

impl Vocabulary {
    pub fn add(&mut self, word: Word, spellings: Vec<String>) {
        self.0.extend(spellings.iter().map(|spelling| (folded(spelling), word)));
    }

    /// What one run means: a word, or several written together, as in `topright` or `左上角`.
    pub(super) fn read(&self, run: &str) -> Option<Vec<Word>> {
        let digits = run.strip_prefix('-').unwrap_or(run);
        if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Some(vec![Word::Number(run.parse().unwrap_or(i32::MAX))]);
        }
        match (self.known(run), run.as_bytes()) {
            (None | Some(Word::Filler), &[letter @ b'a'..=b'z']) => {
                Some(vec![Word::Letter(letter - b'a')])
            }
            (Some(word), _) => Some(vec![word]),
            (None, _) => self.read_joined(run),
        }
    }

    fn read_joined(&self, mut run: &str) -> Option<Vec<Word>> {
        // With the shortest words, almost anything would be a move.
        let may_join = |(name, word): &&(String, Word)| match word {
            Word::Filler => name.len() > 2,
            _ => name.len() > 1,
        };
        let mut words = Vec::new();
        while !run.is_empty() {
            let starts = self.0.iter().filter(may_join).filter(|(name, _)| run.starts_with(name));
            let (name, word) = starts.max_by_key(|(name, _)| name.len())?;
            words.push(*word);
            run = &run[name.len()..];
        }
        Some(words)
    }

    pub(super) fn is_a_filler(&self, run: &str) -> bool {
        self.known(run) == Some(Word::Filler)
    }

    /// A phrase without its case, accents, punctuation and any `the` at its start.
    pub fn gist(&self, phrase: &str) -> Vec<String> {
        split(phrase).into_iter().skip_while(|run| self.is_a_filler(run)).collect()
    }

    /// Whether it is a letter such as the `a` of `a la derecha`.
    pub(super) fn is_also_a_filler(&self, word: Word) -> bool {
        let Word::Letter(column) = word else { return false };
        self.is_a_filler(&char::from(b'a' + column).to_string())
    }

    /// The word that a slip of the finger most likely stood for.
    pub(super) fn nearest(&self, run: &str) -> Option<Word> {
        let slips = (run.chars().count() / 3).min(2);
        let known = self.0.iter().filter(|(name, word)| name.len() > 2 && *word != Word::Filler);
        self.known(super::nearest(run, known.map(|(name, _)| name.as_str()), slips)?)
    }

    fn known(&self, text: &str) -> Option<Word> {
        self.0.iter().find(|(name, _)| name == text).map(|&(_, word)| word)
    }

    /// Those that have two meanings.
    #[cfg(test)]
    pub fn ambiguous(&self) -> Vec<&str> {
        let shadowed = self.0.iter().filter(|(name, word)| self.known(name) != Some(*word));
        shadowed.map(|(name, _)| name.as_str()).collect()
    }
}

/// In lower case, and without accents.
pub fn folded(text: &str) -> String {
    let letters = text.nfd().filter(|&c| !is_combining_mark(c));
    letters.map(ascii_form).flat_map(char::to_lowercase).collect()
}

/// A line's runs of letters and of digits, folded. Other characters only part them.
pub fn split(line: &str) -> Vec<String> {
    let chars: Vec<char> = folded(line).chars().collect();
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
        '‘' | '’' | '“' | '”' | '„' | '«' | '»' | '¡' | '¿' | '–' | '—' | '。' | '、' => {
            Class::Gap
        }
        _ => Class::Letters,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Number,
    Letters,
    Gap,
}

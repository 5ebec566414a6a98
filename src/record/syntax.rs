//! PGN's punctuation: tags, results, comments and variations.

use crate::game::{Mark, Outcome};

const PUNCTUATION: [char; 8] = [' ', '.', '…', '$', '!', '?', '+', '#'];

/// `[Name "value"]`.
pub struct Tag<'a> {
    pub name: &'a str,
    pub value: String,
}

/// The tag that a text starts with, and the text after it.
pub fn split_tag(text: &str) -> Option<(Tag<'_>, &str)> {
    let (name, quoted) = text.strip_prefix('[')?.split_once('"')?;
    let mut chars = quoted.chars();
    let mut value = String::new();
    loop {
        let c = chars.next()?;
        // A quote that no bracket follows is one that someone forgot to escape.
        if c == '"'
            && let Some(rest) = chars.as_str().trim_start().strip_prefix(']')
        {
            return Some((Tag { name: name.trim(), value }, rest));
        }
        value.push(if c == '\\' { chars.next()? } else { c });
    }
}

/// The word that ends a game's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terminator {
    Result(Outcome),
    /// `*`, which gives no result.
    Star,
}

impl Terminator {
    pub fn parse(word: &str) -> Option<Self> {
        match word {
            "1-0" | "1–0" => Some(Self::Result(Outcome::Win(Mark::X))),
            "0-1" | "0–1" => Some(Self::Result(Outcome::Win(Mark::O))),
            "1/2-1/2" | "1/2–1/2" | "½-½" | "½–½" => Some(Self::Result(Outcome::Draw)),
            "*" => Some(Self::Star),
            _ => None,
        }
    }
}

/// The `{ comment }` and the `( variations )` that are open. Both may span lines.
#[derive(Default)]
pub struct Asides {
    pub in_comment: bool,
    pub open_variations: usize,
}

impl Asides {
    /// The text with spaces in place of its asides, and without what follows a `;`.
    pub fn blank_out(&mut self, text: &str) -> String {
        let mut kept = String::with_capacity(text.len());
        for c in text.chars() {
            if self.in_comment {
                self.in_comment = c != '}';
                continue;
            }
            match c {
                ';' => break,
                '{' => self.in_comment = true,
                '(' => self.open_variations += 1,
                ')' => self.open_variations = self.open_variations.saturating_sub(1),
                _ => {}
            }
            let is_aside = self.in_comment || self.open_variations > 0 || c == ')';
            kept.push(if is_aside { ' ' } else { c });
        }
        kept
    }
}

pub enum Token<'a> {
    Number(MoveNumber),
    Move(&'a str),
}

/// `2.`, or `2...` before O's move.
#[derive(Clone, Copy)]
pub struct MoveNumber {
    pub count: usize,
    is_for_o: bool,
}

impl MoveNumber {
    /// Whether it can come after so many moves. Some programs number each move, and not each pair.
    pub fn fits(self, plies: usize) -> bool {
        let counts_pairs = self.count == plies / 2 + 1;
        if self.is_for_o {
            counts_pairs && plies % 2 == 1
        } else {
            counts_pairs || self.count == plies + 1
        }
    }
}

/// The moves among a game's words and their numbers, without such notes as `!?`, `#` and `$2`.
pub fn tokens(words: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for piece in words.split_inclusive(PUNCTUATION) {
        let word = piece.trim_end_matches(PUNCTUATION);
        if !word.bytes().all(|byte| byte.is_ascii_digit()) {
            tokens.push(Token::Move(word));
        } else if let Ok(count) = word.parse()
            && piece.ends_with(['.', '…'])
        {
            tokens.push(Token::Number(MoveNumber { count, is_for_o: piece.ends_with('…') }));
        } else if piece == "."
            && let Some(Token::Number(number)) = tokens.last_mut()
        {
            number.is_for_o = true;
        }
    }
    tokens
}

//! What the terminal can show, and how the user wants it shown.

use std::borrow::Cow;

use super::Numbering;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub colour: bool,
    pub ascii: bool,
    pub numbering: Numbering,
    pub mouse: bool,
}

impl Look {
    /// The text in the characters that the terminal has.
    pub fn spell(self, text: &str) -> Cow<'_, str> {
        if !self.ascii || text.is_ascii() {
            return text.into();
        }
        let mut spelt = String::new();
        for c in text.chars() {
            match c {
                '\0'..='\x7f' => spelt.push(c),
                '▒' => spelt.push('='),
                '▁'..='▃' => spelt.push('_'),
                '░' => spelt.push('.'),
                _ => spelt += deunicode::deunicode_char(c).unwrap_or("?").trim(),
            }
        }
        spelt.into()
    }
}

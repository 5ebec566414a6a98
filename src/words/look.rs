//! What the terminal can show, and how the user wants it shown.

use std::borrow::Cow;

use anstyle::AnsiColor;

use crate::game::Mark;
use crate::words::Numbering;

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
        let spell = |c: char| match deunicode::deunicode_char(c) {
            _ if c.is_ascii() => c.to_string(),
            _ if c == '▒' => "=".to_owned(),
            _ if ('▁'..='▃').contains(&c) => "_".to_owned(),
            _ if c == '░' => ".".to_owned(),
            Some(letters) => letters.trim().to_owned(),
            None => "?".to_owned(),
        };
        text.chars().map(spell).collect()
    }

    /// A mark for line mode: X red and O cyan.
    pub fn paint(self, mark: Mark) -> String {
        let colour = match mark {
            _ if !self.colour => return mark.to_string(),
            Mark::X => AnsiColor::Red.on_default(),
            Mark::O => AnsiColor::Cyan.on_default(),
        };
        format!("{colour}{mark}{colour:#}")
    }
}

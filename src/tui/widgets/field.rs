//! Text that is being typed.

use unicode_segmentation::UnicodeSegmentation;

use crate::tui::keys::Key;
use crate::words::{fit_end, printable};

/// In characters.
const LONGEST: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Type(char),
    Erase,
}

impl Edit {
    pub fn of(key: Key) -> Option<Self> {
        match key {
            Key::Char(c) => Some(Self::Type(c)),
            Key::Backspace => Some(Self::Erase),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextField(String);

impl TextField {
    pub fn new(text: String) -> Self {
        Self(text)
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Type(c) => self.paste(&c.to_string()),
            Edit::Erase => {
                let last = self.0.grapheme_indices(true).next_back();
                self.0.truncate(last.map_or(0, |(start, _)| start));
            }
        }
    }

    pub fn replace(&mut self, text: &str) {
        self.0.clear();
        self.paste(text);
    }

    pub fn paste(&mut self, text: &str) {
        let room = LONGEST.saturating_sub(self.0.chars().count());
        let text = printable(text.lines().next().unwrap_or_default());
        self.0.extend(text.chars().take(room));
    }

    /// As much of its end as fits, and the caret.
    pub fn shown(&self, width: usize) -> String {
        format!("{}_", fit_end(&self.0, width.saturating_sub(1)))
    }
}

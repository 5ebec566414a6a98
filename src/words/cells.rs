//! The numbers of cells, as people type them.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::game::Cell;

/// How the numbers 1 to 9 lie on a 3×3 board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbering {
    /// 1 2 3 on top.
    #[default]
    Reading,
    /// 7 8 9 on top.
    Numpad,
}

impl Numbering {
    pub fn number(self, place: Cell) -> u8 {
        self.flip(place).place_of_nine() as u8 + 1
    }

    pub fn place(self, number: u8) -> Option<Cell> {
        match number {
            1..=9 => Some(self.flip(Cell::of_nine(usize::from(number) - 1))),
            _ => None,
        }
    }

    fn flip(self, place: Cell) -> Cell {
        match self {
            Self::Reading => place,
            Self::Numpad => Cell::at(place.column(), 2 - place.row()),
        }
    }
}

/// The ASCII form of a full-width character, as an East Asian keyboard types them, and of a digit
/// in any script.
pub fn ascii_form(c: char) -> char {
    if !c.is_ascii() && c.general_category() == GeneralCategory::DecimalNumber {
        return deunicode::deunicode_char(c).and_then(|digit| digit.parse().ok()).unwrap_or(c);
    }
    match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        '\u{3000}' => ' ',
        _ => c,
    }
}

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::cell::MAX_SIDE;
use super::{Cell, Cells};

/// A board's size and its rules.
///
/// | Written as | Rules |
/// |---|---|
/// | `classic` | 3×3, three in a row |
/// | `4x4`, `7x6k4` | Columns × rows, each 3 to 15; `k` or more in a row win |
/// | `gomoku` | `15x15k5` |
/// | `misere`, `4x4-misere` | Whoever completes a line loses |
/// | `ultimate` | Nine small boards; three won boards in a row win |
/// | `ultimate-majority` | The same, but with no line of boards, more boards win |
///
/// ```
/// use tictactoe::game::Variant;
///
/// let variant: Variant = "7x6k4".parse()?;
/// assert_eq!((variant.columns(), variant.rows(), variant.line_length()), (7, 6, 4));
/// assert_eq!("3x3".parse(), Ok(Variant::CLASSIC));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    columns: u8,
    rows: u8,
    line_length: u8,
    rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    Lines,
    Misere,
    Ultimate,
    UltimateMajority,
}

impl Variant {
    /// 3×3, three in a row.
    pub const CLASSIC: Self = Self::square(3, 3, Rules::Lines);
    /// 3×3, and three in a row loses.
    pub const MISERE: Self = Self::square(3, 3, Rules::Misere);
    /// 15×15, five or more in a row.
    pub const GOMOKU: Self = Self::square(15, 5, Rules::Lines);
    /// Nine small boards, and a draw when no three of them make a line.
    pub const ULTIMATE: Self = Self::square(9, 3, Rules::Ultimate);
    /// Nine small boards, and more boards win when no three of them make a line.
    pub const ULTIMATE_MAJORITY: Self = Self::square(9, 3, Rules::UltimateMajority);

    const NAMED: [(&str, Self); 5] = [
        ("classic", Self::CLASSIC),
        ("misere", Self::MISERE),
        ("gomoku", Self::GOMOKU),
        ("ultimate", Self::ULTIMATE),
        ("ultimate-majority", Self::ULTIMATE_MAJORITY),
    ];

    const fn square(side: u8, line_length: u8, rules: Rules) -> Self {
        Self { columns: side, rows: side, line_length, rules }
    }

    /// How many columns the whole board has.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// How many rows the whole board has.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// How many marks in a row make a line.
    pub const fn line_length(self) -> u8 {
        self.line_length
    }

    /// Every cell of the board.
    pub fn cells(self) -> Cells {
        Cells::rectangle(self.columns, self.rows)
    }

    pub(crate) const fn rules(self) -> Rules {
        self.rules
    }

    pub(crate) const fn is_ultimate(self) -> bool {
        matches!(self.rules, Rules::Ultimate | Rules::UltimateMajority)
    }

    /// Whether cells also go by the numbers 1 to 9, and by phrases.
    pub(crate) const fn is_three_by_three(self) -> bool {
        self.columns == 3 && self.rows == 3
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.columns && cell.row() < self.rows
    }

    pub(crate) const fn centre(self) -> Cell {
        Cell::at(self.columns / 2, self.rows / 2)
    }

    pub(crate) const fn last_cell(self) -> Cell {
        Cell::at(self.columns - 1, self.rows - 1)
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = Self::NAMED.iter().find(|(_, variant)| variant == self) {
            return f.pad(name);
        }
        let suffix = if self.rules == Rules::Misere { "-misere" } else { "" };
        f.pad(&format!("{}x{}k{}{suffix}", self.columns, self.rows, self.line_length))
    }
}

/// Why a text names no [`Variant`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseVariantError(#[from] Reason);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Reason {
    #[error(
        "no such game; try classic, misere, gomoku, ultimate, ultimate-majority, \
         or a size such as 4x4, 7x6k4 or 4x4-misere"
    )]
    Unknown,
    #[error("a board has 3 to {MAX_SIDE} columns and 3 to {MAX_SIDE} rows")]
    Size,
    #[error("k, the length of a line, is from 3 to the board's longer side, which is {0}")]
    LineLength(u8),
}

impl FromStr for Variant {
    type Err = ParseVariantError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_lowercase().replace('×', "x").replace('è', "e");
        let named = |text| Self::NAMED.iter().find(|(name, _)| *name == text).map(|named| named.1);
        let plain = |text| named(text).map_or_else(|| parse_size(text), Ok);
        match text.strip_suffix("-misere").map(plain).transpose()? {
            None => Ok(plain(&text)?),
            Some(lines) if lines.rules == Rules::Lines => {
                Ok(Self { rules: Rules::Misere, ..lines })
            }
            Some(_) => Err(Reason::Unknown.into()),
        }
    }
}

fn parse_size(text: &str) -> Result<Variant, Reason> {
    let (columns, rest) = text.split_once('x').ok_or(Reason::Unknown)?;
    let (rows, k) = rest.split_once('k').map_or((rest, None), |(rows, k)| (rows, Some(k)));
    let columns = parse_within(columns, 3..=MAX_SIDE, Reason::Size)?;
    let rows = parse_within(rows, 3..=MAX_SIDE, Reason::Size)?;
    let longer = columns.max(rows);
    let line_length = match k {
        Some(k) => parse_within(k, 3..=longer, Reason::LineLength(longer))?,
        None => columns.min(rows).min(5),
    };
    Ok(Variant { columns, rows, line_length, rules: Rules::Lines })
}

fn parse_within(digits: &str, range: RangeInclusive<u8>, outside: Reason) -> Result<u8, Reason> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Reason::Unknown);
    }
    digits.parse().ok().filter(|number| range.contains(number)).ok_or(outside)
}

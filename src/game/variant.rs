use std::fmt;
use std::str::FromStr;

use super::cell::MAX_SIDE;
use super::{Cell, Cells};

/// The fewest columns and rows of any board, and the shortest line.
const MIN_SIDE: u8 = 3;
/// A size that is written without `k` asks for no longer a line than gomoku's.
const USUAL_LINE: u8 = 5;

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

    /// A grid on which `line_length` marks in a row win, if there is such a game: each side is 3 to
    /// 15, and a line is from 3 to the longer side.
    ///
    /// ```
    /// use tictactoe::game::Variant;
    ///
    /// assert_eq!(Variant::new(15, 15, 5), Some(Variant::GOMOKU));
    /// assert_eq!(Variant::new(7, 6, 4).unwrap().to_string(), "7x6k4");
    /// assert_eq!(Variant::new(3, 3, 4), None);
    /// ```
    pub fn new(columns: u8, rows: u8, line_length: u8) -> Option<Self> {
        Self::checked(columns, rows, line_length).ok()
    }

    fn checked(columns: u8, rows: u8, line_length: u8) -> Result<Self, BadVariant> {
        let longer = side(columns)?.max(side(rows)?);
        if !(MIN_SIDE..=longer).contains(&line_length) {
            return Err(BadVariant::LineLength(longer));
        }
        Ok(Self { columns, rows, line_length, rules: Rules::Lines })
    }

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

    /// Whether the side that completes a line loses.
    ///
    /// ```
    /// use tictactoe::game::Variant;
    ///
    /// assert!("4x4-misere".parse::<Variant>()?.is_misere());
    /// assert!(!Variant::CLASSIC.is_misere());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn is_misere(self) -> bool {
        matches!(self.rules, Rules::Misere)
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
        let suffix = if self.is_misere() { "-misere" } else { "" };
        f.pad(&format!("{}x{}k{}{suffix}", self.columns, self.rows, self.line_length))
    }
}

/// Why a text names no [`Variant`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseVariantError(#[from] BadVariant);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum BadVariant {
    #[error(
        "no such game; try classic, misere, gomoku, ultimate, ultimate-majority, \
         or a size such as 4x4, 7x6k4 or 4x4-misere"
    )]
    Unknown,
    #[error("a board has {MIN_SIDE} to {MAX_SIDE} columns and {MIN_SIDE} to {MAX_SIDE} rows")]
    Size,
    #[error("k, the length of a line, is from 3 to the board's longer side, which is {0}")]
    LineLength(u8),
}

#[cfg(feature = "screens")]
serde_plain::derive_serialize_from_display!(Variant);
#[cfg(feature = "screens")]
serde_plain::derive_deserialize_from_fromstr!(Variant, "a variant");

impl FromStr for Variant {
    type Err = ParseVariantError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_lowercase().replace('×', "x").replace('è', "e");
        let Some(stem) = text.strip_suffix("-misere") else {
            return Ok(parse_name_or_size(&text)?);
        };
        let variant = parse_name_or_size(stem)?;
        if variant.rules != Rules::Lines {
            return Err(BadVariant::Unknown.into());
        }
        Ok(Self { rules: Rules::Misere, ..variant })
    }
}

fn parse_name_or_size(text: &str) -> Result<Variant, BadVariant> {
    if let Some(&(_, variant)) = Variant::NAMED.iter().find(|(name, _)| *name == text) {
        return Ok(variant);
    }
    let (columns, rest) = text.split_once('x').ok_or(BadVariant::Unknown)?;
    let (rows, k) = match rest.split_once('k') {
        Some((rows, k)) => (rows, Some(k)),
        None => (rest, None),
    };
    let columns = side(parse_number(columns)?)?;
    let rows = side(parse_number(rows)?)?;
    let line_length = match k {
        Some(k) => parse_number(k)?,
        None => columns.min(rows).min(USUAL_LINE),
    };
    Variant::checked(columns, rows, line_length)
}

/// A number too large to hold is given as the largest, which is out of every range.
fn parse_number(digits: &str) -> Result<u8, BadVariant> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(BadVariant::Unknown);
    }
    Ok(digits.parse().unwrap_or(u8::MAX))
}

fn side(length: u8) -> Result<u8, BadVariant> {
    if (MIN_SIDE..=MAX_SIDE).contains(&length) { Ok(length) } else { Err(BadVariant::Size) }
}

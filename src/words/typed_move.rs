//! From the words of a typed line to a cell.

use super::vocabulary::{self, Word};
use super::{Numbering, describe};
use crate::game::{Cell, Variant};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAMove {
    #[error("there is no cell with that number; the cells go from 1 to 9")]
    OutOfRange,
    #[error(
        "that is off the board; the columns go from a to {} (1 to {}) and the rows from 1 to {}",
        .0.last_cell().letter(), .0.columns(), .0.rows()
    )]
    OffBoard(Variant),
    #[error("that is not a move; type {}", examples(*.0))]
    Unknown(Variant),
    #[error("that is not a move; did you mean \"{0}\"?")]
    Misspelt(String),
    #[error("those words disagree; name one place, such as \"upper left\" or \"bottom\"")]
    Disagree,
    #[error("which corner? Say upper left, upper right, lower left or lower right")]
    WhichCorner,
    #[error("which side? Say top, bottom, left or right")]
    WhichEdge,
    #[error("which cell? Give both its row and its column, such as \"row 1 column 3\"")]
    WhichCell,
    #[error("that is more than one move; type one move per line")]
    Several,
}

/// The ways to type a move.
pub fn examples(variant: Variant) -> &'static str {
    if variant.is_three_by_three() {
        "a number such as 5, a cell such as b2, or words such as \"upper right\""
    } else {
        "a cell such as c2, or its row and column such as 2,3"
    }
}

/// The cell that a person means. It may not be free.
pub fn parse_move(line: &str, variant: Variant, numbering: Numbering) -> Result<Cell, NotAMove> {
    let runs = vocabulary::split(line);
    let cell_of = |words: Vec<Vec<Word>>| cell_of(&words.concat(), variant, numbering);
    if let Some(words) = runs.iter().map(|run| vocabulary::read(run)).collect() {
        return cell_of(words);
    }
    let mend =
        |run: &String| vocabulary::read(run).or_else(|| Some(vec![vocabulary::nearest(run)?]));
    Err(match runs.iter().map(mend).collect::<Option<_>>().map(cell_of) {
        Some(Ok(cell)) => NotAMove::Misspelt(describe(cell, variant)),
        _ => NotAMove::Unknown(variant),
    })
}

fn cell_of(words: &[Word], variant: Variant, numbering: Numbering) -> Result<Cell, NotAMove> {
    use Word::{Column, Letter, Number, Row};
    const C: Word = Letter(2);

    let words: Vec<Word> = words.iter().copied().filter(|&word| word != Word::Filler).collect();
    let (row, column) = match words[..] {
        [Number(number)] if variant.is_three_by_three() => {
            let place = u8::try_from(number).ok().and_then(|number| numbering.place(number));
            return place.ok_or(NotAMove::OutOfRange);
        }
        [Letter(column), Number(row)]
        | [Number(row), Letter(column)]
        | [Row, Number(row), Column, Letter(column)]
        | [Column, Letter(column), Row, Number(row)] => (row, i32::from(column) + 1),
        [Number(row), Number(column)]
        | [Row, Number(row), Column | C, Number(column)]
        | [Column | C, Number(column), Row, Number(row)]
        | [Number(row), Row, Number(column), Column]
        | [Number(column), Column, Number(row), Row] => (row, column),
        [Row | Column, Number(_) | Letter(_)] | [Number(_), Row | Column] => {
            return Err(NotAMove::WhichCell);
        }
        [_, _, _, ..] if words.iter().all(|word| matches!(word, Number(_) | Letter(_))) => {
            return Err(NotAMove::Several);
        }
        _ if variant.is_three_by_three() => return place_of(&words, variant),
        _ => return Err(NotAMove::Unknown(variant)),
    };
    let from_zero = |number: i32| u8::try_from(number).ok()?.checked_sub(1);
    let cell =
        from_zero(column).zip(from_zero(row)).and_then(|(column, row)| Cell::new(column, row));
    cell.filter(|&cell| variant.contains(cell)).ok_or(NotAMove::OffBoard(variant))
}

/// The place that a phrase such as "top right corner" names. What it leaves out is the middle.
fn place_of(words: &[Word], variant: Variant) -> Result<Cell, NotAMove> {
    let words = &as_directions(words);
    let (mut row, mut column, mut directions) = (None, None, 0);
    for (at, &word) in words.iter().enumerate() {
        let (slot, value) = match (word, words.get(at + 1)) {
            (Word::Height(height), _) => (&mut row, height),
            (Word::Side(side), _) => (&mut column, side),
            (Word::Middle, Some(Word::Row)) => (&mut row, 1),
            (Word::Middle, Some(Word::Column)) => (&mut column, 1),
            (Word::Middle, _) => (&mut None, 1),
            (Word::Number(_) | Word::Letter(_), _) => return Err(NotAMove::Unknown(variant)),
            _ => continue,
        };
        if slot.replace(value).is_some_and(|earlier| earlier != value) {
            return Err(NotAMove::Disagree);
        }
        directions += 1;
    }
    let says = |word| words.contains(&word);
    let place = Cell::at(column.unwrap_or(1), row.unwrap_or(1));
    let is_corner = place.column() != 1 && place.row() != 1;
    match directions {
        3.. => Err(NotAMove::Disagree),
        _ if says(Word::Corner) && says(Word::Middle) => Err(NotAMove::Disagree),
        _ if says(Word::Corner) && !is_corner => Err(NotAMove::WhichCorner),
        _ if says(Word::Edge) && place == variant.centre() => Err(NotAMove::WhichEdge),
        0 => Err(NotAMove::Unknown(variant)),
        1 if says(Word::Row) || says(Word::Column) => Err(NotAMove::WhichCell),
        _ => Ok(place),
    }
}

/// Turns "row 1" or "third column" into its direction, and drops the end of "the middle one".
fn as_directions(mut words: &[Word]) -> Vec<Word> {
    use Word::{Column, Height, Number, Row, Side};
    let mut directions = Vec::new();
    loop {
        words = match *words {
            [] | [Number(1)] => return directions,
            [Row, Number(row @ 1..=3), ..] | [Number(row @ 1..=3), Row, ..] => {
                directions.push(Height(row as u8 - 1));
                &words[2..]
            }
            [Column, Number(column @ 1..=3), ..] | [Number(column @ 1..=3), Column, ..] => {
                directions.push(Side(column as u8 - 1));
                &words[2..]
            }
            [word, ..] => {
                directions.push(word);
                &words[1..]
            }
        };
    }
}

//! From the words of a typed line to a cell.

use super::Numbering;
use super::vocabulary::{self, Vocabulary, Word};
use crate::game::{Cell, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotAMove {
    OutOfRange,
    OffBoard(Variant),
    Unknown(Variant),
    Misspelt(Cell, Variant),
    Disagree,
    WhichCorner,
    WhichEdge,
    WhichCell,
    Several,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meant {
    Cell(Cell),
    /// In Ultimate, one of nine: a cell of the board in hand or, with none in hand, a board.
    Place(Cell),
}

/// As `parse_move`, but Ultimate takes the numbers and phrases of 3×3 too.
pub fn parse_move_or_place(
    line: &str,
    variant: Variant,
    numbering: Numbering,
    vocabulary: &Vocabulary,
) -> Result<Meant, NotAMove> {
    match parse_move(line, variant, numbering, vocabulary) {
        Err(NotAMove::Unknown(_)) if variant.is_ultimate() => {
            match parse_move(line, Variant::CLASSIC, numbering, vocabulary) {
                Err(NotAMove::Unknown(_)) => Err(NotAMove::Unknown(variant)),
                place => place.map(Meant::Place),
            }
        }
        cell => cell.map(Meant::Cell),
    }
}

/// The cell that a person means. It may not be free.
pub fn parse_move(
    line: &str,
    variant: Variant,
    numbering: Numbering,
    vocabulary: &Vocabulary,
) -> Result<Cell, NotAMove> {
    let mut words = Vec::new();
    let mut is_misspelt = false;
    let runs = vocabulary::split(line);
    for (at, run) in runs.iter().enumerate() {
        // The `a` of `a la casilla 3` is no column.
        let is_before_a_word = runs.get(at + 1).is_some_and(|next| next.parse::<i32>().is_err());
        if vocabulary.is_a_filler(run) && is_before_a_word && words.last() != Some(&Word::Column) {
            continue;
        }
        if let Some(known) = vocabulary.read(run) {
            words.extend(known);
        } else {
            words.push(vocabulary.nearest(run).ok_or(NotAMove::Unknown(variant))?);
            is_misspelt = true;
        }
    }
    let mut cell = cell_of(&words, variant, numbering);
    if cell == Err(NotAMove::Unknown(variant)) {
        // As in "the middle one".
        if runs.last().is_some_and(|run| run == "one") {
            words.pop();
        }
        words.retain(|&word| !vocabulary.is_also_a_filler(word));
        cell = cell_of(&words, variant, numbering);
    }
    if !is_misspelt {
        return cell;
    }
    match cell {
        Ok(cell) => Err(NotAMove::Misspelt(cell, variant)),
        Err(_) => Err(NotAMove::Unknown(variant)),
    }
}

fn cell_of(words: &[Word], variant: Variant, numbering: Numbering) -> Result<Cell, NotAMove> {
    use Word::{Column, Letter, Number, Row};
    // As in `r1c3`.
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
        | [Row, Number(row), Number(column)]
        | [Number(row), Row, Number(column)]
        | [Number(row), Row, Number(column), Column]
        | [Number(column), Column, Number(row), Row] => (row, column),
        [Row | Column, Number(_) | Letter(_)] | [Number(_), Row | Column] => {
            return Err(NotAMove::WhichCell);
        }
        [_, _, _, ..] if words.iter().all(|word| matches!(word, Number(_) | Letter(_))) => {
            return Err(NotAMove::Several);
        }
        _ => return place_of(&words, variant),
    };
    cell_at(row, column).filter(|&cell| variant.contains(cell)).ok_or(NotAMove::OffBoard(variant))
}

/// The row and the column count from 1.
fn cell_at(row: i32, column: i32) -> Option<Cell> {
    let from_zero = |number: i32| u8::try_from(number).ok()?.checked_sub(1);
    Cell::new(from_zero(column)?, from_zero(row)?)
}

/// The place that a phrase such as "top right corner" names. What it leaves out is the middle.
fn place_of(words: &[Word], variant: Variant) -> Result<Cell, NotAMove> {
    const MIDDLE: u8 = 1;

    if !variant.is_three_by_three() {
        return Err(NotAMove::Unknown(variant));
    }
    let words = as_directions(words);
    let mut row = None;
    let mut column = None;
    let mut directions = 0;
    for (at, &word) in words.iter().enumerate() {
        match (word, words.get(at + 1)) {
            (Word::Height(height), _) => settle(&mut row, height)?,
            (Word::Side(side), _) => settle(&mut column, side)?,
            (Word::Middle, Some(Word::Row)) => settle(&mut row, MIDDLE)?,
            (Word::Middle, Some(Word::Column)) => settle(&mut column, MIDDLE)?,
            (Word::Middle, _) => {}
            (Word::Number(_) | Word::Letter(_), _) => return Err(NotAMove::Unknown(variant)),
            _ => continue,
        }
        directions += 1;
    }
    let says = |word| words.contains(&word);
    let place = Cell::at(column.unwrap_or(MIDDLE), row.unwrap_or(MIDDLE));
    let is_corner = place.column() != MIDDLE && place.row() != MIDDLE;
    if directions > 2 || (says(Word::Corner) && says(Word::Middle)) {
        Err(NotAMove::Disagree)
    } else if says(Word::Corner) && !is_corner {
        Err(NotAMove::WhichCorner)
    } else if says(Word::Edge) && place == variant.centre() {
        Err(NotAMove::WhichEdge)
    } else if directions == 0 {
        Err(NotAMove::Unknown(variant))
    } else if directions == 1 && (says(Word::Row) || says(Word::Column)) {
        Err(NotAMove::WhichCell)
    } else {
        Ok(place)
    }
}

/// Sets the row or the column, unless an earlier word gave another.
fn settle(known: &mut Option<u8>, value: u8) -> Result<(), NotAMove> {
    if known.is_some_and(|earlier| earlier != value) {
        return Err(NotAMove::Disagree);
    }
    *known = Some(value);
    Ok(())
}

/// Turns "row 1" or "third column" into its direction.
fn as_directions(mut words: &[Word]) -> Vec<Word> {
    use Word::{Column, Height, Number, Row, Side};
    let mut directions = Vec::new();
    loop {
        words = match *words {
            [] => return directions,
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

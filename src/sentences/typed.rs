//! The words that a move may be typed in.

use super::{small_board, synonyms, whereabouts};
use crate::game::{Cell, Variant};
use crate::words::{Meant, NotAMove, Numbering, Vocabulary, Word, parse_move_or_place};

const LARGEST_NUMBER: u8 = 15;

pub fn vocabulary() -> Vocabulary {
    let mut vocabulary = Vocabulary::default();
    vocabulary.add(Word::Height(0), synonyms!("words-top"));
    vocabulary.add(Word::Height(2), synonyms!("words-bottom"));
    vocabulary.add(Word::Side(0), synonyms!("words-left"));
    vocabulary.add(Word::Side(2), synonyms!("words-right"));
    vocabulary.add(Word::Middle, synonyms!("words-middle"));
    vocabulary.add(Word::Corner, synonyms!("words-corner"));
    vocabulary.add(Word::Edge, synonyms!("words-edge"));
    vocabulary.add(Word::Row, synonyms!("words-row"));
    vocabulary.add(Word::Column, synonyms!("words-column"));
    vocabulary.add(Word::Filler, synonyms!("words-that-add-nothing"));
    for number in 0..=LARGEST_NUMBER {
        vocabulary.add(Word::Number(number.into()), synonyms!("words-number", number));
    }
    vocabulary
}

/// In Ultimate, a cell may also be typed just as the game says it.
pub fn meant(line: &str, variant: Variant, numbering: Numbering) -> Result<Meant, NotAMove> {
    if variant.is_ultimate()
        && let Some(cell) = named(line, variant, |it| whereabouts(it, variant))
    {
        return Ok(Meant::Cell(cell));
    }
    parse_move_or_place(line, variant, numbering, &vocabulary())
}

/// From such as "the upper left board".
pub fn board_meant(line: &str) -> Option<Cell> {
    named(line, Variant::CLASSIC, small_board)
}

fn named(line: &str, variant: Variant, name: impl Fn(Cell) -> String) -> Option<Cell> {
    let vocabulary = vocabulary();
    let typed = vocabulary.gist(line);
    variant.cells().iter().find(|&cell| vocabulary.gist(&name(cell)) == typed)
}

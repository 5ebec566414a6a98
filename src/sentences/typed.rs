//! The words that a move may be typed in.

use super::synonyms;
use crate::words::{Vocabulary, Word};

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

//! A list of moves, as people copy it from a record, a book or another program.

use super::{NotAMove, Numbering, Vocabulary, parse_move};
use crate::game::{Cell, Game, IllegalMove, Variant};

const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// The ways to part a text that is more than one move, from the loosest joint to the tightest.
const CUTS: [fn(&str) -> Vec<&str>; 3] = [at_spaces, at_commas, before_names];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadMove {
    pub number: usize,
    pub text: String,
    pub slip: Slip,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    StartsInTheMiddle,
    NotAMove(NotAMove),
    Illegal(IllegalMove),
}

/// The game that these moves make. Each argument is one move if it can be, and else a list.
pub fn parse_moves(
    arguments: &[String],
    variant: Variant,
    vocabulary: &Vocabulary,
) -> Result<Game, BadMove> {
    let mut texts = Vec::from_iter(arguments.iter().map(String::as_str));
    for cut in CUTS {
        let mut parts = Vec::new();
        for text in texts {
            if is_list(text, variant, vocabulary) {
                parts.extend(cut(text));
            } else {
                parts.push(text);
            }
        }
        texts = parts;
    }
    texts.pop_if(|last| RESULTS.contains(last));
    // `5.` is also a cell of 3×3, so such words are dropped only from a list that starts as a record.
    if let [number, first, ..] = texts[..]
        && is_move_number(number)
        && first.trim_end_matches(|c: char| c.is_ascii_punctuation()).parse::<Cell>().is_ok()
    {
        if number != "1." {
            return Err(BadMove {
                number: 1,
                text: number.to_owned(),
                slip: Slip::StartsInTheMiddle,
            });
        }
        texts.retain(|text| !is_move_number(text));
    }

    let mut game = Game::new(variant);
    for (number, text) in (1..).zip(texts) {
        let refuse = |slip| BadMove { number, text: text.to_owned(), slip };
        let cell = parse_move(text, variant, Numbering::Reading, vocabulary)
            .map_err(|why| refuse(Slip::NotAMove(why)))?;
        game.play(cell).map_err(|why| refuse(Slip::Illegal(why)))?;
    }
    Ok(game)
}

/// The game whose moves `move_list` has written.
pub fn read_move_list(moves: &str, variant: Variant) -> Option<Game> {
    parse_moves(&[moves.to_owned()], variant, &Vocabulary::default()).ok()
}

/// Moves as `parse_moves` reads them.
pub fn move_list(moves: &[Cell]) -> String {
    Vec::from_iter(moves.iter().map(Cell::to_string)).join(" ")
}

fn is_list(text: &str, variant: Variant, vocabulary: &Vocabulary) -> bool {
    match parse_move(text, variant, Numbering::Reading, vocabulary) {
        Err(NotAMove::Several) => true,
        // Without a digit it is a phrase, which is best refused whole.
        Err(NotAMove::Unknown(_)) => text.contains(|c: char| c.is_ascii_digit()),
        _ => false,
    }
}

/// `2.` or `2...`.
fn is_move_number(text: &str) -> bool {
    text.ends_with('.') && text.trim_end_matches('.').parse::<u32>().is_ok()
}

fn at_spaces(text: &str) -> Vec<&str> {
    text.split_whitespace().filter(|word| !word.chars().all(is_joint)).collect()
}

fn at_commas(text: &str) -> Vec<&str> {
    text.split([',', ';']).filter(|part| !part.is_empty()).collect()
}

/// What people put between moves, such as `-`, `_` or `→`.
fn is_joint(c: char) -> bool {
    !c.is_alphanumeric() && c != '.'
}

/// Parts `h8i9`, `h8-i9` and `1.h8`.
fn before_names(text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut follows_number = false;
    for (at, c) in text.char_indices() {
        if c.is_ascii_alphabetic() && follows_number {
            parts.push(text[start..at].trim_end_matches(is_joint));
            start = at;
        }
        if !is_joint(c) {
            follows_number = c.is_ascii_digit() || c == '.';
        }
    }
    parts.push(&text[start..]);
    parts
}

//! Showing a person the board, and asking them for a move.

use std::io;

use super::keyword::{self, Keyword};
use super::{Console, Error};
use crate::game::{Board, Cell, Game, Position, Ultimate, Variant};
use crate::plain::board;
use crate::sentences::{self, say};
use crate::words::{Input, LINE_LIMIT, NotAMove, parse_move};

pub enum Said<K> {
    Move(Cell),
    Keyword(K),
}

impl Console {
    pub(super) fn show_board(&mut self, game: &Game) -> io::Result<()> {
        let board = board::draw(game.position(), game.last_move(), self.look);
        self.say(format_args!("\n{board}\n"))
    }

    /// Asks until a line is a cell or a keyword. Any other gets its reason.
    pub(super) fn ask_for_move<K: Copy>(
        &mut self,
        who: &str,
        position: Board,
        keywords: &[Keyword<K>],
    ) -> Result<Said<K>, Error> {
        loop {
            let input = self.ask(&prompt(who, position))?;
            if let Some(said) = self.understand(input, position.variant(), keywords)? {
                return Ok(said);
            }
        }
    }

    /// If a line is no cell and no keyword, it says why.
    pub(super) fn understand<K: Copy>(
        &mut self,
        input: Input,
        variant: Variant,
        keywords: &[Keyword<K>],
    ) -> Result<Option<Said<K>>, Error> {
        let refusal = match input {
            Input::End => return Err(Error::InputEnded),
            Input::TooLong { .. } => say!("line-too-long", bytes = LINE_LIMIT),
            Input::NotUtf8(_) => say!("line-not-utf8"),
            Input::Text(text) => {
                if let Some(meaning) = keyword::parse(&text, keywords) {
                    return Ok(Some(Said::Keyword(meaning)));
                }
                match (
                    parse_move(&text, variant, self.look.numbering),
                    keyword::suggest(&text, keywords),
                ) {
                    (Ok(cell), _) => return Ok(Some(Said::Move(cell))),
                    (Err(NotAMove::Unknown(_)), Some(meant)) => say!("typed-misspelt", meant),
                    (Err(why), _) => sentences::not_a_move(&why),
                }
            }
        };
        self.say(refusal)?;
        Ok(None)
    }

    pub(super) fn help<K>(&mut self, variant: Variant, keywords: &[Keyword<K>]) -> io::Result<()> {
        self.say(sentences::rules(variant))?;
        self.say(say!("line-to-move", ways = sentences::ways_to_move(variant)))?;
        self.say(keyword::list(keywords))
    }
}

/// It says where the move may be.
pub fn prompt(who: &str, position: Board) -> String {
    let variant = position.variant();
    match position.forced_board() {
        None if variant.is_three_by_three() => say!("line-choose-number", who),
        Some(board) => {
            let [first, last] = [0, 8].map(|place| Ultimate::join(board, Cell::of_nine(place)));
            say!("line-choose-in-board", who, first, last, board = sentences::small_board(board))
        }
        None => say!("line-choose-cell", who, last = variant.last_cell()),
    }
}

//! Showing a person the board, and asking them for a move.

use std::io;

use super::keyword::{self, Keyword};
use super::{Console, Error};
use crate::coach;
use crate::game::{Board, Cell, Game, Position, Ultimate, Variant};
use crate::plain::board;
use crate::words::{Input, LINE_LIMIT, NOT_UTF8, NotAMove, examples, parse_move, phrase, sentence};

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
        let prompt = format!("{who}, choose a cell {}:", range(position));
        loop {
            let refusal = match self.ask(&prompt)? {
                Input::End => return Err(Error::InputEnded),
                Input::TooLong { .. } => {
                    format!("That line is too long: the limit is {LINE_LIMIT} bytes.")
                }
                Input::NotUtf8(_) => format!("That is not a move: {NOT_UTF8}."),
                Input::Text(text) => match self.understand(&text, position.variant(), keywords) {
                    Ok(said) => return Ok(said),
                    Err(refusal) => sentence(refusal),
                },
            };
            self.say(refusal)?;
        }
    }

    fn understand<K: Copy>(
        &self,
        text: &str,
        variant: Variant,
        keywords: &[Keyword<K>],
    ) -> Result<Said<K>, NotAMove> {
        if let Some(meaning) = keyword::parse(text, keywords) {
            return Ok(Said::Keyword(meaning));
        }
        let parsed = parse_move(text, variant, self.look.numbering);
        if let Err(NotAMove::Unknown(_)) = parsed
            && let Some(keyword) = keyword::suggest(text, keywords)
        {
            return Err(NotAMove::Misspelt(keyword.into()));
        }
        parsed.map(Said::Move)
    }

    pub(super) fn help<K>(&mut self, variant: Variant, keywords: &[Keyword<K>]) -> io::Result<()> {
        self.say(coach::rules(variant))?;
        self.say(format_args!("To move, type {}.", examples(variant)))?;
        self.say(keyword::list(keywords))
    }
}

/// Where a move may be, for the prompt.
fn range(position: Board) -> String {
    let variant = position.variant();
    match position.forced_board() {
        None if variant.is_three_by_three() => "(1-9)".to_owned(),
        Some(board) => {
            let [first, last] = [0, 8].map(|place| Ultimate::join(board, Cell::of_nine(place)));
            format!("in the {} board ({first}-{last})", phrase(board))
        }
        None => format!("(a1-{})", variant.last_cell()),
    }
}

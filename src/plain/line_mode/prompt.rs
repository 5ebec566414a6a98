//! Showing a person the board, and asking them for a move.

use std::io;

use super::keyword::{self, Keyword};
use super::{Console, Error};
use crate::game::{Board, Cell, Game, IllegalMove, Position, Ultimate, Variant};
use crate::plain::board;
use crate::sentences::{self, say, synonyms};
use crate::words::{Input, LINE_LIMIT, Meant, NotAMove};

pub enum Said<K> {
    Move(Cell),
    Keyword(K),
}

#[derive(Clone, Copy)]
enum Query {
    Board,
    Moves,
}

/// They work at any prompt.
const QUERIES: [Keyword<Query>; 2] = [
    Keyword {
        meaning: Query::Board,
        names: || synonyms!("keyword-board"),
        help: || say!("word-board"),
    },
    Keyword {
        meaning: Query::Moves,
        names: || synonyms!("keyword-moves"),
        help: || say!("word-moves"),
    },
];

impl Console {
    /// For a game that is new to the listener.
    pub(super) fn show_board(&mut self, game: &Game) -> io::Result<()> {
        self.pick = None;
        if self.look.describes {
            let words = self.narrator.start_on(game);
            return self.say(words);
        }
        let board = board::draw(game.position(), game.last_move(), self.look);
        self.say(format_args!("\n{board}\n"))
    }

    /// After a move, an undo or a redo.
    pub(super) fn show_change(&mut self, game: &Game) -> io::Result<()> {
        if !self.look.describes {
            return self.show_board(game);
        }
        self.pick = None;
        self.narrator.follow(game).map_or(Ok(()), |words| self.say(words))
    }

    /// It says where the move may be.
    pub(super) fn prompt(&self, who: &str, position: Board) -> String {
        let variant = position.variant();
        match self.board_in_hand(position) {
            Some(board) if self.look.describes => sentences::turn_in(position.turn(), board),
            None if self.look.describes => sentences::turn(position),
            Some(board) => {
                let [first, last] = [0, 8].map(|place| Ultimate::join(board, Cell::of_nine(place)));
                let board = sentences::small_board(board);
                say!("line-choose-in-board", who, first, last, board)
            }
            None if variant.is_three_by_three() => say!("line-choose-number", who),
            None => say!("line-choose-cell", who, last = variant.last_cell()),
        }
    }

    /// Asks until a line is a cell or a keyword. Any other gets its answer.
    pub(super) fn ask_for_move<K: Copy>(
        &mut self,
        who: &str,
        game: &Game,
        keywords: &[Keyword<K>],
    ) -> Result<Said<K>, Error> {
        loop {
            let input = self.ask(&self.prompt(who, game.position()))?;
            if let Some(said) = self.understand(input, game, keywords)? {
                return Ok(said);
            }
        }
    }

    /// If a line is no cell and none of these keywords, it is answered here.
    pub(super) fn understand<K: Copy>(
        &mut self,
        input: Input,
        game: &Game,
        keywords: &[Keyword<K>],
    ) -> Result<Option<Said<K>>, Error> {
        let answer = match input {
            Input::End => return Err(Error::InputEnded),
            Input::TooLong { .. } => say!("line-too-long", bytes = LINE_LIMIT),
            Input::NotUtf8(_) => say!("line-not-utf8"),
            Input::Text(line) => match keyword::parse(&line, &QUERIES) {
                Some(Query::Board) => sentences::whole_game(game),
                Some(Query::Moves) => {
                    sentences::free_cells(game.position(), self.board_in_hand(game.position()))
                }
                None => match self.read(&line, game.position(), keywords) {
                    Ok(said) => return Ok(said),
                    Err(refusal) => refusal,
                },
            },
        };
        self.say(answer)?;
        Ok(None)
    }

    /// It gives nothing if the line only picks a board, or takes that back.
    fn read<K: Copy>(
        &mut self,
        line: &str,
        position: Board,
        keywords: &[Keyword<K>],
    ) -> Result<Option<Said<K>>, String> {
        let is_undo = keyword::parse(line, &[Keyword::undo(())]).is_some();
        if is_undo && self.pick.take().is_some() {
            return Ok(None);
        }
        if let Some(meaning) = keyword::parse(line, keywords) {
            return Ok(Some(Said::Keyword(meaning)));
        }
        if position.variant().is_ultimate()
            && let Some(board) = sentences::board_meant(line)
        {
            return self.pick_board(board, position).map(|()| None);
        }
        match sentences::meant(line, position.variant(), self.look.numbering) {
            Ok(Meant::Cell(cell)) => Ok(Some(Said::Move(cell))),
            Ok(Meant::Place(place)) => match self.board_in_hand(position) {
                Some(board) => Ok(Some(Said::Move(Ultimate::join(board, place)))),
                None => self.pick_board(place, position).map(|()| None),
            },

            Err(why) => {
                let near = keyword::suggest(line, keywords).or(keyword::suggest(line, &QUERIES));
                Err(match (&why, near) {
                    (NotAMove::Unknown(_), Some(meant)) => say!("typed-misspelt", meant),
                    _ => sentences::not_a_move(&why),
                })
            }
        }
    }

    fn pick_board(&mut self, board: Cell, position: Board) -> Result<(), String> {
        match position.forced_board() {
            Some(forced) if forced == board => {}
            Some(_) => return Err(sentences::illegal_move(IllegalMove::WrongBoard)),
            None if (position.legal_moves() & Ultimate::cells_in(board)).is_empty() => {
                return Err(sentences::illegal_move(IllegalMove::ClosedBoard));
            }
            None => self.pick = Some(board),
        }
        Ok(())
    }

    /// The small board whose cells the numbers and the phrases name.
    fn board_in_hand(&self, position: Board) -> Option<Cell> {
        position.forced_board().or(self.pick)
    }

    pub(super) fn help<K>(&mut self, variant: Variant, keywords: &[Keyword<K>]) -> io::Result<()> {
        self.say(sentences::rules(variant))?;
        self.say(say!("line-to-move", ways = sentences::ways_to_move(variant)))?;
        let rows = QUERIES.iter().map(Keyword::row).chain(keywords.iter().map(Keyword::row));
        self.say(keyword::list(&Vec::from_iter(rows)))
    }
}

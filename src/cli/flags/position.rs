//! The two ways to give a position, which `analyze` and `tree` share.

use std::fmt;

use color_eyre::Result;

use crate::cli::output::usage;
use crate::game::{Board, Game, Variant};
use crate::sentences;
use crate::words::{BadMove, Slip, fit, parse_moves, parse_position};

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    /// The moves so far, such as b2 a1, 5 1, or 1. b2 a1 2. c3
    #[arg(value_name = "MOVE", allow_negative_numbers = true)]
    moves: Vec<String>,
    /// The position instead, as its rows from the top: XO./.X./...
    #[arg(long, value_name = "P", conflicts_with = "moves", allow_hyphen_values = true)]
    position: Option<String>,
}

impl Args {
    pub fn is_given(&self) -> bool {
        !self.moves.is_empty() || self.position.is_some()
    }

    /// The moves, as far as they are known, and the position.
    pub fn read(&self, variant: Variant) -> Result<(Game, Board)> {
        let game = parse_moves(&self.moves, variant, &sentences::vocabulary()).map_err(usage)?;
        let board = match &self.position {
            Some(text) => Board::Grid(
                parse_position(text, variant)
                    .map_err(|why| usage(format!("bad position: {why}")))?,
            ),
            None => game.position(),
        };
        Ok((game, board))
    }
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {}, {}: ", self.number, fit(&self.text, 30))?;
        match &self.slip {
            Slip::StartsInTheMiddle => f.write_str(
                "the list starts in the middle of a game; give its moves from the first",
            ),
            Slip::NotAMove(why) => f.write_str(&sentences::not_a_move(why)),
            Slip::Illegal(why) => write!(f, "{why}"),
        }
    }
}

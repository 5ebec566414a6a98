//! The CodinGame protocol, at the referee's end and at the bot's.

use std::fmt::Write as _;
use std::io::{self, BufRead, Write};
use std::time::Duration;

use super::coordinates::Coordinates;
use super::fault::{Fault, NoMove, check_legal};
use super::talk::{Talk, next_message};
use crate::engine::Notes;
use crate::game::{Cell, Cells, Dice, Game, IllegalMove, Position, Variant};
use crate::host::{NEVER, Turn, choose};
use crate::players::Computer;
use crate::words::fit;

// The referee's end.

/// One of a bot's replies, and the moves that were legal then.
pub(super) struct Attempt {
    pub written: Coordinates,
    pub legal: Cells,
}

/// What a bot reads on its turn.
pub(super) fn request(game: &Game, offered: Cells) -> String {
    let mut text = format!("{}\n{}\n", Coordinates::of_last_move(game), offered.len());
    for cell in offered {
        let _ = writeln!(text, "{}", Coordinates::from(cell));
    }
    text
}

/// Asks for a move, and adds the reply to `attempts`.
pub(super) fn ask(
    talk: &mut Talk,
    turn: &Turn,
    limit: Duration,
    attempts: &mut Vec<Attempt>,
) -> Result<Cell, NoMove> {
    let board = turn.game.position();
    let legal = board.legal_moves();
    let offered = match turn.opening {
        Some(cell) => Cells::default().with(cell),
        None => legal,
    };
    let reply = talk.ask(request(turn.game, offered), limit, "move", &|_| true)?;
    let Some(written) = Coordinates::parse(&reply) else {
        return Err(Fault::Unreadable(reply).into());
    };
    attempts.push(Attempt { written, legal });
    match written.cell() {
        Some(cell) => Ok(check_legal(board, cell, reply)?),
        None => Err(Fault::Illegal { reply, why: IllegalMove::OffBoard }.into()),
    }
}

// The bot's end.

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error("\"{}\" is not a row and a column", fit(.0, 40))]
    NotCoordinates(String),
    #[error("\"{}\" is not a count of moves", fit(.0, 40))]
    NotACount(String),
    #[error("\"{}\"{} is no legal move of {}; is --variant right?", .0, Coordinates::name_in(&.0.to_string(), *.1), .1)]
    Illegal(Coordinates, Variant),
    #[error("no move was offered")]
    NoneOffered,
    #[error("can't talk with the referee")]
    Io(#[from] io::Error),
}

/// Plays for another referee, until its input ends.
pub fn serve(
    computer: &Computer,
    variant: Variant,
    dice: Dice,
    mut input: impl BufRead,
    mut output: impl Write,
) -> Result<(), ServeError> {
    let mut game = Game::new(variant);
    let notes = &mut Notes::default();
    while let Some(message) = next_message(&mut input)? {
        let last = coordinates_in(message)?;
        if last == Coordinates::NONE {
            game = Game::new(variant);
        } else {
            play(&mut game, last)?;
        }
        let Some(offered) = read_offer(&mut input, &game)? else { break };
        let mut cell = offered.iter().next().ok_or(ServeError::NoneOffered)?;
        // A short list is an opening, which is to be followed.
        if offered.len() > 1
            && let Some(own) =
                choose(computer, game.position(), notes, &mut dice.for_next_move(&game), NEVER)
            && offered.contains(own)
        {
            cell = own;
        }
        play(&mut game, cell.into())?;
        writeln!(output, "{}", Coordinates::from(cell))?;
    }
    Ok(())
}

/// A count and that many moves, unless the input ends first.
fn read_offer(input: &mut impl BufRead, game: &Game) -> Result<Option<Cells>, ServeError> {
    let Some(message) = next_message(input)? else { return Ok(None) };
    let Ok(count) = message.trim().parse::<u8>() else {
        return Err(ServeError::NotACount(message));
    };
    let legal = game.position().legal_moves();
    let mut offered = Cells::default();
    for _ in 0..count {
        let Some(message) = next_message(input)? else { return Ok(None) };
        let listed = coordinates_in(message)?;
        match listed.cell() {
            Some(cell) if legal.contains(cell) => offered.insert(cell),
            _ => return Err(ServeError::Illegal(listed, game.variant())),
        }
    }
    Ok(Some(offered))
}

fn coordinates_in(message: String) -> Result<Coordinates, ServeError> {
    Coordinates::parse(&message).ok_or(ServeError::NotCoordinates(message))
}

fn play(game: &mut Game, written: Coordinates) -> Result<(), ServeError> {
    if let Some(cell) = written.cell()
        && game.play(cell).is_ok()
    {
        return Ok(());
    }
    Err(ServeError::Illegal(written, game.variant()))
}

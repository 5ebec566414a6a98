//! What a bot can do wrong.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use super::allowance::Excess;
use crate::game::{Board, Cell, IllegalMove, Position};

#[derive(Debug)]
pub enum NoMove {
    Fault(Fault),
    Cancelled,
}

impl From<Fault> for NoMove {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

#[derive(Debug)]
pub enum Fault {
    CannotStart(io::Error),
    Ended(Option<ExitStatus>),
    Late {
        limit: Duration,
        what: &'static str,
        afterwards: Afterwards,
    },
    NotReading,
    TooLong,
    Excess(Excess),
    Unreadable(String),
    Illegal {
        reply: String,
        why: IllegalMove,
    },
    /// While it was led through the moves of a saved game.
    Strayed {
        given: Cell,
        played: Cell,
    },
}

/// What came after a bot's time was up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Afterwards {
    /// With the time that it took in all.
    Answered(Duration),
    /// It was still at work when nobody waited any longer.
    Busy(Duration),
    /// It answered only once its input was closed.
    Flushed,
    Nothing,
}

/// The cell that a reply names, if it may be played.
pub fn check_legal(board: Board, cell: Cell, reply: String) -> Result<Cell, Fault> {
    match board.play(cell) {
        Ok(_) => Ok(cell),
        Err(why) => Err(Fault::Illegal { reply, why }),
    }
}

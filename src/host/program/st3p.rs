//! st3p, the simple tic-tac-toe protocol, at the referee's end and at the engine's.

use std::io::{self, BufRead, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::fault::{Fault, NoMove, check_legal};
use super::talk::{Talk, next_message};
use crate::engine::{Level, Notes};
use crate::game::{Board, ByMark, Cell, Cells, Dice, Grid, Mark, Position, Variant};
use crate::host::platform::complain;
use crate::host::{self, Cancelled};
use crate::players::{Computer, Player};
use crate::words::{decoded, expand_runs, fit};

const EMPTY: char = '_';
const UNPLAYABLE: char = '.';
const SYMBOLS: ByMark<char> = ByMark::new('x', 'o');

fn greeting(version: u8) -> String {
    format!("st3p version {version}")
}

/// A message's words, in lower case and one space apart.
pub(super) fn tidy(message: &str) -> String {
    Vec::from_iter(message.split_whitespace()).join(" ").to_lowercase()
}

// The referee's end.

/// Some engines know only version 1, so that is used wherever it can say the rules.
fn version_for(variant: Variant) -> u8 {
    let side = variant.rows();
    if variant.columns() == side && variant.line_length() == side { 1 } else { 2 }
}

pub(super) fn greet(talk: &mut Talk, variant: Variant, limit: Duration) -> Result<(), NoMove> {
    let greeting = greeting(version_for(variant));
    let is_reply = |message: &str| tidy(message) == format!("{greeting} ok");
    talk.ask(format!("{greeting}\n"), limit, "answer to the st3p greeting", &is_reply)?;
    Ok(())
}

pub(super) fn ask(talk: &mut Talk, board: Board, limit: Duration) -> Result<Cell, NoMove> {
    let is_reply = |message: &str| tidy(message).split(' ').next() == Some("best");
    let reply = talk.ask(request(board, limit), limit, "move", &is_reply)?;
    match tidy(&reply).split(' ').nth(1).map(str::parse) {
        Some(Ok(cell)) => Ok(check_legal(board, cell, reply)?),
        _ => Err(Fault::Unreadable(reply).into()),
    }
}

/// The request for a move. Boards are square, so others are padded with unplayable cells.
pub(super) fn request(board: Board, time: Duration) -> String {
    let variant = board.variant();
    let side = variant.columns().max(variant.rows());
    let symbol = |cell| match board.mark_at(cell) {
        Some(mark) => SYMBOLS[mark],
        None if variant.contains(cell) => EMPTY,
        None => UNPLAYABLE,
    };
    let mut rows = Vec::new();
    for row in 0..side {
        let symbols = Vec::from_iter((0..side).map(|column| symbol(Cell::at(column, row))));
        rows.push(with_counts(&symbols));
    }
    let turn = SYMBOLS[board.turn()];
    let mut text = format!("move {} {turn} time ms:{}", rows.join("/"), time.as_millis());
    if version_for(variant) == 2 {
        text += &format!(" win-length {}", variant.line_length());
    }
    text + "\n"
}

/// `__x` as `2_x`.
fn with_counts(symbols: &[char]) -> String {
    let mut text = String::new();
    for run in symbols.chunk_by(PartialEq::eq) {
        if run.len() > 1 {
            text += &run.len().to_string();
        }
        text.push(run[0]);
    }
    text
}

// The engine's end.

/// The messages that are read ahead during a search.
const MOST_WAITING: usize = 16;
/// A script may send `quit` straight after its request, and still wants a sensible move.
const SHORTEST_SEARCH: Duration = Duration::from_millis(100);

/// Plays for another referee, until it says `quit` or its input ends.
pub fn serve(
    player: &Player,
    computer: &Computer,
    dice: Dice,
    input: impl BufRead + Send + 'static,
    mut output: impl Write,
) -> io::Result<()> {
    let (sender, messages) = mpsc::sync_channel(MOST_WAITING);
    let has_quit = Arc::new(AtomicBool::new(false));
    let for_listener = Arc::clone(&has_quit);
    thread::Builder::new().spawn(move || {
        if let Err(error) = listen(input, &sender, &for_listener) {
            let _ = sender.send(Err(error));
        }
    })?;
    let notes = &mut Notes::default();
    for message in messages {
        let message = message?;
        let asked = Instant::now();
        let cancelled = || has_quit.load(Ordering::Relaxed) && asked.elapsed() > SHORTEST_SEARCH;
        let (verb, rest) = message.split_once(' ').unwrap_or((&message, ""));
        match verb {
            "st3p" if message == greeting(1) || message == greeting(2) => {
                writeln!(output, "{message} ok")?;
            }
            "identify" => {
                writeln!(output, "identify name tictactoe {player}")?;
                writeln!(output, "identify author The tictactoe developers")?;
                writeln!(output, "identify version {}", env!("CARGO_PKG_VERSION"))?;
                writeln!(output, "identify url about:blank\nidentify ok")?;
            }
            "move" => match choose(rest, player, computer, notes, dice, &cancelled) {
                Some(cell) => writeln!(output, "best {cell}")?,
                None => complain(format_args!("can't move in \"{}\"", fit(rest, 60))),
            },
            _ => {}
        }
    }
    Ok(())
}

/// Passes on each tidy message until `quit`, which is heard even during a search.
fn listen(
    input: impl BufRead,
    sender: &SyncSender<io::Result<String>>,
    has_quit: &AtomicBool,
) -> io::Result<()> {
    let mut input = decoded(input)?;
    while let Some(message) = next_message(&mut input)? {
        let message = tidy(&message);
        if message.split(' ').next() == Some("quit") {
            has_quit.store(true, Ordering::Relaxed);
            break;
        }
        if sender.send(Ok(message)).is_err() {
            break;
        }
    }
    Ok(())
}

fn choose(
    request: &str,
    player: &Player,
    computer: &Computer,
    notes: &mut Notes,
    dice: Dice,
    cancelled: Cancelled,
) -> Option<String> {
    let request = MoveRequest::parse(request)?;
    let Some(board) = request.board().filter(|board| player.check(board.variant()).is_ok()) else {
        complain("this is no position of a game that this player knows, so it takes any cell");
        return request.any_move();
    };
    let computer = match (computer, request.time) {
        // The rest of the time is for the answer to travel.
        (Computer::Level(Level::Best(own)), Some(given)) => {
            &Computer::Level(Level::Best((*own).min(given / 5 * 4)))
        }
        _ => computer,
    };
    let plies = board.cells_of(Mark::X).len() + board.cells_of(Mark::O).len();
    let cell =
        host::choose(computer, board, notes, &mut dice.seed.rng(dice.game, plies), cancelled)?;
    Some(cell.to_string())
}

/// A request for a move, as an engine reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct MoveRequest {
    rows: Vec<Vec<char>>,
    /// The symbol of the side to move.
    turn: char,
    line_length: usize,
    /// How long this move may take.
    pub time: Option<Duration>,
}

impl MoveRequest {
    /// Reads the tidy words after `move`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let rows: Vec<_> = words.next()?.split('/').map(expand_runs).collect::<Option<_>>()?;
        let turn = words.next()?.parse().ok()?;
        let is_known = |&symbol: &char| is_mark(symbol) || symbol == EMPTY || symbol == UNPLAYABLE;
        if !is_mark(turn) || !rows.iter().flatten().all(is_known) {
            return None;
        }
        let mut request = Self { line_length: rows.len(), rows, turn, time: None };
        // Each word is tried with the next, since an unknown one may have no value.
        for (option, value) in words.clone().zip(words.skip(1)) {
            let time = || value.strip_prefix("ms:")?.parse().ok().map(Duration::from_millis);
            match option {
                "time" => request.time = Some(time()?),
                // Enough for a long game, however it goes.
                "time-remaining" => request.time = request.time.or(Some(time()? / 20)),
                "win-length" => request.line_length = value.parse().ok()?,
                _ => {}
            }
        }
        Some(request)
    }

    /// The position, if it is one of ours and is not over. Whoever moved first counts as X.
    pub fn board(&self) -> Option<Board> {
        let rows = self.rows_without_padding();
        let columns = rows.first()?.len();
        if rows.iter().any(|row| row.len() != columns || row.contains(&UNPLAYABLE)) {
            return None;
        }
        let small = |number: usize| u8::try_from(number).ok();
        let variant = Variant::new(small(columns)?, small(rows.len())?, small(self.line_length)?)?;
        let symbols = rows.concat();
        let mover = Mark::after(symbols.iter().filter(|&&symbol| is_mark(symbol)).count());
        let mut marks = ByMark::<Cells>::default();
        for (cell, symbol) in variant.cells().iter().zip(symbols) {
            if symbol == self.turn {
                marks[mover].insert(cell);
            } else if is_mark(symbol) {
                marks[mover.opponent()].insert(cell);
            }
        }
        let grid = Grid::from_marks(variant, marks).ok()?;
        if grid.outcome().is_none() { Some(Board::Grid(grid)) } else { None }
    }

    fn rows_without_padding(&self) -> Vec<Vec<char>> {
        let mut rows = self.rows.clone();
        for row in &mut rows {
            while row.last() == Some(&UNPLAYABLE) {
                row.pop();
            }
        }
        while rows.last().is_some_and(Vec::is_empty) {
            rows.pop();
        }
        rows
    }

    /// The name of some empty cell, for a position that is none of ours.
    pub fn any_move(&self) -> Option<String> {
        for (number, row) in (1..).zip(&self.rows) {
            for (letter, &symbol) in ('a'..='z').zip(row) {
                if symbol == EMPTY {
                    return Some(format!("{letter}{number}"));
                }
            }
        }
        None
    }
}

fn is_mark(symbol: char) -> bool {
    symbol == SYMBOLS[Mark::X] || symbol == SYMBOLS[Mark::O]
}

//! Line mode: one game, over any reader and writer. It only ever appends lines.

mod board;
mod console;

use std::io::{self, BufRead, Write};

pub use console::Console;

use crate::game::{Mark, Outcome, Position};
use crate::notation::{half_width, parse_move};
use crate::series::Series;
use crate::text::{LINE_LIMIT, Line, sentence};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the input ended before the game did")]
    InputEnded,
    #[error("can't go on with the game")]
    Io(#[from] io::Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Undo,
    Redo,
    Restart,
    Help,
    Quit,
}

const COMMANDS: [(Command, &[&str], &str); 5] = [
    (Command::Undo, &["undo", "u"], "take back a move"),
    (Command::Redo, &["redo", "y"], "play it again"),
    (Command::Restart, &["restart"], "start this game again"),
    (Command::Help, &["help", "?"], "show this"),
    (Command::Quit, &["quit", "q", "exit"], "stop playing"),
];

impl Command {
    fn parse(line: &str) -> Option<Self> {
        let line = line.chars().map(half_width).collect::<String>().to_lowercase();
        let word = line.trim().trim_end_matches(['.', '!']);
        COMMANDS.iter().find(|(_, names, _)| names.contains(&word)).map(|entry| entry.0)
    }
}

/// Plays until the game ends, or someone quits.
pub fn play(series: Series, console: Console<impl BufRead, impl Write>) -> Result<(), Error> {
    Sitting { series, console }.play()
}

struct Sitting<R, W> {
    series: Series,
    console: Console<R, W>,
}

impl<R: BufRead, W: Write> Sitting<R, W> {
    fn play(&mut self) -> Result<(), Error> {
        self.greet()?;
        loop {
            let position = self.series.game().position();
            if let Some(outcome) = position.outcome() {
                return Ok(self.announce(outcome)?);
            }
            let prompt = format!("{}, choose a cell (1-9):", self.who(position.turn()));
            match self.console.ask(&prompt)? {
                Line::End => return Err(Error::InputEnded),
                Line::TooLong { .. } => self
                    .console
                    .say(format_args!("That line is too long: the limit is {LINE_LIMIT} bytes."))?,
                Line::Text(line) => match Command::parse(&line) {
                    Some(Command::Quit) => return Ok(self.console.say("Goodbye!")?),
                    Some(command) => self.obey(command)?,
                    None => self.try_move(&line)?,
                },
            }
        }
    }

    fn greet(&mut self) -> io::Result<()> {
        let [x, o] = Mark::BOTH.map(|mark| self.who(mark));
        self.console.say("Welcome to tic-tac-toe! Three in a row wins.")?;
        self.console.say(format_args!("{x} plays {o}. X goes first."))?;
        self.console.say("Type a cell's number, or words such as \"upper right\", or \"help\".")?;
        self.show_board()
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Undo if !self.series.undo() => self.console.say("There is no move to undo."),
            Command::Redo if !self.series.redo() => self.console.say("There is no move to redo."),
            Command::Help => self.help(),
            Command::Restart => {
                self.series.restart();
                self.console.say("New game.")?;
                self.show_board()
            }
            _ => self.show_board(),
        }
    }

    fn help(&mut self) -> io::Result<()> {
        self.console.say("Take turns to mark an empty cell. Three in a row wins.")?;
        self.console.say(
            "A move is a number (3), a cell (c1), row and column (1,3) or words (upper right).",
        )?;
        COMMANDS.iter().try_for_each(|(_, names, help)| {
            self.console.say(format_args!("  {:8} {help}", names[0]))
        })
    }

    fn try_move(&mut self, line: &str) -> io::Result<()> {
        let variant = self.series.game().variant();
        let played = parse_move(line, variant, self.console.look.numbering)
            .map_err(sentence)
            .and_then(|cell| self.series.play(cell).map_err(sentence));
        match played {
            Ok(()) => self.show_board(),
            Err(refusal) => self.console.say(refusal),
        }
    }

    fn announce(&mut self, outcome: Outcome) -> io::Result<()> {
        match outcome {
            Outcome::Win(mark) => {
                let name = &self.series.seat(mark).name;
                self.console.say(format_args!("{mark} wins! Congratulations, {name}!"))
            }
            Outcome::Draw => self.console.say("Draw! Well played, both of you."),
        }
    }

    fn show_board(&mut self) -> io::Result<()> {
        let board = board::draw(self.series.game().position(), self.console.look);
        self.console.say(format_args!("\n{board}\n"))
    }

    fn who(&self, mark: Mark) -> String {
        format!("{} ({})", self.series.seat(mark).name, self.console.look.paint(mark))
    }
}

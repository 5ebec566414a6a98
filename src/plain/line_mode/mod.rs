//! Line mode: one game or match. It only ever appends lines.

mod console;
mod keyword;

use std::io;
use std::ops::ControlFlow;

pub use console::Console;

use super::board;
use crate::coach::{self, Tip};
use crate::engine;
use crate::game::{Board, Cell, Mark, Outcome, Position, Ultimate};
use crate::platform::complain;
use crate::players::{Answer, NEVER, within};
use crate::record::Shortage;
use crate::sitting::{Agents, Command, Event, Question, Saver, Series, Sitting};
use crate::store::Store;
use crate::words::{
    Input, LINE_LIMIT, NOT_UTF8, NotAMove, count, describe, examples, parse_move, phrase, sentence,
};
use keyword::Keyword;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the input ended before the game did")]
    InputEnded,
    #[error(transparent)]
    Shortage(#[from] Shortage),
    #[error("can't go on with the game")]
    Io(#[from] io::Error),
}

pub struct LineMode<'a> {
    pub sitting: Sitting,
    pub agents: Agents,
    pub saver: &'a Saver,
    pub store: &'a Store,
    pub console: Console,
}

impl LineMode<'_> {
    /// Plays until the game or match ends, or someone quits.
    pub fn play(mut self) -> Result<(), Error> {
        self.greet()?;
        while self.step()?.is_continue() {}
        Ok(())
    }

    fn series(&self) -> &Series {
        self.sitting.series()
    }

    fn position(&self) -> Board {
        self.series().game().position()
    }

    fn greet(&mut self) -> io::Result<()> {
        let [x, o] = Mark::BOTH.map(|mark| self.who(mark));
        let variant = self.position().variant();
        self.console.say("Welcome to tic-tac-toe!")?;
        self.console.say(coach::rules(variant))?;
        self.console.say(format_args!("{x} plays {o}. X goes first."))?;
        if self.series().has_person() {
            self.console.say(format_args!("Type {}; or \"help\".", examples(variant)))?;
        }
        if self.series().games_scored() > 0 {
            self.show_score()?;
        }
        self.open_game()
    }

    fn step(&mut self) -> Result<ControlFlow<()>, Error> {
        if let Some(outcome) = self.series().outcome() {
            self.agents.dismiss();
            return Ok(self.close_game(outcome)?);
        }
        if let Some(question) = self.sitting.question() {
            self.ask_computer(question)?;
            return Ok(ControlFlow::Continue(()));
        }
        let position = self.position();
        let prompt = format!("{}, choose a cell {}:", self.who(position.turn()), range(position));
        match self.console.ask(&prompt)? {
            Input::End => return Err(Error::InputEnded),
            Input::TooLong { .. } => {
                self.console
                    .say(format_args!("That line is too long: the limit is {LINE_LIMIT} bytes."))?;
            }
            Input::NotUtf8(_) => {
                self.console.say(format_args!("That is not a move: {NOT_UTF8}."))?
            }
            Input::Text(text) => match Keyword::parse(&text) {
                Some(keyword) => return Ok(self.obey(keyword)?),
                None => self.read_move(&text)?,
            },
        }
        Ok(ControlFlow::Continue(()))
    }

    fn ask_computer(&mut self, question: Question) -> Result<(), Error> {
        let position = self.position();
        let mover = self.who(position.turn());
        let answer = self.agents.answer(&question, NEVER);
        match &answer {
            Answer::Move(cell) => {
                let place = describe(*cell, position.variant());
                self.console.say(format_args!("{mover} plays {place}."))?;
            }
            Answer::Forfeit(forfeit) if forfeit.is_shortage() => {
                return Err(Shortage(forfeit.clone()).into());
            }
            Answer::Forfeit(forfeit) => {
                let why = forfeit.diagnosis().join(" ");
                self.console.say(format_args!("{mover} forfeits. {why}"))?;
            }
            Answer::Cancelled => {}
        }
        Ok(self.apply(Command::Answer(Box::new(question), answer))?)
    }

    fn obey(&mut self, keyword: Keyword) -> io::Result<ControlFlow<()>> {
        let position = self.position();
        match keyword {
            Keyword::Undo => self.apply(Command::Undo)?,
            Keyword::Redo => self.apply(Command::Redo)?,
            Keyword::Tip => {
                let analysis =
                    within(coach::THINKING_TIME, NEVER, |budget| engine::analyze(position, budget));
                if let Some(tip) = Tip::new(position, &analysis) {
                    self.console.say(tip)?;
                }
            }
            Keyword::Restart => {
                self.console.say("New game.")?;
                self.apply(Command::Restart)?;
            }
            Keyword::Help => {
                self.console.say(coach::rules(position.variant()))?;
                self.console
                    .say(format_args!("To move, type {}.", examples(position.variant())))?;
                self.console.say(Keyword::help())?;
            }
            Keyword::Quit => return self.console.say("Goodbye!").map(ControlFlow::Break),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn read_move(&mut self, text: &str) -> io::Result<()> {
        let refusal = match parse_move(text, self.position().variant(), self.console.look.numbering)
        {
            Ok(cell) => return self.apply(Command::Play(cell)),
            Err(refusal) => refusal,
        };
        if let NotAMove::Unknown(_) = refusal
            && let Some(keyword) = Keyword::suggest(text)
        {
            return self.console.say(sentence(NotAMove::Misspelt(keyword.into())));
        }
        self.console.say(sentence(refusal))
    }

    /// Every event is handled, so that a move is saved even if the output has closed.
    fn apply(&mut self, command: Command) -> io::Result<()> {
        let mut shown = Ok(());
        for event in self.sitting.apply(command) {
            shown = shown.and(self.handle(event));
        }
        shown
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Moved | Event::Stepped => self.show_board(),
            Event::Renamed => Ok(()),
            Event::Started => self.open_game(),
            Event::Refused(refusal) => self.console.say(refusal),
            Event::Save(job) => {
                let learned = self.saver.run(&job);
                for warning in self.store.take_warnings() {
                    complain(warning);
                }
                for change in learned {
                    self.console.say(change)?;
                }
                Ok(())
            }
        }
    }

    fn open_game(&mut self) -> io::Result<()> {
        if let Some(round) = self.series().round_announcement() {
            self.console.say(round)?;
        }
        self.show_board()
    }

    fn close_game(&mut self, outcome: Outcome) -> io::Result<ControlFlow<()>> {
        let series = self.series();
        let remark = match outcome {
            Outcome::Win(mark) if series.computer_beat_person() => {
                format!("Good try, {}!", series.seat(mark.opponent()).name())
            }
            Outcome::Win(mark) => format!("Congratulations, {}!", series.seat(mark).name()),
            Outcome::Draw => "Well played, both of you.".to_owned(),
        };
        self.console.announce(outcome, &remark)?;
        if !self.series().is_match() {
            return Ok(ControlFlow::Break(()));
        }
        self.show_score()?;
        if let Some(result) = self.series().match_result() {
            return self.console.say(result).map(ControlFlow::Break);
        }
        self.console.say("")?;
        self.apply(Command::Restart).map(ControlFlow::Continue)
    }

    fn show_score(&mut self) -> io::Result<()> {
        let series = self.series();
        let [x, o] = Mark::BOTH.map(|mark| series.seat(mark));
        let draws = count(series.draws().into(), "draw");
        let score =
            format!("Score. {}: {}, {}: {}, {draws}.", x.name(), x.wins(), o.name(), o.wins());
        self.console.say(score)
    }

    fn show_board(&mut self) -> io::Result<()> {
        let game = self.series().game();
        let board = board::draw(game.position(), game.last_move(), self.console.look);
        self.console.say(format_args!("\n{board}\n"))
    }

    fn who(&self, mark: Mark) -> String {
        format!("{} ({})", self.series().seat(mark).name(), board::paint(mark, self.console.look))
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

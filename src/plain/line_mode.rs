//! Input mode: one game or match, over any reader and writer. It only ever appends lines.

use std::io::{self, BufRead, Write};
use std::ops::ControlFlow;

use super::command::Command;
use super::{Console, board};
use crate::coach::{self, Tip};
use crate::game::{Board, Cell, IllegalMove, Mark, Outcome, Position, Ultimate};
use crate::platform::complain;
use crate::sitting::{Agents, Progress, Series};
use crate::store::Store;
use crate::words::{
    Input, LINE_LIMIT, NotAMove, count, describe, examples, parse_move, phrase, sentence,
};
use crate::{engine, players};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the input ended before the game did")]
    InputEnded,
    #[error("can't go on with the game")]
    Io(#[from] io::Error),
}

/// Plays until the game or match ends, or someone quits.
pub fn play(
    series: Series,
    store: Store,
    console: Console<impl BufRead, impl Write>,
) -> Result<(), Error> {
    let mut sitting = Sitting { series, agents: Agents::new(store.clone()), store, console };
    sitting.greet()?;
    while sitting.step()?.is_continue() {}
    Ok(())
}

struct Sitting<R, W> {
    series: Series,
    agents: Agents,
    store: Store,
    console: Console<R, W>,
}

impl<R: BufRead, W: Write> Sitting<R, W> {
    fn greet(&mut self) -> io::Result<()> {
        let [x, o] = Mark::BOTH.map(|mark| self.who(mark));
        let variant = self.series.game.variant();
        self.console.say("Welcome to tic-tac-toe!")?;
        self.console.say(coach::rules(variant))?;
        self.console.say(format_args!("{x} plays {o}. X goes first."))?;
        if Mark::BOTH.iter().any(|&mark| self.series.seats[mark].player.is_person()) {
            self.console.say(format_args!("Type {}; or \"help\".", examples(variant)))?;
        }
        if self.series.games_scored() > 0 {
            self.show_score()?;
        }
        self.open_game()
    }

    fn open_game(&mut self) -> io::Result<()> {
        if let Some(round) = self.series.round_announcement() {
            self.console.say(round)?;
        }
        self.show_board()
    }

    fn step(&mut self) -> Result<ControlFlow<()>, Error> {
        let position = self.series.game.position();
        if let Some(outcome) = self.series.outcome() {
            self.agents.clear();
            return Ok(self.close_game(outcome)?);
        }
        let (mover, player) =
            (self.who(position.turn()), &self.series.seats[position.turn()].player);
        if !player.is_person() {
            let answer =
                self.agents.choose(player, &self.series.game, self.series.dice(), &|| false);
            self.console.say(match &answer {
                Ok(cell) => format!("{mover} plays {}.", describe(*cell, position.variant())),
                Err(forfeit) => format!("{mover} forfeits. {}", forfeit.diagnosis().join(" ")),
            })?;
            let played = self.series.take_answer(answer);
            return Ok(self.report_move(played).map(ControlFlow::Continue)?);
        }
        match self.console.ask(&format!("{mover}, choose a cell {}:", range(position)))? {
            Input::End => return Err(Error::InputEnded),
            Input::TooLong { .. } => {
                self.console
                    .say(format_args!("That line is too long: the limit is {LINE_LIMIT} bytes."))?;
            }
            Input::Text(line) => match Command::parse(&line) {
                Some(command) => return Ok(self.obey(command)?),
                None => self.read_move(&line)?,
            },
        }
        Ok(ControlFlow::Continue(()))
    }

    fn obey(&mut self, command: Command) -> io::Result<ControlFlow<()>> {
        let position = self.series.game.position();
        match command {
            Command::Undo | Command::Redo => {
                let step = if command == Command::Undo { Series::undo } else { Series::redo };
                match step(&mut self.series) {
                    Ok(()) => self.show_and_keep(Progress::Moved)?,
                    Err(refusal) => self.console.say(refusal)?,
                }
            }
            Command::Tip => {
                let analysis = players::within(coach::THINKING_TIME, &|| false, |budget| {
                    engine::analyze(position, budget)
                });
                Tip::new(position, &analysis).map_or(Ok(()), |tip| self.console.say(tip))?;
            }
            Command::Restart => {
                self.series.restart();
                self.console.say("New game.")?;
                self.open_game()?;
            }
            Command::Help => {
                self.console.say(coach::rules(position.variant()))?;
                self.console
                    .say(format_args!("To move, type {}.", examples(position.variant())))?;
                self.console.say(Command::help())?;
            }
            Command::Quit => return self.console.say("Goodbye!").map(ControlFlow::Break),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn read_move(&mut self, line: &str) -> io::Result<()> {
        match parse_move(line, self.series.game.variant(), self.console.look.numbering) {
            Ok(cell) => {
                let played = self.series.play(cell);
                self.report_move(played)
            }
            Err(refusal) => {
                let command =
                    Command::suggest(line).filter(|_| matches!(refusal, NotAMove::Unknown(_)));
                self.console
                    .say(sentence(command.map_or(refusal, |it| NotAMove::Misspelt(it.into()))))
            }
        }
    }

    fn report_move(&mut self, played: Result<Progress, IllegalMove>) -> io::Result<()> {
        match played {
            Ok(progress) => self.show_and_keep(progress),
            Err(refusal) => self.console.say(sentence(refusal)),
        }
    }

    fn show_and_keep(&mut self, progress: Progress) -> io::Result<()> {
        let shown = self.show_board();
        let kept = self.store.keep(&self.series, progress);
        kept.warning.into_iter().for_each(complain);
        shown.and_then(|()| kept.learned.iter().try_for_each(|change| self.console.say(change)))
    }

    fn close_game(&mut self, outcome: Outcome) -> io::Result<ControlFlow<()>> {
        self.console.say(match outcome {
            Outcome::Win(mark) if self.series.computer_beat_person() => {
                format!("{mark} wins! Good try, {}!", self.series.seats[mark.opponent()].name)
            }
            Outcome::Win(mark) => {
                format!("{mark} wins! Congratulations, {}!", self.series.seats[mark].name)
            }
            Outcome::Draw => "Draw! Well played, both of you.".to_owned(),
        })?;
        if self.series.best_of.is_none() {
            return Ok(ControlFlow::Break(()));
        }
        self.show_score()?;
        if let Some(result) = self.series.match_result() {
            return self.console.say(result).map(ControlFlow::Break);
        }
        self.series.restart();
        self.console.say("")?;
        self.open_game().map(ControlFlow::Continue)
    }

    fn show_score(&mut self) -> io::Result<()> {
        let [x, o] = Mark::BOTH
            .map(|mark| &self.series.seats[mark])
            .map(|it| format!("{}: {}", it.name, it.wins));
        self.console
            .say(format_args!("Score. {x}, {o}, {}.", count(self.series.draws.into(), "draw")))
    }

    fn show_board(&mut self) -> io::Result<()> {
        let game = &self.series.game;
        let board = board::draw(game.position(), game.last_move(), self.console.look);
        self.console.say(format_args!("\n{board}\n"))
    }

    fn who(&self, mark: Mark) -> String {
        format!("{} ({})", self.series.seats[mark].name, self.console.look.paint(mark))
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

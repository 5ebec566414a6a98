//! Puzzles, line by line.

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};

use super::keyword::Keyword;
use super::prompt::Said;
use super::{Console, Error};
use crate::coach::puzzle::{Attempt, Hint, Stage};
use crate::engine::Budget;
use crate::game::{Cell, Mark, Position};
use crate::host::Saver;
use crate::plain::board;
use crate::sentences::{self, say, synonyms};
use crate::sitting::{Advance, PUZZLES_A_STEP, Phase, PuzzleRun, PuzzleWish};

#[derive(Clone, Copy)]
enum PuzzleWord {
    Hint,
    Show,
    Restart,
    Skip,
    Help,
    Quit,
}

const KEYWORDS: [Keyword<PuzzleWord>; 6] = [
    Keyword {
        meaning: PuzzleWord::Hint,
        names: || synonyms!("keyword-hint"),
        help: || say!("word-hint"),
    },
    Keyword {
        meaning: PuzzleWord::Show,
        names: || synonyms!("keyword-show"),
        help: || say!("word-show"),
    },
    Keyword {
        meaning: PuzzleWord::Restart,
        names: || synonyms!("keyword-restart"),
        help: || say!("word-restart-puzzle"),
    },
    Keyword {
        meaning: PuzzleWord::Skip,
        names: || synonyms!("keyword-skip"),
        help: || say!("word-skip"),
    },
    Keyword::help(PuzzleWord::Help),
    Keyword::quit(PuzzleWord::Quit),
];

pub struct LinePuzzles<'a> {
    run: PuzzleRun,
    saver: &'a Saver,
    console: Console,
    solved: u64,
}

impl<'a> LinePuzzles<'a> {
    pub fn new(wish: PuzzleWish, saver: &'a Saver, console: Console) -> Self {
        Self { run: PuzzleRun::new(wish, &saver.progress.load()), saver, console, solved: 0 }
    }

    /// Asks so many puzzles, unless someone quits or there are none.
    pub fn ask(mut self, puzzles: usize) -> Result<(), Error> {
        self.saver.store.print_warnings();
        self.console.say(say!("line-welcome-to-the-puzzles"))?;
        for number in 1..=puzzles {
            if self.pose(number == 1)?.is_break() {
                break;
            }
            self.console.say(format_args!("\n{}", say!("line-puzzle", number, puzzles)))?;
            if let Some(attempt) = self.run.attempt() {
                self.console.say(sentences::about_puzzle(attempt.puzzle()))?;
            }
            if self.solve()?.is_break() {
                break;
            }
            if let Some(change) = self.run.rating_change(&self.saver.progress.load()) {
                self.console.say(sentences::rating_change(change))?;
            }
        }
        if self.run.is_outgrown() {
            self.console.say(say!("line-outgrown"))?;
        }
        self.console.say(say!("line-you-solved", solved = self.solved))?;
        Ok(())
    }

    /// Goes on until a puzzle is in hand, opening any new step on the way.
    fn pose(&mut self, is_first: bool) -> io::Result<ControlFlow<()>> {
        let progress = self.saver.progress.load();
        if !is_first {
            self.run.go_on(&progress);
        }
        loop {
            if self.run.wants_games() {
                self.run.take_games(&self.saver.latest_games(), &progress);
            }
            while let Some(search) = self.run.search() {
                self.run.supply(&search.run(&mut Budget::unlimited()));
            }
            match self.run.phase() {
                Phase::Solving(_) => return Ok(Continue(())),
                Phase::Opening => self.open_step()?,
                Phase::Waiting => continue,
                Phase::Empty => {
                    self.name_step()?;
                    self.console.say(sentences::no_puzzles(self.run.step()))?;
                    if self.run.next_step(&progress).is_none() {
                        return Ok(Break(()));
                    }
                }
            }
            self.run.go_on(&progress);
        }
    }

    fn name_step(&mut self) -> io::Result<()> {
        let game = sentences::game_name(self.run.step().variant);
        let step = sentences::step_title(self.run.step());
        self.console.say(format_args!("\n{}", say!("line-step", game, step)))
    }

    fn open_step(&mut self) -> io::Result<()> {
        self.name_step()?;
        let step = self.run.step();
        let example = self.run.attempt();
        self.console.say(sentences::step_idea(step, example.map_or(Mark::X, Attempt::solver)))?;
        if let Some(example) = example
            && let Some(answer) = example.answer()
            && self.console.look.describes
        {
            let cell = sentences::whereabouts(answer, step.variant);
            let marks = sentences::marks(example.game().position());
            self.console.say(say!("said-example", marks, cell, mark = example.solver()))?;
        } else if let Some(example) = example {
            let label = |cell| if Some(cell) == example.answer() { "!" } else { "." }.to_owned();
            let picture =
                board::draw_labelled(example.game().position(), None, self.console.look, 1, label);
            self.console.say(say!("line-example", mark = example.solver()))?;
            self.console.say(format_args!("\n{picture}\n"))?;
        }
        self.console.say(say!("line-type", ways = sentences::ways_to_move(step.variant)))
    }

    /// One puzzle, until it is solved or skipped. It breaks if someone quits.
    fn solve(&mut self) -> Result<ControlFlow<()>, Error> {
        self.show_puzzle()?;
        while let Some(attempt) = self.run.attempt().filter(|attempt| attempt.is_open()) {
            let position = attempt.game().position();
            let mark = board::paint(attempt.solver(), self.console.look);
            let who = self
                .run
                .who()
                .as_ref()
                .map_or(mark.clone(), |name| say!("name-and-mark", name, mark));
            let said = match self.console.ask_for_move(&who, attempt.game(), &KEYWORDS) {
                Err(Error::InputEnded) => return Err(Error::InputEndedInAPuzzle),
                said => said?,
            };
            match said {
                Said::Move(cell) => self.play(cell)?,
                Said::Keyword(PuzzleWord::Hint) => self.give_hint()?,
                Said::Keyword(PuzzleWord::Show) => self.show_solution()?,
                Said::Keyword(PuzzleWord::Restart) => self.try_again()?,
                Said::Keyword(PuzzleWord::Skip) => break,
                Said::Keyword(PuzzleWord::Help) => {
                    self.console.help(position.variant(), &KEYWORDS)?
                }
                Said::Keyword(PuzzleWord::Quit) => return Ok(Break(())),
            }
        }
        Ok(Continue(()))
    }

    fn play(&mut self, cell: Cell) -> io::Result<()> {
        match self.run.play(cell) {
            Ok(advances) => self.keep(advances),
            Err(refusal) => return self.console.say(sentences::illegal_move(refusal)),
        }
        self.saver.store.print_warnings();
        let Some(attempt) = self.run.attempt() else { return Ok(()) };
        if !matches!(attempt.stage(), Stage::TooSlow | Stage::Unsure) {
            self.console.show_change(attempt.game())?;
        }
        let remark = sentences::remark(attempt);
        match attempt.stage() {
            Stage::Solved => self.praise(&remark),
            Stage::Refuted => {
                self.console.say(say!("line-not-quite", remark))?;
                self.try_again()
            }
            Stage::Posed | Stage::UnderWay | Stage::TooSlow | Stage::Unsure => {
                self.console.say(remark)
            }
        }
    }

    fn praise(&mut self, remark: &str) -> io::Result<()> {
        self.console.say(say!("line-solved", remark))?;
        if self.run.comes_back() {
            return self.console.say(say!("puzzle-comes-back"));
        }
        self.solved += u64::from(self.run.attempt().is_some_and(|it| !it.is_missed()));
        let step = self.run.step();
        if step.idea().is_none() {
            return Ok(());
        }
        let solved = self.saver.progress.load().solved(self.run.who(), step).min(PUZZLES_A_STEP);
        self.console.say(say!(
            "line-step-count",
            solved,
            step = sentences::step_title(step),
            all = PUZZLES_A_STEP
        ))
    }

    fn give_hint(&mut self) -> io::Result<()> {
        self.take_hint();
        let Some(attempt) = self.run.attempt() else { return Ok(()) };
        let (Hint::Move, Some(answer)) = (attempt.hint(), attempt.answer()) else {
            return self.console.say(sentences::lit_cells(attempt));
        };
        self.console.say(sentences::hint(attempt).unwrap_or_default())?;
        self.console.locate(answer, attempt.game().variant())
    }

    /// It counts as both hints.
    fn show_solution(&mut self) -> io::Result<()> {
        self.take_hint();
        self.take_hint();
        let Some(attempt) = self.run.attempt() else { return Ok(()) };
        if attempt.puzzle().kind.is_attack() {
            self.console.say(sentences::line(attempt.line(), true))?;
        } else {
            self.console.say(sentences::hint(attempt).unwrap_or_default())?;
        }
        let variant = attempt.game().variant();
        attempt.answer().map_or(Ok(()), |answer| self.console.locate(answer, variant))
    }

    fn take_hint(&mut self) {
        let advances = self.run.take_hint();
        self.keep(advances);
    }

    fn keep(&self, advances: Vec<Advance>) {
        for advance in advances {
            self.saver.progress.change(advance);
        }
    }

    fn try_again(&mut self) -> io::Result<()> {
        self.run.try_again();
        self.show_puzzle()
    }

    fn show_puzzle(&mut self) -> io::Result<()> {
        let Some(attempt) = self.run.attempt() else { return Ok(()) };
        let game = attempt.game();
        self.console.show_board(game)?;
        if self.console.look.describes {
            return self.console.say(sentences::remark(attempt));
        }
        if let Some(last) = game.last_move() {
            let last = sentences::cell(last, game.variant());
            self.console.say(say!("played", name = attempt.solver().opponent(), cell = last))?;
        }
        self.console.say(sentences::paragraph([
            say!("to-move", mark = game.position().turn()),
            sentences::remark(attempt),
        ]))
    }
}

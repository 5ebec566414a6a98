//! One game or match, line by line.

use std::io;
use std::ops::ControlFlow;

use super::keyword::Keyword;
use super::prompt::Said;
use super::{Console, Error};
use crate::coach::{Demonstration, Outlook, Tip};
use crate::game::{Board, Cell, Mark, Outcome, Position};
use crate::host::{Agents, NEVER, Saver, study};
use crate::plain::{board, report};
use crate::players::Answer;
use crate::record::Shortage;
use crate::sentences::{self, say, synonyms};
use crate::sitting::{Award, Command, Event, Events, Question, Series, Sitting};

#[derive(Clone, Copy)]
enum GameWord {
    Undo,
    Redo,
    Tip,
    Restart,
    Help,
    Quit,
}

const KEYWORDS: [Keyword<GameWord>; 6] = [
    Keyword::undo(GameWord::Undo),
    Keyword {
        meaning: GameWord::Redo,
        names: || synonyms!("keyword-redo"),
        help: || say!("word-redo"),
    },
    Keyword {
        meaning: GameWord::Tip,
        names: || synonyms!("keyword-tip"),
        help: || say!("word-tip"),
    },
    Keyword {
        meaning: GameWord::Restart,
        names: || synonyms!("keyword-restart"),
        help: || say!("word-restart"),
    },
    Keyword::help(GameWord::Help),
    Keyword::quit(GameWord::Quit),
];

pub struct LineMode<'a> {
    pub sitting: Sitting,
    pub saver: &'a Saver,
    pub console: Console,
}

impl LineMode<'_> {
    /// Plays until the game or match ends, or someone quits.
    pub fn play(mut self, mut agents: Agents) -> Result<(), Error> {
        self.greet()?;
        self.mention_unfinished_games()?;
        self.open_game()?;
        while self.step(&mut agents)?.is_continue() {}
        Ok(())
    }

    pub(super) fn series(&self) -> &Series {
        self.sitting.series()
    }

    pub(super) fn position(&self) -> Board {
        self.series().game().position()
    }

    pub(super) fn greet(&mut self) -> io::Result<()> {
        let [x, o] = Mark::BOTH.map(|mark| self.who(mark));
        let variant = self.position().variant();
        self.console.say(say!("line-welcome"))?;
        self.console.say(sentences::rules(variant))?;
        self.console.say(say!("line-sides", x, o))?;
        if self.series().has_person() {
            self.console.say(say!("line-type", ways = sentences::ways_to_move(variant)))?;
        }
        if self.series().games_scored() > 0 {
            self.show_score()?;
        }
        Ok(())
    }

    fn mention_unfinished_games(&mut self) -> io::Result<()> {
        if self.series().is_unfinished() || !self.series().has_person() {
            return Ok(());
        }
        let mut games = self.sitting.saved_games().unfinished();
        let Some(latest) = games.next() else { return Ok(()) };
        let title = report::title(&latest.series);
        let more = games.count() as u64;
        self.console.say(say!("line-unfinished-game", title))?;
        if more > 0 {
            self.console.say(say!("line-earlier-games", more))?;
        }
        Ok(())
    }

    fn step(&mut self, agents: &mut Agents) -> Result<ControlFlow<()>, Error> {
        if let Some(outcome) = self.series().outcome() {
            agents.dismiss();
            if self.close_game(outcome)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            self.apply(Command::Restart)?;
            return Ok(ControlFlow::Continue(()));
        }
        if let Some(question) = self.sitting.question() {
            self.ask_computer(agents, question)?;
            return Ok(ControlFlow::Continue(()));
        }
        let who = self.who(self.position().turn());
        match self.console.ask_for_move(&who, self.sitting.series().game(), &KEYWORDS)? {
            Said::Move(cell) => self.apply(Command::Play(cell))?,
            Said::Keyword(word) => return Ok(self.obey(word)?),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn ask_computer(&mut self, agents: &mut Agents, question: Question) -> Result<(), Error> {
        let mark = self.position().turn();
        let answer = agents.answer(&question, NEVER);
        match &answer {
            Answer::Move(cell) => self.tell_of_move(mark, *cell)?,
            Answer::Forfeit(forfeit) if forfeit.is_shortage() => {
                return Err(Shortage(forfeit.clone()).into());
            }
            Answer::Forfeit(forfeit) => {
                let why = forfeit.diagnosis().join(" ");
                let mover = self.who(mark);
                self.console.say(say!("forfeits", why, who = mover))?;
            }
            Answer::Cancelled => {}
        }
        Ok(self.apply(Command::Answer(Box::new(question), answer))?)
    }

    /// With no grids, every move is told once it is made.
    pub(super) fn tell_of_move(&mut self, mark: Mark, cell: Cell) -> io::Result<()> {
        if self.console.look.describes {
            return Ok(());
        }
        let place = sentences::cell(cell, self.position().variant());
        self.console.say(say!("line-plays", who = self.who(mark), cell = place))
    }

    fn obey(&mut self, word: GameWord) -> io::Result<ControlFlow<()>> {
        let position = self.position();
        match word {
            GameWord::Undo => self.apply(Command::Undo)?,
            GameWord::Redo => self.apply(Command::Redo)?,
            GameWord::Tip => self.give_tip()?,
            GameWord::Restart => {
                self.console.say(say!("line-new-game"))?;
                self.apply(Command::Restart)?;
            }
            GameWord::Help => self.console.help(position.variant(), &KEYWORDS)?,
            GameWord::Quit => {
                return self.console.say(say!("line-goodbye")).map(ControlFlow::Break);
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// A win that is some moves off comes with its line.
    fn give_tip(&mut self) -> io::Result<()> {
        self.apply(Command::TakeHelp)?;
        let analysis = study(self.position(), NEVER);
        let Some(tip) = Tip::new(self.position(), &analysis) else { return Ok(()) };
        self.console.say(sentences::tip(&tip))?;
        self.console.locate(tip.cell, self.position().variant())?;
        if let Outlook::WinsLater(_) = tip.outlook {
            let game = self.series().game().clone();
            let line = Demonstration { game, first: tip.cell, analysis }.line();
            self.console.say(sentences::line(&line, true))?;
        }
        Ok(())
    }

    fn apply(&mut self, command: Command) -> io::Result<()> {
        let events = self.sitting.apply(command);
        self.handle_all(events)
    }

    /// Every event is handled, so that a move is saved even if the output has closed.
    pub(super) fn handle_all(&mut self, events: Events) -> io::Result<()> {
        let mut shown = Ok(());
        for event in events {
            shown = shown.and(self.handle(event));
        }
        shown
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Moved | Event::Stepped => self.console.show_change(self.sitting.series().game()),
            Event::Amended | Event::Calls(_) => Ok(()),
            Event::Started => self.open_game(),
            Event::Refused(refusal) => self.console.say(sentences::refusal(&refusal)),
            Event::Save(job) => {
                let recorded = self.saver.run(&job);
                self.saver.store.print_warnings();
                for change in recorded.learned {
                    self.console.say(sentences::learned(change))?;
                }
                if let Some(award) = recorded.award {
                    self.present(award)?;
                }
                Ok(())
            }
        }
    }

    fn present(&mut self, award: Award) -> io::Result<()> {
        if let Some(star) = sentences::star(award) {
            self.console.say(star)?;
        }
        if let (Some(words), Some(offer)) = (sentences::offer(award), award.offer) {
            let setup = offer.setup(&self.series().setup());
            let flags = format!("-o {} --variant {}", setup.players[Mark::O], setup.variant);
            self.console
                .say(sentences::paragraph([words, say!("line-start-with-flags", flags)]))?;
        }
        Ok(())
    }

    pub(super) fn open_game(&mut self) -> io::Result<()> {
        if let Some(round) = sentences::seating(self.series()) {
            self.console.say(round)?;
        }
        self.console.show_board(self.sitting.series().game())
    }

    /// It says whether a game of the match is still to come.
    pub(super) fn close_game(&mut self, outcome: Outcome) -> io::Result<ControlFlow<()>> {
        if let Some(loser) = self.series().resigned() {
            self.console.say(say!("friend-resigned", name = self.series().seat(loser).name()))?;
        }
        let series = self.series();
        let remark = match outcome {
            Outcome::Win(mark) if series.computer_beat_person() => {
                say!("good-try", name = series.seat(mark.opponent()).name())
            }
            Outcome::Win(mark) => {
                say!("line-congratulations-name", name = series.seat(mark).name())
            }
            Outcome::Draw => say!("line-well-played-both-of-you"),
        };
        self.console.announce(outcome, &remark)?;
        if !self.series().is_match() {
            return Ok(ControlFlow::Break(()));
        }
        self.show_score()?;
        if let Some(result) = sentences::match_result(self.series()) {
            return self.console.say(result).map(ControlFlow::Break);
        }
        self.console.say("").map(ControlFlow::Continue)
    }

    fn show_score(&mut self) -> io::Result<()> {
        let series = self.series();
        let [x, o] = Mark::BOTH.map(|mark| series.seat(mark));
        let score = say!(
            "line-score",
            x = x.name(),
            x_wins = x.wins(),
            o = o.name(),
            o_wins = o.wins(),
            draws = series.draws()
        );
        self.console.say(score)
    }

    pub(super) fn who(&self, mark: Mark) -> String {
        say!(
            "name-and-mark",
            name = self.series().seat(mark).name(),
            mark = board::paint(mark, self.console.look)
        )
    }
}

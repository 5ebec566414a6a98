//! What line mode says and does once a friend has been met.

use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::Sender;

use super::keyword::{self, Keyword};
use super::prompt::Said;
use super::{Error, LineMode};
use crate::game::{Position, Variant};
use crate::link::{Friend, News, Outage, Proposal};
use crate::sentences::{self, say, synonyms};
use crate::sitting::{Command, Event, Events, Refusal, Setup};
use crate::words::Input;

#[derive(Clone, Copy)]
enum FriendWord {
    Off,
    Change,
    Resign,
    Help,
    Quit,
    // The answers to questions.
    Agree,
    Leave,
    GoOn,
}

/// Help lists so many. The others are named by the questions that they answer.
const LISTED: usize = 5;
const KEYWORDS: [Keyword<FriendWord>; 8] = [
    Keyword {
        meaning: FriendWord::Off,
        names: || {
            [
                synonyms!("keyword-undo"),
                synonyms!("keyword-redo"),
                synonyms!("keyword-tip"),
                synonyms!("keyword-restart"),
            ]
            .concat()
        },
        help: || say!("word-off"),
    },
    Keyword {
        meaning: FriendWord::Change,
        names: || synonyms!("keyword-change"),
        help: || say!("word-change"),
    },
    Keyword {
        meaning: FriendWord::Resign,
        names: || synonyms!("keyword-resign"),
        help: || say!("word-resign"),
    },
    Keyword::help(FriendWord::Help),
    Keyword::quit(FriendWord::Quit),
    Keyword { meaning: FriendWord::Agree, names: || synonyms!("keyword-yes"), help: String::new },
    Keyword { meaning: FriendWord::Leave, names: || synonyms!("keyword-leave"), help: String::new },
    Keyword { meaning: FriendWord::GoOn, names: || synonyms!("keyword-stay"), help: String::new },
];

pub struct Session<'a> {
    pub game: LineMode<'a>,
    pub friend: Friend,
    /// For the thread that reads a line.
    prompts: Sender<String>,
    is_asking: bool,
    /// It is asked in the place of the next move.
    question: Option<String>,
}

impl<'a> Session<'a> {
    pub fn new(game: LineMode<'a>, friend: Friend, prompts: Sender<String>) -> Self {
        Self { game, friend, prompts, is_asking: false, question: None }
    }

    pub fn greet(&mut self, events: Events) -> io::Result<()> {
        self.game.greet()?;
        let own = self.game.who(self.friend.own_mark());
        self.game
            .console
            .say(sentences::paragraph([say!("line-you-are", own), say!("friend-what-is-off")]))?;
        self.game.open_game()?;
        self.game.handle_all(events)?;
        self.say_if_waiting()
    }

    /// In a match, this side is then ready for the next game.
    pub fn close_game(&mut self) -> io::Result<ControlFlow<()>> {
        if let Some(outcome) = self.game.series().outcome()
            && self.game.close_game(outcome)?.is_break()
        {
            return Ok(ControlFlow::Break(()));
        }
        if !self.friend.has_left() {
            self.apply(Command::Restart)?;
        }
        Ok(ControlFlow::Continue(()))
    }

    /// The last words, if the friend has left.
    pub fn farewell(&self) -> Option<String> {
        let series = self.game.series();
        if self.friend.outage() == Some(Outage::Away) {
            return Some(sentences::paragraph([
                say!("friend-has-left", name = self.friend.name(series)),
                self.fate_of_the_game(),
            ]));
        }
        if self.friend.has_left() { sentences::outage(&self.friend, series) } else { None }
    }

    fn fate_of_the_game(&self) -> String {
        if self.game.saver.store.writes { say!("line-kept") } else { say!("line-not-kept") }
    }

    pub fn ask_if_due(&mut self) {
        if !self.is_asking
            && let Some(asked) = self.question.take().or_else(|| self.prompt_for_a_move())
        {
            self.is_asking = self.prompts.send(asked).is_ok();
        }
    }

    /// If it is this side's turn.
    fn prompt_for_a_move(&self) -> Option<String> {
        let position = self.game.position();
        let may_move =
            self.friend.check_turn(self.game.series()).is_ok() && !self.friend.is_game_over();
        may_move.then(|| self.game.console.prompt(&self.game.who(position.turn()), position))
    }

    /// It breaks if this side leaves.
    pub fn take_line(&mut self, input: Input) -> Result<ControlFlow<()>, Error> {
        self.is_asking = false;
        if let Input::Text(line) = &input
            && let Some((first, game)) = line.trim().split_once(' ')
            && matches!(keyword::parse(first, &KEYWORDS), Some(FriendWord::Change))
        {
            self.propose(game)?;
            return Ok(ControlFlow::Continue(()));
        }
        match self.game.console.understand(input, self.game.sitting.series().game(), &KEYWORDS)? {
            Some(Said::Move(cell)) => self.apply(Command::Play(cell))?,
            Some(Said::Keyword(word)) => return Ok(self.obey(word)?),
            None => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    fn obey(&mut self, word: FriendWord) -> io::Result<ControlFlow<()>> {
        let is_at_stake = self.friend.is_at_stake(self.game.series());
        let variant = self.game.position().variant();
        let fate = self.fate_of_the_game();
        let console = &mut self.game.console;
        match word {
            FriendWord::Off => console.say(sentences::refusal(&Refusal::OffUntilTheEnd))?,
            FriendWord::Change => console.say(say!("line-which-game"))?,
            FriendWord::Help => console.help(variant, &KEYWORDS[..LISTED])?,
            FriendWord::Resign => self.apply(Command::Resign(self.friend.own_mark()))?,
            FriendWord::Agree => match self.friend.their_asks().change {
                Some(proposal) => self.ask_for(proposal)?,
                None => console.say(say!("line-nothing-to-agree-to"))?,
            },
            FriendWord::GoOn => {}
            // A script can't be asked, and loses nothing by leaving.
            FriendWord::Quit if is_at_stake && console.echoes => {
                self.question = Some(if self.game.saver.store.writes {
                    say!("line-leave-or-resign")
                } else {
                    say!("line-leave-is-lost")
                });
            }
            FriendWord::Quit | FriendWord::Leave => {
                if is_at_stake {
                    console.say(fate)?;
                }
                return console.say(say!("line-goodbye")).map(ControlFlow::Break);
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn propose(&mut self, game: &str) -> io::Result<()> {
        let Ok(variant) = game.parse::<Variant>() else {
            return self.game.console.say(say!("line-which-game"));
        };
        let proposal = Proposal { variant, best_of: self.game.series().setup().best_of };
        let name = self.friend.name(self.game.series());
        self.game.console.say(say!("friend-asked", name, game = sentences::proposal(proposal)))?;
        self.ask_for(proposal)
    }

    fn ask_for(&mut self, Proposal { variant, best_of }: Proposal) -> io::Result<()> {
        self.apply(Command::Start(Setup { variant, best_of, ..self.game.series().setup() }))
    }

    fn apply(&mut self, command: Command) -> io::Result<()> {
        let events = self.friend.apply(&mut self.game.sitting, command);
        self.game.handle_all(events)?;
        self.say_if_waiting()
    }

    pub fn hear(&mut self, news: News) -> io::Result<()> {
        let outage = self.friend.outage();
        let proposal = self.friend.their_asks().change;
        let mut events = self.friend.hear(&mut self.game.sitting, news);
        let has_changed = events.iter().any(|event| !matches!(event, Event::Save(_)));
        let shown = self.tell_of_news(outage, has_changed, &events);
        // After a break two moves may come at once, and one board shows both.
        events.dedup();
        self.game.handle_all(events).and(shown)?;
        if has_changed {
            self.say_if_waiting()?;
            // The line that is being read was asked for with other words.
            if self.is_asking
                && let Some(prompt) = self.prompt_for_a_move()
            {
                self.game.console.say(prompt)?;
            }
        }
        match self.friend.their_asks().change {
            Some(new) if Some(new) != proposal => self.tell_of_proposal(new),
            _ => Ok(()),
        }
    }

    fn tell_of_proposal(&mut self, proposal: Proposal) -> io::Result<()> {
        let name = self.friend.name(self.game.series());
        let news = say!("friend-proposes", name, game = sentences::proposal(proposal));
        if !self.is_asking {
            self.question = Some(say!("line-yes-or-no"));
            return self.game.console.say(news);
        }
        self.game.console.interrupt_prompt()?;
        self.game.console.say(sentences::paragraph([news, say!("line-yes-or-move")]))
    }

    fn tell_of_news(
        &mut self,
        before: Option<Outage>,
        has_changed: bool,
        events: &Events,
    ) -> io::Result<()> {
        let is_about_the_connection = self.friend.outage() != before;
        if self.is_asking && (has_changed || is_about_the_connection) {
            self.game.console.interrupt_prompt()?;
        }
        if is_about_the_connection {
            self.tell_of_connection()?;
        }
        self.tell_of_reply(events)
    }

    fn tell_of_connection(&mut self) -> io::Result<()> {
        match sentences::outage(&self.friend, self.game.series()) {
            // That is the last line.
            Some(_) if self.farewell().is_some() => Ok(()),
            Some(outage) => self.game.console.say(outage),
            None if self.is_asking => self.game.console.say(say!("line-reconnected-your-move")),
            None => self.game.console.say(say!("line-reconnected")),
        }
    }

    fn tell_of_reply(&mut self, events: &Events) -> io::Result<()> {
        let mark = self.friend.their_mark();
        match self.game.series().game().steps().last() {
            Some((before, cell))
                if before.turn() == mark
                    && self.game.series().resigned().is_none()
                    && events.contains(&Event::Moved) =>
            {
                self.game.tell_of_move(mark, cell)
            }
            _ => Ok(()),
        }
    }

    fn say_if_waiting(&mut self) -> io::Result<()> {
        if let Err(Refusal::NotYourTurn(name)) = self.friend.check_turn(self.game.series()) {
            self.game.console.say(say!("friend-waiting-for", name))?;
        }
        Ok(())
    }
}

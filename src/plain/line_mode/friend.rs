//! One game or match with a friend on another computer, line by line.
//!
//! A person is asked for a move on a thread of its own, so that news of the friend needn't wait.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::keyword::Keyword;
use super::prompt::Said;
use super::{Console, Error, LineMode};
use crate::game::{Board, Position};
use crate::host::platform::{Exit, complain};
use crate::host::{Link, Saver};
use crate::link::{Call, Friend, Meeting, News};
use crate::sentences::{self, say};
use crate::sitting::{Command, Event, Events, Refusal};

/// How long the host stays after the last game, for a guest who has yet to see its end.
const LINGERING: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
enum FriendWord {
    Off,
    Help,
    Quit,
}

const KEYWORDS: [Keyword<FriendWord>; 3] = [
    Keyword {
        meaning: FriendWord::Off,
        names: &["undo", "u", "redo", "y", "tip", "t", "hint", "restart"],
        help: || say!("word-off"),
    },
    Keyword::help(FriendWord::Help),
    Keyword::quit(FriendWord::Quit),
];

enum Input {
    News(News),
    Said(Result<Said<FriendWord>, Error>),
    Stop(Exit),
}

/// Whom to ask for a move, and in which position.
type Prompt = (String, Board);

pub struct LineFriend {
    sender: Sender<Input>,
    inbox: Receiver<Input>,
}

struct Session<'a> {
    game: LineMode<'a>,
    friend: Friend,
    prompts: Sender<Prompt>,
    is_asking: bool,
}

impl LineFriend {
    pub fn new() -> Self {
        let (sender, inbox) = mpsc::channel();
        Self { sender, inbox }
    }

    /// A way for another thread to end the game, with a goodbye.
    pub fn stopper(&self) -> impl Fn(Exit) + Send + use<> {
        let sender = self.sender.clone();
        move |exit| _ = sender.send(Input::Stop(exit))
    }

    /// The console is only written to.
    pub fn play(self, call: &Call, mut console: Console, saver: &Saver) -> Result<Exit, Error> {
        let sender = self.sender.clone();
        let link = Link::open(call, move |news| _ = sender.send(Input::News(news)));
        let Meeting { friend, sitting, events } = match self.meet(call, &mut console)? {
            ControlFlow::Continue(meeting) => meeting,
            ControlFlow::Break(exit) => return Ok(exit),
        };
        let prompts = self.spawn_asker(&console);
        let game = LineMode { sitting, saver, console };
        let mut session = Session { game, friend, prompts, is_asking: false };
        link.say(&session.friend.message());
        session.greet(events)?;
        loop {
            if session.friend.is_game_over() && !session.friend.we_are_ready() {
                if session.close_game()?.is_break() {
                    return Ok(self.linger(session));
                }
                link.say(&session.friend.message());
            }
            if let Some(farewell) = session.farewell() {
                session.game.console.say(farewell)?;
                return Ok(Exit::Success);
            }
            session.ask_if_due();
            let flow = session.take(self.next());
            link.say(&session.friend.message());
            if let ControlFlow::Break(exit) = flow? {
                return Ok(exit);
            }
        }
    }

    fn next(&self) -> Input {
        self.inbox.recv().unwrap_or(Input::Stop(Exit::HANG_UP))
    }

    fn meet(
        &self,
        call: &Call,
        console: &mut Console,
    ) -> Result<ControlFlow<Exit, Meeting>, Error> {
        if matches!(call, Call::Join(_)) {
            console.say(say!("friend-looking"))?;
        }
        loop {
            match self.next() {
                Input::News(News::Listening(code)) => {
                    console.say(say!("line-invitation"))?;
                    console.say(format_args!("\n    tictactoe join {code}\n"))?;
                    console.say(say!("friend-waiting"))?;
                }
                Input::News(news) => {
                    if let Some(meeting) = Friend::meet(call, &news).map_err(Error::NoConnection)? {
                        return Ok(ControlFlow::Continue(meeting));
                    }
                }
                Input::Stop(exit) => return Ok(ControlFlow::Break(exit)),
                Input::Said(_) => {}
            }
        }
    }

    fn spawn_asker(&self, console: &Console) -> Sender<Prompt> {
        let (prompts, asked) = mpsc::channel::<Prompt>();
        let answers = self.sender.clone();
        let open_reader = console.reader();
        thread::spawn(move || {
            let mut reader = open_reader();
            for (who, position) in asked {
                let _ = answers.send(Input::Said(reader.ask_for_move(&who, position, &KEYWORDS)));
            }
        });
        prompts
    }

    /// Nothing more goes to the output, whose last line is the result.
    fn linger(&self, Session { mut game, mut friend, .. }: Session) -> Exit {
        let deadline = Instant::now() + LINGERING;
        let mut has_told = false;
        while friend.is_sending() && !friend.has_left() {
            if !has_told && let Some(trouble) = sentences::outage(&friend, game.series()) {
                complain(trouble);
                has_told = true;
            }
            match self.inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Input::News(news)) => _ = friend.hear(&mut game.sitting, news),
                Ok(Input::Stop(exit)) => return exit,
                Ok(Input::Said(_)) | Err(_) => break,
            }
        }
        Exit::Success
    }
}

impl Session<'_> {
    fn greet(&mut self, events: Events) -> io::Result<()> {
        self.game.greet()?;
        let own = self.game.who(self.friend.their_mark().opponent());
        self.game
            .console
            .say(sentences::paragraph([say!("line-you-are", own), say!("friend-what-is-off")]))?;
        self.game.open_game()?;
        self.game.handle_all(events)?;
        self.say_if_waiting()
    }

    /// In a match, this side is then ready for the next game.
    fn close_game(&mut self) -> io::Result<ControlFlow<()>> {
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

    fn farewell(&self) -> Option<String> {
        if self.friend.has_left() {
            sentences::outage(&self.friend, self.game.series())
        } else {
            None
        }
    }

    fn ask_if_due(&mut self) {
        let may_move = self.friend.check_turn(self.game.series()).is_ok();
        if may_move && !self.friend.is_game_over() && !self.is_asking {
            let position = self.game.position();
            self.is_asking = self.prompts.send((self.game.who(position.turn()), position)).is_ok();
        }
    }

    fn take(&mut self, input: Input) -> Result<ControlFlow<Exit>, Error> {
        match input {
            Input::Stop(exit) => return Ok(ControlFlow::Break(exit)),
            Input::News(news) => self.hear(news)?,
            Input::Said(said) => {
                self.is_asking = false;
                match said? {
                    Said::Move(cell) => self.apply(Command::Play(cell))?,
                    Said::Keyword(FriendWord::Off) => {
                        self.game.console.say(sentences::refusal(&Refusal::OffUntilTheEnd))?
                    }
                    Said::Keyword(FriendWord::Help) => {
                        self.game.console.help(self.game.position().variant(), &KEYWORDS)?;
                    }
                    Said::Keyword(FriendWord::Quit) => {
                        self.game.console.say(say!("line-goodbye"))?;
                        return Ok(ControlFlow::Break(Exit::Success));
                    }
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn apply(&mut self, command: Command) -> io::Result<()> {
        let events = self.friend.apply(&mut self.game.sitting, command);
        self.game.handle_all(events)?;
        self.say_if_waiting()
    }

    fn hear(&mut self, news: News) -> io::Result<()> {
        let before = sentences::outage(&self.friend, self.game.series());
        let mut events = self.friend.hear(&mut self.game.sitting, news);
        let shown = self.tell_of_connection(before).and_then(|()| self.tell_of_reply(&events));
        // After a break two moves may come at once, and one board shows both.
        events.dedup();
        let has_changed = !events.is_empty();
        self.game.handle_all(events).and(shown)?;
        if has_changed { self.say_if_waiting() } else { Ok(()) }
    }

    fn tell_of_connection(&mut self, before: Option<String>) -> io::Result<()> {
        let now = sentences::outage(&self.friend, self.game.series());
        if now == before {
            return Ok(());
        }
        if self.is_asking {
            self.game.console.interrupt_prompt()?;
        }
        match now {
            // That is the last line.
            Some(_) if self.friend.has_left() => Ok(()),
            Some(trouble) => self.game.console.say(trouble),
            None if self.is_asking => self.game.console.say(say!("line-reconnected-your-move")),
            None => self.game.console.say(say!("line-reconnected")),
        }
    }

    fn tell_of_reply(&mut self, events: &Events) -> io::Result<()> {
        let mark = self.friend.their_mark();
        match self.game.series().game().steps().last() {
            Some((before, cell)) if before.turn() == mark && events.contains(&Event::Moved) => {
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

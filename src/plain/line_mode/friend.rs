//! One game or match with a friend on another computer, line by line.
//!
//! A line is read on a thread of its own, so that news of the friend needn't wait.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::session::Session;
use super::{Console, Error, LineMode};
use crate::host::platform::{Exit, complain};
use crate::host::{Link, Saver};
use crate::link::{Call, Friend, Invitation, Meeting, News, Outage};
use crate::sentences::{self, say};
use crate::words;

/// How long the host stays after the last game, for a guest who has yet to see its end.
const LINGERING: Duration = Duration::from_secs(60);

enum Input {
    News(News),
    Line(io::Result<words::Input>),
    Stop(Exit),
}

pub struct LineFriend {
    sender: Sender<Input>,
    inbox: Receiver<Input>,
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
        let prompts = self.spawn_reader(&console);
        let mut session = Session::new(LineMode { sitting, saver, console }, friend, prompts);
        link.say(&session.friend.message());
        let played = match session.greet(events) {
            Ok(()) => self.converse(&mut session, &link),
            Err(error) => Err(error.into()),
        };
        let events = session.friend.leave(session.game.series());
        session.game.handle_all(events)?;
        played
    }

    fn converse(&self, session: &mut Session, link: &Link) -> Result<Exit, Error> {
        loop {
            if session.friend.is_game_over() && !session.friend.our_asks().ready {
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
            let flow = match self.next() {
                Input::Stop(exit) => return Ok(exit),
                Input::News(news) => {
                    session.hear(news).map(ControlFlow::Continue).map_err(Error::Io)
                }
                Input::Line(line) => session.take_line(line?),
            };
            link.say(&session.friend.message());
            if flow?.is_break() {
                return Ok(Exit::Success);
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
        if let Call::Join(visit) = call {
            console.say(say!("friend-looking"))?;
            if visit.earlier.is_some() {
                console.say(say!("friend-come-back"))?;
            }
        }
        let mut had_older_caller = false;
        loop {
            match self.next() {
                Input::News(News::Listening(code)) => {
                    let is_known = matches!(call, Call::Invite(Invitation { earlier: Some(it), .. }) if it.code == code);
                    console.say(if is_known {
                        say!("line-invitation-again")
                    } else {
                        say!("line-invitation")
                    })?;
                    console.say(format_args!("\n    tictactoe join {code}\n"))?;
                    console
                        .say(say!("friend-address", address = code.address().ip().to_string()))?;
                    console.say(say!("friend-waiting"))?;
                }
                Input::News(News::OlderCaller) if !had_older_caller => {
                    had_older_caller = true;
                    console.say(say!("friend-older-caller"))?;
                }
                Input::News(news) => {
                    if let Some(meeting) = Friend::meet(call, &news).map_err(Error::NoConnection)? {
                        return Ok(ControlFlow::Continue(meeting));
                    }
                }
                Input::Stop(exit) => return Ok(ControlFlow::Break(exit)),
                Input::Line(_) => {}
            }
        }
    }

    /// It reads a line for each prompt.
    fn spawn_reader(&self, console: &Console) -> Sender<String> {
        let (prompts, asked) = mpsc::channel::<String>();
        let lines = self.sender.clone();
        let open_reader = console.reader();
        thread::spawn(move || {
            let mut reader = open_reader();
            for prompt in asked {
                let _ = lines.send(Input::Line(reader.ask(&prompt)));
            }
        });
        prompts
    }

    /// Nothing more goes to the output, whose last line is the result.
    fn linger(&self, Session { game, friend, .. }: &mut Session) -> Exit {
        let deadline = Instant::now() + LINGERING;
        let mut has_told = false;
        while friend.is_sending() && !friend.has_left() && friend.outage() != Some(Outage::Away) {
            if !has_told && let Some(outage) = sentences::outage(friend, game.series()) {
                complain(outage);
                has_told = true;
            }
            match self.inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Input::News(news)) => {
                    let saves = friend.hear(&mut game.sitting, news);
                    let _ = game.handle_all(saves);
                }
                Ok(Input::Stop(exit)) => return exit,
                Ok(Input::Line(_)) => {}
                Err(_) => break,
            }
        }
        Exit::Success
    }
}

//! The event loop, and the threads that feed its one channel.

mod clerk;
mod input;
mod worker;

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::app::{App, Effect, Message};
use super::task::{Duty, Study};
use super::terminal::Screen;
use super::view;
use crate::game::Game;
use crate::platform::{Exit, complain};
use crate::players::Cancelled;
use crate::sitting::Agents;
use crate::store::{Kept, Store};
use clerk::Clerk;
use worker::Worker;

/// The least time before a computer's move, so that a child sees it land.
const PAUSE: Duration = Duration::from_millis(400);

pub fn run(mut app: App, store: Store) -> io::Result<Exit> {
    let (sender, inbox) = mpsc::channel();
    // Before the terminal is taken, so that no signal can leave it taken.
    input::watch_signals(sender.clone())?;
    let mut screen = Screen::open(app.look.mouse)?;
    if draw(&mut app, &mut screen).is_err() {
        return Ok(Exit::HANG_UP);
    }

    input::watch_terminal(sender.clone());
    let mut agents = Agents::new(store.clone());
    let mut runtime = Runtime {
        app,
        screen,
        inbox,
        next_tick: None,
        thinker: Worker::spawn(sender.clone(), move |task, stop| think(task, &mut agents, stop)),
        coach: Worker::spawn(sender.clone(), |game, stop| {
            Some(Message::Studied(Box::new(Study::new(game, stop))))
        }),
        clerk: Clerk::spawn(store, sender),
    };
    let exit = runtime.run();

    drop(runtime.screen);
    runtime.app.leave().into_iter().for_each(|errand| runtime.clerk.send(errand));
    runtime.clerk.finish();
    for message in runtime.inbox.try_iter() {
        if let Message::Kept(Kept { warning: Some(unseen), .. }) = message {
            complain(unseen);
        }
    }
    // All that can fail in the loop is the terminal, by closing.
    Ok(exit.unwrap_or(Exit::HANG_UP))
}

fn draw(app: &mut App, screen: &mut Screen) -> io::Result<()> {
    app.size = screen.draw(|frame| view::draw(app, frame.buffer_mut()))?;
    Ok(())
}

fn think(duty: Duty, agents: &mut Agents, cancelled: Cancelled) -> Option<Message> {
    let Duty::Think(task) = duty else {
        agents.clear();
        return None;
    };
    let start = Instant::now();
    let answer = task.run(agents, cancelled);
    while start.elapsed() < PAUSE && !cancelled() {
        thread::sleep(PAUSE / 20);
    }
    Some(Message::Thought(task, answer))
}

struct Runtime {
    app: App,
    screen: Screen,
    inbox: Receiver<Message>,
    next_tick: Option<Instant>,
    thinker: Worker<Duty>,
    coach: Worker<Game>,
    clerk: Clerk,
}

impl Runtime {
    fn run(&mut self) -> io::Result<Exit> {
        self.assign_tasks();
        loop {
            let mut next = Some(self.wait());
            while let Some(message) = next {
                if let Some(effect) = self.app.update(message)
                    && let Some(exit) = self.perform(effect)?
                {
                    return Ok(exit);
                }
                self.assign_tasks();
                next = self.inbox.try_recv().ok();
            }
            draw(&mut self.app, &mut self.screen)?;
        }
    }

    fn assign_tasks(&mut self) {
        self.thinker.want(self.app.play.duty());
        self.coach.want(self.app.play.wanted_study());
    }

    /// Blocks for the next message. No clock runs unless something is moving.
    fn wait(&mut self) -> Message {
        let soonest = |tick| Instant::now() + tick;
        self.next_tick = self
            .app
            .tick()
            .map(soonest)
            .map(|due| self.next_tick.map_or(due, |earlier| earlier.min(due)));
        let message = match self.next_tick {
            Some(due) => {
                self.inbox.recv_timeout(due.saturating_duration_since(Instant::now())).ok()
            }
            None => self.inbox.recv().ok(),
        };
        message.unwrap_or_else(|| {
            self.next_tick = None;
            Message::Tick
        })
    }

    fn perform(&mut self, effect: Effect) -> io::Result<Option<Exit>> {
        match effect {
            Effect::Quit(exit) => return Ok(Some(exit)),
            Effect::Suspend => return self.screen.suspend(),
            Effect::Repaint => self.screen.retake()?,
            Effect::Errand(errand) => self.clerk.send(errand),
        }
        Ok(None)
    }
}

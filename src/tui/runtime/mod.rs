//! The event loop, and the threads that feed its one channel.

mod input;
mod linking;
mod saving;
mod worker;

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::app::{App, Message};
use super::screen::Effect;
use super::task::{Reply, Task};
use super::terminal::Terminal;
use crate::platform::{Exit, complain};
use crate::players::{Cancelled, Limits};
use crate::sitting::{Agents, Question, Saver, Sitting};
use linking::Linking;
use saving::Saving;
use worker::Worker;

/// The least time before a computer's move, so that a child sees it land.
const PAUSE: Duration = Duration::from_millis(400);

pub fn run(mut app: App, saver: Saver, limits: Limits) -> io::Result<Exit> {
    let (sender, inbox) = mpsc::channel();
    // Before the terminal is taken, so that no signal can leave it taken.
    let watch_signals = input::catch_signals(sender.clone())?;
    let mut terminal = Terminal::open(app.look.mouse)?;
    if draw(&mut app, &mut terminal).is_err() {
        return Ok(Exit::HANG_UP);
    }

    watch_signals();
    input::watch_terminal(sender.clone());
    // After the first frame, which needn't wait for them, and before the first key, which may be c.
    let saved_games = Reply::SavedGames(saver.load_saved_games(), app.sitting().revision());
    app.update(Message::Reply(saved_games), Instant::now());
    let mut agents = Agents::new(saver.learners.clone(), limits);
    let for_tasks = saver.store.clone();
    let mut runtime = Runtime {
        app,
        terminal,
        inbox,
        next_tick: None,
        agents: Worker::spawn(sender.clone(), move |order, cancelled| {
            obey(order, &mut agents, cancelled)
        }),
        tasks: Worker::spawn(sender.clone(), move |task: Task, cancelled| {
            let is_a_move = matches!(task, Task::Practise { .. });
            let run = || task.run(&for_tasks, cancelled);
            Some(Message::Reply(if is_a_move { unhurried(cancelled, run) } else { run() }))
        }),
        linking: Linking::new(sender.clone()),
        saving: Saving::spawn(saver, sender),
    };
    // All that can fail in the loop is the terminal, by closing.
    let exit = runtime.run().unwrap_or(Exit::HANG_UP);
    runtime.finish();
    Ok(exit)
}

fn draw(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    app.window = terminal.draw(|buffer| app.draw(buffer))?;
    Ok(())
}

/// What is wanted of the players who are no people.
#[derive(Clone, PartialEq)]
enum Order {
    Answer(Box<Question>),
    /// No game is under way, so no program should be running.
    Dismiss,
}

impl Order {
    fn of(sitting: &Sitting) -> Option<Self> {
        match sitting.question() {
            Some(question) => Some(Self::Answer(Box::new(question))),
            None if sitting.series().is_under_way() => None,
            None => Some(Self::Dismiss),
        }
    }
}

fn obey(order: Order, agents: &mut Agents, cancelled: Cancelled) -> Option<Message> {
    let Order::Answer(question) = order else {
        agents.dismiss();
        return None;
    };
    let answer = unhurried(cancelled, || agents.answer(&question, cancelled));
    Some(Message::Answered(question, answer))
}

fn unhurried<T>(cancelled: Cancelled, choose_move: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let chosen = choose_move();
    while start.elapsed() < PAUSE && !cancelled() {
        thread::sleep(PAUSE / 20);
    }
    chosen
}

struct Runtime {
    app: App,
    terminal: Terminal,
    inbox: Receiver<Message>,
    next_tick: Option<Instant>,
    agents: Worker<Order>,
    tasks: Worker<Task>,
    linking: Linking,
    saving: Saving,
}

impl Runtime {
    fn run(&mut self) -> io::Result<Exit> {
        self.assign_work();
        loop {
            let mut next = Some(self.wait());
            while let Some(message) = next {
                if !self.linking.is_stale(&message)
                    && let Some(exit) = self.handle(message)?
                {
                    return Ok(exit);
                }
                next = self.inbox.try_recv().ok();
            }
            draw(&mut self.app, &mut self.terminal)?;
        }
    }

    /// Says how the program is to end, if it is.
    fn handle(&mut self, message: Message) -> io::Result<Option<Exit>> {
        // Even at the same size as before, it may have been cropped meanwhile.
        if matches!(message, Message::Resized) {
            self.terminal.clear()?;
        }
        for effect in self.app.update(message, Instant::now()) {
            if let Some(exit) = self.perform(effect)? {
                return Ok(Some(exit));
            }
        }
        self.assign_work();
        Ok(None)
    }

    fn assign_work(&mut self) {
        self.linking.serve(&self.app);
        self.agents.want(Order::of(self.app.sitting()));
        self.tasks.want(self.app.task());
    }

    /// Blocks for the next message. No clock runs unless something is moving.
    fn wait(&mut self) -> Message {
        let Some(tick) = self.app.tick() else {
            self.next_tick = None;
            return self.inbox.recv().unwrap_or(Message::Stop(Exit::HANG_UP));
        };
        let latest = Instant::now() + tick;
        let due = self.next_tick.unwrap_or(latest).min(latest);
        match self.inbox.recv_timeout(due.saturating_duration_since(Instant::now())) {
            Ok(message) => {
                self.next_tick = Some(due);
                message
            }
            Err(_) => {
                self.next_tick = None;
                Message::Tick
            }
        }
    }

    fn perform(&mut self, effect: Effect) -> io::Result<Option<Exit>> {
        match effect {
            Effect::Quit(exit) => return Ok(Some(exit)),
            Effect::Suspend => return self.terminal.suspend(),
            Effect::Repaint => self.terminal.retake()?,
            Effect::Save(save) => self.saving.send(save),
            Effect::HangUp => self.linking.hang_up(),
        }
        Ok(None)
    }

    /// Gives the terminal back, and waits until all is written.
    fn finish(mut self) {
        drop(self.terminal);
        self.tasks.want(None);
        for effect in self.app.leave(Instant::now()) {
            if let Effect::Save(save) = effect {
                self.saving.send(save);
            }
        }
        self.linking.hang_up();
        // In full, however small the window was, and however soon a key cleared them.
        for warning in self.saving.finish() {
            complain(warning);
        }
    }
}

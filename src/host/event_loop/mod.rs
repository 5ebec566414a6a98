//! The event loop, and the threads that feed its one channel.

pub mod input;
mod linking;
mod saving;
pub mod work;
mod worker;

use std::sync::mpsc::{self, Receiver};
use std::time::Instant;
use std::{io, thread};

use super::Terminal;
use crate::host::platform::{Exit, complain};
use crate::host::program::Limits;
use crate::host::thinking::PAUSE;
use crate::host::{Agents, Cancelled, Saver};
use crate::sitting::{Question, Sitting};
use crate::tui::{App, Effect, Message, Reply, Task};
use input::Input;
use linking::Linking;
use saving::Saving;
use worker::Worker;

pub fn run(mut app: App, saver: Saver, limits: Limits) -> io::Result<Exit> {
    app.is_saving = saver.store.writes;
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
    let saved_games =
        Reply::SavedGames(Box::new(saver.load_saved_games()), app.sitting().revision());
    app.update(Message::Reply(saved_games), Instant::now());
    let mut agents = Agents::new(saver.learners.clone(), limits);
    let for_tasks = saver.store.clone();
    let mut event_loop = EventLoop {
        app,
        terminal,
        inbox,
        next_tick: None,
        agents: Worker::spawn(sender.clone(), move |errand, cancelled| {
            obey(errand, &mut agents, cancelled)
        }),
        tasks: Worker::spawn(sender.clone(), move |task: Task, cancelled| {
            let is_a_move = matches!(task, Task::Practise(_));
            let run = || work::run(task, &for_tasks, cancelled);
            Some(Message::Reply(if is_a_move { unhurried(cancelled, run) } else { run() }).into())
        }),
        linking: Linking::new(sender.clone()),
        saving: Saving::spawn(saver, sender),
    };
    // All that can fail in the loop is the terminal, by closing.
    let exit = event_loop.run().unwrap_or(Exit::HANG_UP);
    event_loop.finish();
    Ok(exit)
}

fn draw(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    app.window = terminal.draw(|buffer| _ = app.draw(buffer))?;
    Ok(())
}

/// What is wanted of the players who are no people.
#[derive(Clone, PartialEq)]
enum Errand {
    Answer(Box<Question>),
    /// No game is under way, so no program should be running.
    Dismiss,
}

impl Errand {
    fn of(sitting: &Sitting) -> Option<Self> {
        match sitting.question() {
            Some(question) => Some(Self::Answer(Box::new(question))),
            None if sitting.series().is_under_way() => None,
            None => Some(Self::Dismiss),
        }
    }
}

fn obey(errand: Errand, agents: &mut Agents, cancelled: Cancelled) -> Option<Input> {
    let Errand::Answer(question) = errand else {
        agents.dismiss();
        return None;
    };
    let answer = unhurried(cancelled, || agents.answer(&question, cancelled));
    Some(Message::Answered(question, answer).into())
}

fn unhurried<T>(cancelled: Cancelled, choose_move: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let chosen = choose_move();
    while start.elapsed() < PAUSE && !cancelled() {
        thread::sleep(PAUSE / 20);
    }
    chosen
}

struct EventLoop {
    app: App,
    terminal: Terminal,
    inbox: Receiver<Input>,
    next_tick: Option<Instant>,
    agents: Worker<Errand>,
    tasks: Worker<Task>,
    linking: Linking,
    saving: Saving,
}

impl EventLoop {
    fn run(&mut self) -> io::Result<Exit> {
        self.assign_work();
        loop {
            let mut next = Some(self.wait());
            while let Some(input) = next {
                if let Some(exit) = self.handle(input)? {
                    return Ok(exit);
                }
                next = self.inbox.try_recv().ok();
            }
            draw(&mut self.app, &mut self.terminal)?;
        }
    }

    /// Says how the program is to end, if it is.
    fn handle(&mut self, input: Input) -> io::Result<Option<Exit>> {
        let message = match input {
            Input::Message(message) => message,
            Input::News(number, news) if self.linking.is_open_as(number) => Message::News(news),
            Input::News(..) => return Ok(None),
            Input::Stop(exit) => return Ok(Some(exit)),
        };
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
        self.agents.want(Errand::of(self.app.sitting()));
        self.tasks.want(self.app.task());
    }

    /// Blocks for the next message. No clock runs unless something is moving.
    fn wait(&mut self) -> Input {
        let Some(tick) = self.app.tick() else {
            self.next_tick = None;
            return self.inbox.recv().unwrap_or(Input::Stop(Exit::HANG_UP));
        };
        let latest = Instant::now() + tick;
        let due = self.next_tick.unwrap_or(latest).min(latest);
        match self.inbox.recv_timeout(due.saturating_duration_since(Instant::now())) {
            Ok(input) => {
                self.next_tick = Some(due);
                input
            }
            Err(_) => {
                self.next_tick = None;
                Message::Tick.into()
            }
        }
    }

    fn perform(&mut self, effect: Effect) -> io::Result<Option<Exit>> {
        match effect {
            Effect::Quit => return Ok(Some(Exit::Success)),
            Effect::Interrupt => return Ok(Some(Exit::CTRL_C)),
            Effect::Suspend => return self.terminal.suspend(),
            Effect::Repaint => self.terminal.retake()?,
            Effect::Save(save) => self.saving.send(save),
            Effect::Page(_) => {}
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

//! The event loop, and the threads that feed its one channel.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use crossterm::event::{self, Event, MouseButton, MouseEventKind};

use super::app::{App, Effect, Message};
use super::keymap::Key;
use super::terminal::Screen;
use super::view;
use crate::exit::Exit;
use crate::platform::{self, Signal};

pub fn run(app: App, mouse: bool) -> io::Result<Exit> {
    let (sender, inbox) = mpsc::channel();
    // Before the terminal is taken, so that no signal can leave it taken.
    watch_signals(sender.clone())?;
    let mut runtime = Runtime { app, screen: Screen::open(mouse)?, inbox, next_tick: None };
    match runtime.run(&sender) {
        Err(_) if !io::stdout().is_terminal() => Ok(Exit::HANG_UP),
        result => result,
    }
}

struct Runtime {
    app: App,
    screen: Screen,
    inbox: Receiver<Message>,
    next_tick: Option<Instant>,
}

impl Runtime {
    fn run(&mut self, sender: &Sender<Message>) -> io::Result<Exit> {
        self.draw()?;
        watch_input(sender.clone());
        loop {
            let mut next = Some(self.wait());
            while let Some(message) = next {
                for effect in self.app.update(message) {
                    if let Some(exit) = self.perform(effect)? {
                        return Ok(exit);
                    }
                }
                next = self.inbox.try_recv().ok();
            }
            self.draw()?;
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        self.app.size = self.screen.draw(|frame| view::draw(&self.app, frame.buffer_mut()))?;
        Ok(())
    }

    /// Blocks for the next message. No clock runs unless something is moving.
    fn wait(&mut self) -> Message {
        self.next_tick =
            self.app.tick().map(|tick| self.next_tick.unwrap_or(Instant::now() + tick));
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
            Effect::Repaint => self.screen.forget()?,
        }
        Ok(None)
    }
}

fn watch_signals(sender: Sender<Message>) -> io::Result<()> {
    platform::watch_signals(move |signal| {
        let _ = sender.send(match signal {
            Signal::Stop(exit) => Message::Stop(exit),
            Signal::Resized => Message::Resized,
        });
    })
}

fn watch_input(sender: Sender<Message>) {
    let hung_up = sender.clone();
    platform::watch_for_hang_up(move || _ = hung_up.send(Message::Stop(Exit::HANG_UP)));
    thread::spawn(move || {
        // Only the blocking read: with `use-dev-tty`, a poll of zero time never reads.
        while let Ok(event) = event::read() {
            if let Some(message) = message_for(&event) {
                let _ = sender.send(message);
            }
        }
        let _ = sender.send(Message::Stop(Exit::HANG_UP));
    });
}

/// Pasted text, key releases and the mouse's motion mean nothing.
fn message_for(event: &Event) -> Option<Message> {
    match event {
        Event::Key(key) => Key::from_event(*key).map(Message::Key),
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            Some(Message::Click((mouse.column, mouse.row).into()))
        }
        Event::Resize(..) => Some(Message::Resized),
        _ => None,
    }
}

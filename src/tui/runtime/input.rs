//! The threads that turn keys and signals into messages.

use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event::{self, Event, MouseButton, MouseEventKind};

use crate::platform::{self, Exit, Signal};
use crate::tui::app::Message;
use crate::tui::keys::{Direction, Key};

pub fn catch_signals(sender: Sender<Message>) -> io::Result<impl FnOnce()> {
    platform::catch_signals(move |signal| {
        let _ = sender.send(match signal {
            Signal::Stop(exit) => Message::Stop(exit),
            Signal::Resized => Message::Resized,
            Signal::Continued => Message::Continued,
        });
    })
}

pub fn watch_terminal(sender: Sender<Message>) {
    let hung_up = sender.clone();
    platform::watch_for_hang_up(move || _ = hung_up.send(Message::Stop(Exit::HANG_UP)));
    thread::spawn(move || {
        // Only the blocking read: with `use-dev-tty`, a poll of zero time never reads.
        while let Ok(event) = event::read() {
            if let Some(message) = message_for(event) {
                let _ = sender.send(message);
            }
        }
        let _ = sender.send(Message::Stop(Exit::HANG_UP));
    });
}

/// Key releases and the mouse's motion mean nothing.
fn message_for(event: Event) -> Option<Message> {
    match event {
        Event::Key(key) => Key::from_event(key).map(Message::Key),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Message::Click((mouse.column, mouse.row).into()))
            }
            MouseEventKind::ScrollUp => Some(Message::Key(Key::Wheel(Direction::Up))),
            MouseEventKind::ScrollDown => Some(Message::Key(Key::Wheel(Direction::Down))),
            _ => None,
        },
        Event::Paste(text) => Some(Message::Paste(text)),
        Event::Resize(..) => Some(Message::Resized),
        _ => None,
    }
}

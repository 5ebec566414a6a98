//! The threads that turn keys and signals into messages.

use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use crate::host::platform::{self, Exit, Signal};
use crate::link::News;
use crate::tui::{Direction, Key, Message};
use crate::words::ascii_form;

const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

/// What arrives on the loop's one channel.
pub enum Input {
    Message(Message),
    Stop(Exit),
    /// From the link that was opened as this number.
    News(u32, News),
}

impl From<Message> for Input {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

pub fn catch_signals(sender: Sender<Input>) -> io::Result<impl FnOnce()> {
    platform::catch_signals(move |signal| {
        let _ = sender.send(match signal {
            Signal::Stop(exit) => Input::Stop(exit),
            Signal::Resized => Message::Resized.into(),
            Signal::Continued => Message::Continued.into(),
        });
    })
}

pub fn watch_terminal(sender: Sender<Input>) {
    let hung_up = sender.clone();
    platform::watch_for_hang_up(move || _ = hung_up.send(Input::Stop(Exit::HANG_UP)));
    thread::spawn(move || {
        // Only the blocking read: with `use-dev-tty`, a poll of zero time never reads.
        while let Ok(event) = event::read() {
            if let Some(message) = message_for(event) {
                let _ = sender.send(message.into());
            }
        }
        let _ = sender.send(Input::Stop(Exit::HANG_UP));
    });
}

/// Key releases and the mouse's motion mean nothing.
fn message_for(event: Event) -> Option<Message> {
    match event {
        Event::Key(key) => key_of(key).map(Message::Key),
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

pub fn key_of(event: KeyEvent) -> Option<Key> {
    if event.kind == KeyEventKind::Release {
        return None;
    }
    Some(match (event.modifiers - KeyModifiers::SHIFT, event.code) {
        // A number pad's Enter can arrive as Ctrl-J.
        (KeyModifiers::CONTROL, KeyCode::Char('j' | 'J')) => Key::Enter,
        (KeyModifiers::CONTROL, KeyCode::Char('h' | 'H')) => Key::Backspace,
        (KeyModifiers::CONTROL, KeyCode::Char(c)) => Key::Ctrl(c.to_ascii_lowercase()),
        // Windows reports AltGr as Ctrl with Alt, and gives the character that it types.
        (ALT_GR, KeyCode::Char(c)) if !c.is_ascii_alphanumeric() && c != ' ' => {
            Key::Char(ascii_form(c))
        }
        (KeyModifiers::NONE, code) => match code {
            KeyCode::Char(c) => Key::Char(ascii_form(c)),
            KeyCode::Left => Key::Arrow(Direction::Left),
            KeyCode::Down => Key::Arrow(Direction::Down),
            KeyCode::Up => Key::Arrow(Direction::Up),
            KeyCode::Right => Key::Arrow(Direction::Right),
            KeyCode::Enter => Key::Enter,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Tab => Key::Tab,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::Esc => Key::Esc,
            KeyCode::F(1) => Key::F1,
            _ => return None,
        },
        _ => return None,
    })
}

//! Key presses.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::words::ascii_form;

const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

/// A key press, without the differences between keyboards and terminals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    /// The mouse's wheel.
    Wheel(Direction),
    Enter,
    Backspace,
    Tab,
    Home,
    End,
    Esc,
    F1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Down,
    Up,
    Right,
}

impl Direction {
    pub fn is_forwards(self) -> bool {
        matches!(self, Self::Right | Self::Down)
    }
}

impl Key {
    pub fn from_event(event: KeyEvent) -> Option<Self> {
        if event.kind == KeyEventKind::Release {
            return None;
        }
        Some(match (event.modifiers - KeyModifiers::SHIFT, event.code) {
            // A number pad's Enter can arrive as Ctrl-J.
            (KeyModifiers::CONTROL, KeyCode::Char('j' | 'J')) => Self::Enter,
            (KeyModifiers::CONTROL, KeyCode::Char('h' | 'H')) => Self::Backspace,
            (KeyModifiers::CONTROL, KeyCode::Char(c)) => Self::Ctrl(c.to_ascii_lowercase()),
            // Windows reports AltGr as Ctrl with Alt, and gives the character that it types.
            (ALT_GR, KeyCode::Char(c)) if !c.is_ascii_alphanumeric() && c != ' ' => {
                Self::Char(ascii_form(c))
            }
            (KeyModifiers::NONE, code) => match code {
                KeyCode::Char(c) => Self::Char(ascii_form(c)),
                KeyCode::Left => Self::Arrow(Direction::Left),
                KeyCode::Down => Self::Arrow(Direction::Down),
                KeyCode::Up => Self::Arrow(Direction::Up),
                KeyCode::Right => Self::Arrow(Direction::Right),
                KeyCode::Enter => Self::Enter,
                KeyCode::Backspace => Self::Backspace,
                KeyCode::Tab => Self::Tab,
                KeyCode::Home => Self::Home,
                KeyCode::End => Self::End,
                KeyCode::Esc => Self::Esc,
                KeyCode::F(1) => Self::F1,
                _ => return None,
            },
            _ => return None,
        })
    }

    /// The direction of an arrow, or of `h`, `j`, `k` or `l`.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Arrow(direction) => Some(direction),
            Self::Char('h') => Some(Direction::Left),
            Self::Char('j') => Some(Direction::Down),
            Self::Char('k') => Some(Direction::Up),
            Self::Char('l') => Some(Direction::Right),
            _ => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => write!(f, "Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Arrow(Direction::Left) => write!(f, "←"),
            Self::Arrow(Direction::Down) => write!(f, "↓"),
            Self::Arrow(Direction::Up) => write!(f, "↑"),
            Self::Arrow(Direction::Right) => write!(f, "→"),
            named => write!(f, "{named:?}"),
        }
    }
}

//! Key presses.

use std::fmt;

use crate::sentences::say;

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
            Self::Char(' ') => f.write_str(&say!("key-space")),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => f.write_str(&say!("key-ctrl", letter = c.to_ascii_uppercase())),
            Self::Arrow(Direction::Left) | Self::Wheel(Direction::Left) => write!(f, "←"),
            Self::Arrow(Direction::Down) | Self::Wheel(Direction::Down) => write!(f, "↓"),
            Self::Arrow(Direction::Up) | Self::Wheel(Direction::Up) => write!(f, "↑"),
            Self::Arrow(Direction::Right) | Self::Wheel(Direction::Right) => write!(f, "→"),
            Self::Enter => f.write_str(&say!("key-enter")),
            Self::Backspace => f.write_str(&say!("key-backspace")),
            Self::Tab => f.write_str(&say!("key-tab")),
            Self::Home => f.write_str(&say!("key-home")),
            Self::End => f.write_str(&say!("key-end")),
            Self::Esc => f.write_str(&say!("key-esc")),
            Self::F1 => write!(f, "F1"),
        }
    }
}

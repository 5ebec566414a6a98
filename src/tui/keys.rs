//! Key presses.

use std::fmt;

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

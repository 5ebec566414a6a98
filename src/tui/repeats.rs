//! Telling a double click, or a key that bounces or is held, from two presses that were meant.

use std::time::Duration;

use ratatui::layout::Position as Point;
use web_time::Instant;

use super::keys::Key;

const WITHIN: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    EnterOrSpace,
    Click(Point),
    Other,
}

impl Press {
    pub fn of(key: Key) -> Self {
        if matches!(key, Key::Enter | Key::Char(' ')) { Self::EnterOrSpace } else { Self::Other }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Repeats(Option<(Press, Instant)>);

impl Repeats {
    /// Notes a press, and says whether it is a repeat.
    pub fn note(&mut self, press: Press, now: Instant) -> bool {
        let Some((last, then)) = self.0.replace((press, now)) else { return false };
        press != Press::Other && press == last && now.duration_since(then) <= WITHIN
    }
}

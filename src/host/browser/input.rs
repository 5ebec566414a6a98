//! What the script tells a page.

use serde::Deserialize;

use super::letters::Window;
use super::work::WorkerId;
use crate::tui::{Direction, Key};
use crate::words::ascii_form;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Input {
    Window(Window),
    /// By its name in a browser.
    Key(String),
    /// In columns and rows.
    Tap {
        x: f64,
        y: f64,
        is_touch: bool,
    },
    /// The control with this number, by the keyboard or a screen reader.
    Press(usize),
    Scroll {
        is_down: bool,
    },
    Paste(String),
    /// All of the text that is being typed.
    Typed(String),
    Tick,
    /// The notice has been tapped.
    Dismiss,
    Done {
        worker: WorkerId,
        result: String,
    },
    Opened {
        name: String,
        text: String,
    },
    Trouble(Trouble),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Trouble {
    StorageRefused,
    StorageFull,
    WindowRefused,
}

pub fn key_of(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowLeft" => Key::Arrow(Direction::Left),
        "ArrowDown" => Key::Arrow(Direction::Down),
        "ArrowUp" => Key::Arrow(Direction::Up),
        "ArrowRight" => Key::Arrow(Direction::Right),
        "Enter" => Key::Enter,
        "Backspace" => Key::Backspace,
        "Tab" => Key::Tab,
        "Home" => Key::Home,
        "End" => Key::End,
        "Escape" => Key::Esc,
        "F1" => Key::F1,
        _ => Key::Char(ascii_form(name.parse().ok()?)),
    })
}

//! What a screen is to a finger or a screen reader. A view notes it as it draws.

use ratatui::layout::Rect;

use crate::game::{Board, Cell, Game, Mark, Variant};

#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// The game on the board, whose moves are to be told.
    pub game: Option<Game>,
    /// How things stand, in sentences.
    pub status: Vec<String>,
    /// All that can be clicked. Where they overlap, the later is on top.
    pub spots: Vec<Spot>,
    pub fit: Fit,
}

#[derive(Clone, Debug)]
pub struct Spot {
    pub area: Rect,
    pub part: Part,
}

#[derive(Clone, Debug)]
pub enum Part {
    Cell {
        cell: Cell,
        variant: Variant,
        mark: Option<Mark>,
        is_playable: bool,
    },
    /// A whole board of 3×3, with a word or two under it.
    LittleBoard(Board, String),
    Button {
        label: String,
        is_enabled: bool,
    },
    /// It is named by whatever is written there.
    Words,
    /// The same, and it is one of a set.
    Choice {
        is_chosen: bool,
    },
    /// It only widens another.
    Margin,
}

impl Part {
    pub fn button(label: String) -> Self {
        Self::Button { label, is_enabled: true }
    }
}

/// How the screen takes the window's size. A worse one is greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    #[default]
    Roomy,
    /// The board's marks are only letters.
    Cramped,
    TooSmall,
}

//! What a box holds: MENACE's beads, or what the prover knows.

use ratatui::style::Style;

use crate::game::{Board, Bounds, Cell, Value};
use crate::learn::Menace;
use crate::learn::kit::distinct_moves;
use crate::sentences::say;
use crate::tui::theme;

/// More beads than this for one move can't be counted from the back of a room.
pub(super) const MOST_DRAWN: u32 = 15;

/// The beads of each move that has its own.
#[derive(Clone, Debug)]
pub struct Beads(pub Vec<(Cell, u32)>);

impl Beads {
    pub fn as_kept(menace: &Menace, board: Board) -> Self {
        Self(distinct_moves(board).iter().map(|cell| (cell, menace.beads(board, cell))).collect())
    }

    /// An empty box is refilled as it is opened.
    pub fn as_opened(menace: &Menace, board: Board) -> Self {
        Self(
            distinct_moves(board)
                .iter()
                .map(|cell| (cell, menace.beads_when_opened(board, cell)))
                .collect(),
        )
    }

    pub fn of(&self, cell: Cell) -> u32 {
        self.0.iter().find(|&&(other, _)| other == cell).map_or(0, |&(_, beads)| beads)
    }

    pub fn total(&self) -> u64 {
        self.0.iter().map(|&(_, beads)| u64::from(beads)).sum()
    }

    pub fn most(&self) -> u32 {
        self.0.iter().map(|&(_, beads)| beads).max().unwrap_or(0)
    }

    /// The move with the most, unless another has as many.
    pub fn favourite(&self) -> Option<Cell> {
        let mut leaders = self.0.iter().filter(|&&(_, beads)| beads == self.most());
        let &(first, _) = leaders.next()?;
        if leaders.next().is_none() { Some(first) } else { None }
    }

    pub fn are_too_many_to_draw(&self) -> bool {
        self.most() > MOST_DRAWN
    }

    pub fn share(&self, cell: Cell) -> f64 {
        f64::from(self.of(cell)) / self.total().max(1) as f64
    }

    /// Only none is 0%, and only all is 100%.
    pub fn percent(&self, cell: Cell) -> String {
        let share = self.share(cell);
        let percent = if share == 0.0 || share == 1.0 {
            100.0 * share
        } else {
            (100.0 * share).clamp(1.0, 99.0)
        };
        format!("{percent:.0}%")
    }
}

/// What the prover knows of a move: a sign, and a word for it.
pub struct Knowledge {
    pub sign: &'static str,
    pub word: String,
    pub style: Style,
}

impl Knowledge {
    pub fn of(bounds: Bounds) -> Self {
        let (sign, word, style) = match (bounds.at_least, bounds.at_most) {
            (Value::Win, _) => ("+", say!("known-wins"), theme::GO),
            (_, Value::Loss) => ("-", say!("known-loses"), theme::LOSS),
            (Value::Draw, Value::Draw) => ("=", say!("known-draws"), Style::new()),
            (Value::Draw, _) => ("+=", say!("known-cant-lose"), theme::GO),
            (_, Value::Draw) => ("=-", say!("known-cant-win"), Style::new()),
            _ => ("?", say!("known-not-known"), Style::new().light_blue()),
        };
        Self { sign, word, style }
    }
}

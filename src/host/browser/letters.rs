//! The size of letter that suits a window.

use ratatui::layout::Size;
use serde::{Deserialize, Serialize};

use crate::tui::Fit;

/// The columns and rows to aim at, in a window that is wider than it is high.
const LANDSCAPE: Size = Size::new(80, 27);
/// Otherwise, so many rows leave room for buttons under a board.
const PORTRAIT: Size = Size::new(40, 38);
/// Letters shrink until the screen in hand has what it needs: as a phone's lab, any lesson, or
/// stones on the largest board.
const FINER: [Size; 4] =
    [Size::new(48, 20), Size::new(48, 44), Size::new(80, 24), Size::new(96, 34)];

// The widths of a letter, in CSS pixels.
/// On a phone.
const COMFORTABLE: f64 = 9.7;
/// On a tablet that is held upright.
const LARGE: f64 = 13.0;
/// The least that is worth having only for a better board.
const SMALL: f64 = 7.7;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Window {
    /// In CSS pixels, as they would be with no zoom.
    pub width: f64,
    pub height: f64,
    /// The screen's own pixels in each of those.
    pub density: f64,
    pub zoom: f64,
    pub is_dark: bool,
    pub is_still: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct CellGrid {
    pub columns: u16,
    pub rows: u16,
    /// A character's width in the screen's own pixels, which is whole so that there are no seams.
    /// Its height is twice that.
    pub pitch: u16,
}

impl CellGrid {
    pub fn size(self) -> Size {
        Size::new(self.columns, self.rows)
    }
}

impl Window {
    /// The largest letters with which a screen fits. `fit` draws it.
    pub fn grid(self, mut fit: impl FnMut(Size) -> Fit) -> CellGrid {
        let mut letter = self.usual_letter();
        let mut best = (fit(self.with_letter(letter, 1.0).size()), letter);
        let mut finer_ones = FINER.map(|size| self.letter_for(size));
        finer_ones.sort_by(|one, other| other.total_cmp(one));
        for finer in finer_ones {
            let is_worth_trying = match best.0 {
                Fit::Roomy => false,
                Fit::Cramped => finer >= SMALL,
                Fit::TooSmall => true,
            };
            if is_worth_trying && finer < letter {
                letter = finer;
                let tried = fit(self.with_letter(letter, 1.0).size());
                if tried < best.0 {
                    best = (tried, letter);
                }
            }
        }
        let (_, letter) = best;
        let zoomed = self.with_letter(letter, self.zoom);
        if self.zoom > 1.0 && fit(zoomed.size()) == Fit::TooSmall {
            // It is then larger than the window, and scrolls.
            return CellGrid { pitch: zoomed.pitch, ..self.with_letter(letter, 1.0) };
        }
        zoomed
    }

    /// As large as it looks, in CSS pixels.
    pub fn letter_width(self, grid: CellGrid) -> f64 {
        f64::from(grid.pitch) / self.density
    }

    fn usual_letter(self) -> f64 {
        if self.height > self.width {
            let by_width = self.width / (self.width / LARGE).clamp(40.0, 64.0);
            by_width.min(self.letter_for(PORTRAIT).max(SMALL))
        } else {
            self.letter_for(LANDSCAPE).max(COMFORTABLE.min(self.letter_for(Size::new(60, 19))))
        }
    }

    fn letter_for(self, least: Size) -> f64 {
        (self.width / f64::from(least.width)).min(self.height / f64::from(2 * least.height))
    }

    fn with_letter(self, width: f64, zoom: f64) -> CellGrid {
        let pitch = (width * zoom * self.density).floor().max(2.0);
        let count = |length: f64| (length * self.density / pitch).clamp(1.0, 400.0) as u16;
        CellGrid { columns: count(self.width), rows: count(self.height / 2.0), pitch: pitch as u16 }
    }
}

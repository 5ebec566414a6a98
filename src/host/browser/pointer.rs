//! What a finger, or a screen reader, means on a screen.

use ratatui::layout::{Position as Point, Rect};

use crate::game::Cell;
use crate::tui::{Outline, Part, Spot};

/// In CSS pixels.
const FINGERTIP: f64 = 40.0;

/// A place on the screen, in columns and rows.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub x: f64,
    pub y: f64,
    /// A column's width, in CSS pixels.
    pub letter: f64,
}

impl Touch {
    pub fn point(self) -> Point {
        Point::new(self.x as u16, self.y as u16)
    }

    /// A finger that only just misses a control still presses it.
    pub fn point_meant(self, outline: &Outline, window: Rect) -> Point {
        let mut best = (FINGERTIP / 2.0, self.point());
        for Spot { area, .. } in outline.spots.iter().filter(|spot| is_a_control(spot, window)) {
            let x = self.x.clamp(area.x.into(), f64::from(area.right()) - 0.01);
            let y = self.y.clamp(area.y.into(), f64::from(area.bottom()) - 0.01);
            let distance = self.letter * (x - self.x).hypot(2.0 * (y - self.y));
            if distance <= best.0 {
                best = (distance, Point::new(x as u16, y as u16));
            }
        }
        best.1
    }

    /// The board's cell at that point, if it can be played, and smaller than a fingertip.
    pub fn small_cell(self, point: Point, outline: &Outline) -> Option<Cell> {
        let Spot { area, part: Part::Cell { cell, is_playable: true, .. } } =
            &outline.spots[top_at(point, outline)?]
        else {
            return None;
        };
        let side = self.letter * f64::from(area.width.min(2 * area.height));
        (side < FINGERTIP).then_some(*cell)
    }
}

/// All that lies around a box is no control, though a click there closes the box.
pub fn is_a_control(spot: &Spot, window: Rect) -> bool {
    !spot.area.is_empty() && spot.area != window
}

/// Where a click presses the spot with this number, and no other.
pub fn point_on(number: usize, outline: &Outline) -> Option<Point> {
    let area = outline.spots.get(number)?.area;
    area.positions().find(|&point| top_at(point, outline) == Some(number))
}

fn top_at(point: Point, outline: &Outline) -> Option<usize> {
    outline.spots.iter().rposition(|spot| spot.area.contains(point))
}

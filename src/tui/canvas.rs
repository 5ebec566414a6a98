//! What a view draws on.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};

use super::control::Control;
use super::request::Intent;
use crate::words::Look;

/// It records what can be clicked, so that drawing and clicking can't disagree.
pub struct Canvas<'a, A> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    /// The screen's, for its buttons and its footer.
    pub controls: &'a [Control<A>],
    targets: Vec<(Rect, Intent<A>)>,
}

impl<'a, A> Canvas<'a, A> {
    pub fn new(buffer: &'a mut Buffer, look: Look, controls: &'a [Control<A>]) -> Self {
        Self { buffer, look, controls, targets: Vec::new() }
    }

    pub fn window(&self) -> Size {
        self.buffer.area.as_size()
    }

    /// Where targets overlap, the later is on top.
    pub fn on_click(&mut self, area: Rect, intent: Intent<A>) {
        self.targets.push((area, intent));
    }

    /// Forgets the targets that have been drawn over.
    pub fn cover(&mut self, area: Rect) {
        self.targets.retain(|(target, _)| !target.intersects(area));
    }

    /// What a click there means.
    pub fn intent_at(self, point: Point) -> Option<Intent<A>> {
        self.targets.into_iter().rfind(|(area, _)| area.contains(point)).map(|(_, intent)| intent)
    }
}

//! What a view draws on.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};

use super::control::Control;
use super::outline::{Fit, Outline, Part, Spot};
use super::request::Intent;
use crate::game::Game;
use crate::words::Look;

/// It records what can be clicked, so that drawing and clicking can't disagree.
pub struct Canvas<'a, A> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    /// The screen's, for its buttons and its footer.
    pub controls: &'a [Control<A>],
    pub fit: Fit,
    game: Option<Game>,
    status: Vec<String>,
    targets: Vec<(Spot, Intent<A>)>,
}

impl<'a, A> Canvas<'a, A> {
    pub fn new(buffer: &'a mut Buffer, look: Look, controls: &'a [Control<A>]) -> Self {
        Self {
            buffer,
            look,
            controls,
            fit: Fit::Roomy,
            game: None,
            status: Vec::new(),
            targets: Vec::new(),
        }
    }

    pub fn window(&self) -> Size {
        self.buffer.area.as_size()
    }

    /// Where targets overlap, the later is on top.
    pub fn on_click(&mut self, area: Rect, intent: Intent<A>) {
        self.on_press(Part::Words, area, intent);
    }

    /// The same, for a part that has a name of its own.
    pub fn on_press(&mut self, part: Part, area: Rect, intent: Intent<A>) {
        self.targets.push((Spot { area, part }, intent));
    }

    /// Adds to what a screen reader is told.
    pub fn announce(&mut self, sentences: impl IntoIterator<Item = String>) {
        self.status.extend(sentences);
    }

    /// Has a screen reader told of this game's moves.
    pub fn tell_of(&mut self, game: &Game) {
        self.game = Some(game.clone());
    }

    pub fn outline(self) -> Outline {
        let spots = self.targets.into_iter().map(|(spot, _)| spot).collect();
        Outline { game: self.game, status: self.status, spots, fit: self.fit }
    }

    /// Forgets the targets that have been drawn over.
    pub fn cover(&mut self, area: Rect) {
        self.targets.retain(|(spot, _)| !spot.area.intersects(area));
    }

    /// What a click there means.
    pub fn intent_at(self, point: Point) -> Option<Intent<A>> {
        self.targets
            .into_iter()
            .rfind(|(spot, _)| spot.area.contains(point))
            .map(|(_, intent)| intent)
    }
}

//! The help, which lists the keys of the screen that it covers.

mod view;

use ratatui::layout::Size;

use crate::tui::bindings::Binding;
use crate::tui::keys::Direction;
use crate::tui::screen::{Canvas, Request, Screen};
use crate::tui::widgets::page::Scroll;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Scroll(Direction),
}

#[derive(Clone, Debug)]
pub struct Help {
    about: String,
    keys: Vec<(String, &'static str)>,
    scroll: Scroll,
}

impl Help {
    pub fn new(about: String, keys: Vec<(String, &'static str)>) -> Self {
        Self { about, keys, scroll: Scroll::default() }
    }
}

impl Screen for Help {
    type Action = Action;

    const IS_OVERLAY: bool = true;

    fn bindings(&self, window: Size) -> Vec<Binding<Action>> {
        view::page(self, window).bindings(Action::Scroll)
    }

    fn act(&mut self, Action::Scroll(direction): Action, window: Size) -> Vec<Request> {
        self.scroll = view::page(self, window).scrolled(self.scroll, direction);
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::page(self, canvas.window()).draw(self.scroll, canvas);
    }

    fn about(&self) -> String {
        self.about.clone()
    }
}

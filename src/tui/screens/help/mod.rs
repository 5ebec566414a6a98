//! The help, which lists the keys of the screen that it covers.

mod view;

use ratatui::layout::Size;

use crate::tui::bindings::{Binding, Listed};
use crate::tui::keys::{Direction, Key};
use crate::tui::screen::{Canvas, Context, Heading, Request, Screen};
use crate::tui::widgets::page::Scroll;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Scroll(Direction),
    Press(Key),
}

#[derive(Clone, Debug)]
pub struct Help {
    about: String,
    keys: Vec<Listed>,
    scroll: Scroll,
}

impl Help {
    pub fn new(about: String, keys: Vec<Listed>) -> Self {
        Self { about, keys, scroll: Scroll::default() }
    }
}

impl Screen for Help {
    type Action = Action;

    fn heading(&self) -> Option<Heading> {
        None
    }

    fn bindings(&self, window: Size) -> Vec<Binding<Action>> {
        vec![
            Binding::scroll(Action::Scroll).hint_if(view::page(self, window).scrolls(), "scroll"),
            Binding::request(&[Key::Enter, Key::Char(' ')], Request::Close),
            Binding::show_help(),
            Binding::close().hint("back"),
            Binding::quit().hint("quit"),
        ]
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        match action {
            Action::Scroll(direction) => {
                self.scroll = view::page(self, context.window).scrolled(self.scroll, direction);
                Vec::new()
            }
            Action::Press(Key::Esc | Key::Char('?')) => vec![Request::Close],
            Action::Press(key) => vec![Request::Close, Request::Press(key)],
        }
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }

    fn about(&self) -> String {
        self.about.clone()
    }
}

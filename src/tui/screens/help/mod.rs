//! The help, which lists the keys of the screen that it covers.

mod view;

use ratatui::layout::Size;

use crate::sentences::say;
use crate::tui::canvas::Canvas;
use crate::tui::control::{Control, Listed};
use crate::tui::keys::{Direction, Key};
use crate::tui::request::Request;
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::widgets::header::Heading;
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

impl Interactive for Help {
    type Action = Action;

    fn controls(&self, window: Size) -> Vec<Control<Action>> {
        vec![
            Control::scroll(Action::Scroll)
                .hint_if(view::page(self, window).scrolls(), say!("hint-scroll")),
            Control::request(&[Key::Enter, Key::Char(' ')], Request::Close),
            Control::show_help(),
            Control::close().hint(say!("hint-back")),
            Control::quit().hint(say!("hint-quit")),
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
}

impl Screen for Help {
    fn heading(&self) -> Option<Heading> {
        None
    }

    fn about(&self) -> String {
        self.about.clone()
    }
}

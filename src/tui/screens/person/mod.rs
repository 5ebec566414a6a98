//! One name's page: its stars, its ratings and its path, in every game.

mod view;

use ratatui::layout::Size;

use crate::sentences::say;
use crate::sitting::{Progress, Who};
use crate::tui::canvas::Canvas;
use crate::tui::control::Control;
use crate::tui::keys::Direction;
use crate::tui::keys::Key::{Char, Tab};
use crate::tui::request::{Request, Room};
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::task::Reply;
use crate::tui::widgets::header::Heading;
use crate::tui::widgets::page::Scroll;
use crate::tui::widgets::ring::neighbour;
use crate::words::{Look, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Up and down scroll, and left and right go to another name.
    Go(Direction),
    Choose(usize),
}

#[derive(Clone, Debug)]
pub struct PersonPage {
    people: Vec<Who>,
    chosen: usize,
    progress: Progress,
    scroll: Scroll,
    look: Look,
}

impl PersonPage {
    pub fn new(who: Who, names: &[Name], look: Look) -> Self {
        let mut people = Vec::from_iter(names.iter().cloned().map(Some));
        let chosen = people.iter().position(|other| *other == who).unwrap_or(people.len());
        if chosen == people.len() {
            people.push(who);
        }
        Self { people, chosen, progress: Progress::default(), scroll: Scroll::default(), look }
    }

    fn who(&self) -> &Who {
        &self.people[self.chosen]
    }
}

impl Interactive for PersonPage {
    type Action = Action;

    fn controls(&self, window: Size) -> Vec<Control<Action>> {
        let mut controls = vec![
            Control::scroll(Action::Go)
                .help(say!("help-person-arrows"))
                .hint_if(view::page(self, window).scrolls(), say!("hint-scroll")),
            Control::keys(&[Char('w'), Tab], Action::Go(Direction::Right))
                .help(say!("help-next-name"))
                .hint_if(self.people.len() > 1, say!("hint-next-name")),
        ];
        controls.extend(Control::rooms());
        controls.extend([
            Control::show_help().hint(say!("hint-help")),
            Control::close().hint(say!("hint-back")),
            Control::quit().hint(say!("hint-quit")),
        ]);
        controls
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        match action {
            Action::Go(direction @ (Direction::Up | Direction::Down)) => {
                self.scroll = view::page(self, context.window).scrolled(self.scroll, direction);
            }
            Action::Go(direction) => {
                self.chosen = neighbour(self.chosen, self.people.len(), direction.is_forwards());
            }
            Action::Choose(place) => self.chosen = place,
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }
}

impl Screen for PersonPage {
    fn heading(&self) -> Option<Heading> {
        Some(Heading { subtitle: say!("person-heading"), room: Some(Room::Games) })
    }

    fn about(&self) -> String {
        say!("person-about")
    }

    fn receive(&mut self, reply: &Reply) {
        if let Reply::Progress(progress) = reply {
            self.progress.clone_from(progress);
            if progress.knows(&None) && !self.people.contains(&None) {
                self.people.push(None);
            }
        }
    }
}

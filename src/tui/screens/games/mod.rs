//! Wins, losses and streaks.

mod view;

use ratatui::layout::Size;

use crate::record::Stats;
use crate::tui::bindings::Binding;
use crate::tui::keys::Direction;
use crate::tui::screen::{Canvas, Context, Heading, Request, Room, Screen};
use crate::tui::task::{Reply, Task};
use crate::tui::widgets::page::Scroll;
use crate::words::Look;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Scroll(Direction),
}

#[derive(Clone, Debug)]
pub struct Games {
    /// Once they have been counted.
    stats: Option<Stats>,
    warnings: Vec<String>,
    /// Whether games may have been played since.
    is_stale: bool,
    /// How many games have reached the history since this opened.
    recorded: u32,
    scroll: Scroll,
    look: Look,
}

impl Games {
    pub fn new(look: Look) -> Self {
        Self {
            stats: None,
            warnings: Vec::new(),
            is_stale: true,
            recorded: 0,
            scroll: Scroll::default(),
            look,
        }
    }
}

impl Screen for Games {
    type Action = Action;

    fn heading(&self) -> Option<Heading> {
        Some(Heading { subtitle: "your games".into(), room: Some(Room::Games) })
    }

    fn bindings(&self, window: Size) -> Vec<Binding<Action>> {
        let [games, lab] = Binding::rooms();
        vec![
            Binding::scroll(Action::Scroll)
                .help("Scroll")
                .hint_if(view::page(self, window).scrolls(), "scroll"),
            games,
            lab,
            Binding::close().hint("back"),
            Binding::show_help().hint_if(window.width > 40, "help"),
            Binding::quit().hint("quit"),
        ]
    }

    fn act(&mut self, Action::Scroll(direction): Action, context: Context) -> Vec<Request> {
        self.scroll = view::page(self, context.window).scrolled(self.scroll, direction);
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::page(self, canvas.window()).draw(self.scroll, Action::Scroll, canvas);
    }

    fn about(&self) -> String {
        "How each pair of players has done, in all the games that they have finished.".into()
    }

    fn task(&self) -> Option<Task> {
        self.is_stale.then_some(Task::CountGames { recorded: self.recorded })
    }

    fn leave(&mut self) -> Vec<Request> {
        self.is_stale = true;
        Vec::new()
    }

    fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::Counted(stats, warnings) => {
                self.is_stale = false;
                self.stats = Some(stats.clone());
                self.warnings.clone_from(warnings);
            }
            Reply::Recorded(_) => {
                self.recorded += 1;
                self.is_stale = true;
            }
            Reply::Studied(_) | Reply::Warning(_) | Reply::Chosen(_) => {}
        }
    }
}

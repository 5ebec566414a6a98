//! Wins, losses and streaks.

mod view;

use ratatui::layout::Size;

use crate::record::Stats;
use crate::tui::bindings::Binding;
use crate::tui::keys::Direction;
use crate::tui::screen::{Canvas, Request, Screen};
use crate::tui::task::{Reply, Task};
use crate::tui::widgets::page::Scroll;
use crate::words::Look;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Scroll(Direction),
}

#[derive(Clone, Debug)]
pub struct Statistics {
    /// Once they have been counted.
    stats: Option<Stats>,
    warnings: Vec<String>,
    /// How many games have reached the history since this opened.
    recorded: u32,
    scroll: Scroll,
    look: Look,
}

impl Statistics {
    pub fn new(look: Look) -> Self {
        Self { stats: None, warnings: Vec::new(), recorded: 0, scroll: Scroll::default(), look }
    }
}

impl Screen for Statistics {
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
        "How each pair of players has done, in all the games that they have finished.".into()
    }

    fn task(&self) -> Option<Task> {
        Some(Task::CountGames { recorded: self.recorded })
    }

    fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::Counted(stats, warnings) => {
                self.stats = Some(stats.clone());
                self.warnings.clone_from(warnings);
            }
            Reply::Recorded(_) => self.recorded += 1,
            Reply::Studied(_) | Reply::Warning(_) => {}
        }
    }
}

//! The Games room: the latest games, beside wins, losses and streaks.

mod keys;
mod statistics;
mod view;

use std::collections::VecDeque;
use std::path::PathBuf;

use ratatui::layout::Size;

use crate::record::{Record, Stats};
use crate::tui::bindings::Binding;
use crate::tui::keys::Direction;
use crate::tui::screen::{Canvas, Context, Heading, Request, Room, Screen};
use crate::tui::task::{History, Reply, Task};
use crate::tui::widgets::page::Scroll;
use crate::words::{Look, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// In the pane that has the keyboard, or to the other one.
    Go(Direction),
    ScrollList(Direction),
    ScrollStatistics(Direction),
    OtherPane,
    /// To a row of the list, or as near as there is one.
    GoTo(usize),
    Open(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pane {
    List,
    Statistics,
}

/// What is to be read next, since games may have been played since it last was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reading {
    List,
    Statistics,
    Done,
}

#[derive(Clone, Debug)]
pub struct Games {
    history: History,
    reading: Reading,
    /// The newest first, once they have been read.
    latest: Option<VecDeque<Record>>,
    row: usize,
    /// Once they have been counted.
    stats: Option<Stats>,
    warnings: Vec<String>,
    scroll: Scroll,
    pane: Pane,
    look: Look,
}

impl Games {
    /// With no file, it has the user's own games.
    pub fn new(file: Option<PathBuf>, look: Look) -> Self {
        Self {
            history: History { file, recorded: 0 },
            reading: Reading::List,
            latest: None,
            row: 0,
            stats: None,
            warnings: Vec::new(),
            scroll: Scroll::default(),
            pane: Pane::List,
            look,
        }
    }

    fn game_count(&self) -> usize {
        self.latest.as_ref().map_or(0, VecDeque::len)
    }

    fn game(&self, row: usize) -> Option<&Record> {
        self.latest.as_ref()?.get(row)
    }

    fn go_to(&mut self, row: usize) {
        self.row = row.min(self.game_count().saturating_sub(1));
    }
}

impl Screen for Games {
    type Action = Action;

    fn heading(&self) -> Option<Heading> {
        let subtitle = match self.history.file.as_ref().and_then(|file| file.file_name()) {
            Some(name) => printable(&name.to_string_lossy()),
            None => "your games".into(),
        };
        Some(Heading { subtitle, room: Some(Room::Games) })
    }

    fn bindings(&self, window: Size) -> Vec<Binding<Action>> {
        keys::bindings(self, window)
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        match action {
            Action::Go(Direction::Left) => self.pane = Pane::List,
            Action::Go(Direction::Right) => self.pane = Pane::Statistics,
            Action::Go(direction) => {
                let scroll = match self.pane {
                    Pane::List => Action::ScrollList(direction),
                    Pane::Statistics => Action::ScrollStatistics(direction),
                };
                return self.act(scroll, context);
            }
            Action::ScrollList(direction) if direction.is_forwards() => self.go_to(self.row + 1),
            Action::ScrollList(_) => self.go_to(self.row.saturating_sub(1)),
            Action::ScrollStatistics(direction) => {
                let area = view::GamesLayout::new(context.window).statistics;
                self.scroll = statistics::page(self, area).scrolled(self.scroll, direction);
            }
            Action::OtherPane if self.pane == Pane::List => self.pane = Pane::Statistics,
            Action::OtherPane => self.pane = Pane::List,
            Action::GoTo(row) => self.go_to(row),
            Action::Open(row) => {
                self.go_to(row);
                if let Some(record) = self.game(row) {
                    return vec![Request::Review(Box::new(record.clone()))];
                }
            }
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }

    fn about(&self) -> String {
        "Open a game to see who was ahead, and the move that decided it. \
         The statistics say how each pair of players has done."
            .into()
    }

    fn task(&self) -> Option<Task> {
        match self.reading {
            Reading::List => Some(Task::ListGames(self.history.clone())),
            Reading::Statistics => Some(Task::CountGames(self.history.clone())),
            Reading::Done => None,
        }
    }

    fn leave(&mut self) -> Vec<Request> {
        self.reading = Reading::List;
        Vec::new()
    }

    fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::Listed(latest) => {
                // Someone who has played since will want that game.
                if self.game(0) != latest.records.front() {
                    self.row = 0;
                }
                self.latest = Some(latest.records.clone());
                self.go_to(self.row);
                self.reading = Reading::Statistics;
            }
            Reply::Counted(stats, warnings) if self.reading == Reading::Statistics => {
                self.stats = Some(stats.clone());
                self.warnings.clone_from(warnings);
                self.reading = Reading::Done;
            }
            Reply::Recorded(_) => {
                self.history.recorded += 1;
                self.reading = Reading::List;
            }
            _ => {}
        }
    }
}

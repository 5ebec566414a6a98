//! The Games room: the unfinished games and the latest finished ones, beside wins, losses and streaks.

mod card;
mod keys;
mod players;
mod statistics;
mod view;

use std::collections::VecDeque;
use std::mem;
use std::path::PathBuf;

use ratatui::layout::Size;

use crate::game::Game;
use crate::record::{Record, Stats};
use crate::sentences::say;
use crate::sitting::{Resumable, SavedGames};
use crate::tui::canvas::Canvas;
use crate::tui::control::Control;
use crate::tui::keys::Direction;
use crate::tui::request::{Request, Room};
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::task::{History, Reply, Task};
use crate::tui::widgets::header::Heading;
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
    /// Continues an unfinished game, or reviews a finished one.
    Open(usize),
    AskToRemove(usize),
    Remove,
    Keep,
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
    saved: SavedGames,
    /// They come first in the list.
    unfinished: Vec<Resumable>,
    /// Of the chosen game.
    is_asking_to_remove: bool,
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
            saved: SavedGames::default(),
            unfinished: Vec::new(),
            is_asking_to_remove: false,
            latest: None,
            row: 0,
            stats: None,
            warnings: Vec::new(),
            scroll: Scroll::default(),
            pane: Pane::List,
            look,
        }
    }

    /// Shows the unfinished games, unless this is the list of some file.
    pub fn list(&mut self, saved: &SavedGames) {
        if self.history.file.is_none() && self.saved != *saved {
            self.saved = saved.clone();
            self.unfinished = saved.unfinished().collect();
            // Another game may have come into that row.
            self.is_asking_to_remove = false;
            self.go_to(self.row);
        }
    }

    pub fn read_again(&mut self) {
        self.history.recorded += 1;
        self.reading = Reading::List;
    }

    fn game_count(&self) -> usize {
        self.unfinished.len() + self.latest.as_ref().map_or(0, VecDeque::len)
    }

    /// The newest is 0.
    fn finished(&self, age: usize) -> Option<&Record> {
        self.latest.as_ref()?.get(age)
    }

    fn chosen_unfinished(&self) -> Option<&Resumable> {
        self.unfinished.get(self.row)
    }

    fn chosen_finished(&self) -> Option<&Record> {
        self.finished(self.row.checked_sub(self.unfinished.len())?)
    }

    fn chosen_game(&self) -> Option<&Game> {
        match self.chosen_unfinished() {
            Some(game) => Some(game.series.game()),
            None => self.chosen_finished().map(|record| &record.game),
        }
    }

    fn go_to(&mut self, row: usize) {
        self.row = row.min(self.game_count().saturating_sub(1));
    }
}

impl Interactive for Games {
    type Action = Action;

    fn controls(&self, window: Size) -> Vec<Control<Action>> {
        keys::controls(self, window)
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        if context.is_repeat
            && matches!(
                action,
                Action::Open(_) | Action::AskToRemove(_) | Action::Remove | Action::Keep
            )
        {
            return Vec::new();
        }
        let was_asking = mem::take(&mut self.is_asking_to_remove);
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
                if let Some(game) = self.chosen_unfinished().cloned() {
                    // Its next move takes it to the top.
                    self.row = 0;
                    return vec![Request::ContinueGame(Box::new(game))];
                }
                if let Some(record) = self.chosen_finished() {
                    return vec![Request::Review(Box::new(record.clone()))];
                }
            }
            Action::AskToRemove(row) => {
                self.go_to(row);
                self.pane = Pane::List;
                self.is_asking_to_remove = self.chosen_unfinished().is_some();
            }
            Action::Remove => {
                if was_asking && let Some(game) = self.chosen_unfinished() {
                    return vec![Request::RemoveGame(Box::new(game.clone()))];
                }
            }
            Action::Keep => {}
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }
}

impl Screen for Games {
    fn heading(&self) -> Option<Heading> {
        let subtitle = match self.history.file.as_ref().and_then(|file| file.file_name()) {
            Some(name) => printable(&name.to_string_lossy()),
            None => say!("games-your-games"),
        };
        Some(Heading { subtitle, room: Some(Room::Games) })
    }

    fn about(&self) -> String {
        say!("games-about")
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
        self.is_asking_to_remove = false;
        Vec::new()
    }

    fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::Listed(latest) => {
                // Someone who has played since will want that game.
                if self.finished(0) != latest.front() && self.chosen_unfinished().is_none() {
                    self.row = 0;
                }
                self.latest = Some(latest.clone());
                self.go_to(self.row);
                self.reading = Reading::Statistics;
            }
            Reply::Counted(stats, warnings) if self.reading == Reading::Statistics => {
                self.stats = Some(stats.clone());
                self.warnings.clone_from(warnings);
                self.reading = Reading::Done;
            }
            Reply::Recorded(_) => self.read_again(),
            _ => {}
        }
    }
}

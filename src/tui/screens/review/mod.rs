//! A game's review: a move at a time, with a graph of who was ahead and the moves that mattered.

mod graph;
mod keys;
mod view;

use std::time::Duration;

use ratatui::layout::Size;
use web_time::Instant;

use crate::coach::{Demonstration, KeyMove, Review};
use crate::game::{Game, Mark, Position};
use crate::record::Record;
use crate::sentences::{self, say};
use crate::sitting::Retry;
use crate::tui::canvas::Canvas;
use crate::tui::control::Control;
use crate::tui::keys::Direction;
use crate::tui::request::{Request, Room};
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::task::{Reply, Task};
use crate::tui::widgets::header::Heading;

/// How long a move stays on the board as the game is watched, and a key move.
const PACE: Duration = Duration::from_millis(900);
const KEY_PACE: Duration = Duration::from_millis(3000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Forward,
    Backward,
    /// To the position after so many moves.
    GoTo(usize),
    /// To the next key move or, if not `forwards`, the previous one.
    KeyMove {
        forwards: bool,
    },
    Watch,
    Analyse,
    TryAgain,
    ShowMe,
}

fn step(direction: Direction) -> Action {
    match direction {
        Direction::Left => Action::Backward,
        Direction::Right => Action::Forward,
        Direction::Up | Direction::Down => Action::KeyMove { forwards: direction.is_forwards() },
    }
}

#[derive(Clone, Debug)]
pub struct ReviewScreen {
    record: Record,
    review: Review,
    /// The record's game, with the moves that are not yet shown undone.
    shown: Game,
    /// Whether it goes to the deciding move once that is known. Any key puts an end to that.
    seeks_deciding_move: bool,
    is_watching: bool,
    analysing: bool,
    room: Room,
}

impl ReviewScreen {
    /// It shows the end, and then goes to the move that decided the game.
    pub fn new(record: Record, room: Room) -> Self {
        let mut screen = Self {
            review: Review::new(&record.game),
            shown: record.game.clone(),
            record,
            seeks_deciding_move: true,
            is_watching: false,
            analysing: false,
            room,
        };
        screen.seek();
        screen
    }

    pub fn from_the_start(record: Record) -> Self {
        let mut screen = Self { seeks_deciding_move: false, ..Self::new(record, Room::Games) };
        screen.go_to(0);
        screen
    }

    fn seek(&mut self) {
        if self.seeks_deciding_move
            && self.review.is_complete()
            && let Some(deciding) = self.review.deciding_move()
        {
            self.go_to(deciding.ply + 1);
        }
    }

    fn plies(&self) -> usize {
        self.shown.moves().len()
    }

    /// That of the move that was just shown.
    fn last_ply(&self) -> Option<usize> {
        self.plies().checked_sub(1)
    }

    fn is_at_end(&self) -> bool {
        self.plies() == self.record.game.moves().len()
    }

    fn go_to(&mut self, plies: usize) {
        self.shown = self.game_after(plies);
    }

    fn game_after(&self, plies: usize) -> Game {
        let mut game = self.record.game.clone();
        game.undo_to(plies);
        game
    }

    /// The move that was just shown, if it is a key move.
    fn key_move(&self) -> Option<&KeyMove> {
        self.review.key_move(self.last_ply()?)
    }

    /// They go round in a ring.
    fn go_to_key_move(&mut self, forwards: bool) {
        let stops = Vec::from_iter(self.review.key_moves().iter().map(|key| key.ply + 1));
        let stop = if forwards {
            stops.iter().find(|&&stop| stop > self.plies()).or(stops.first())
        } else {
            stops.iter().rfind(|&&stop| stop < self.plies()).or(stops.last())
        };
        if let Some(&stop) = stop {
            self.go_to(stop);
        }
    }

    fn retry(&self) -> Retry {
        Retry::new(self.game_after(self.starting_point()), &self.record.sides)
    }

    /// The line of the better move or, where there was no fault, of the best one.
    fn demonstration(&self) -> Option<Demonstration> {
        let ply = self.starting_point();
        let analysis = self.review.analysis(ply)?.clone();
        let better = self.review.key_move(ply).and_then(|key| key.better.first());
        let first = better.copied().or(analysis.best.iter().next())?;
        Some(Demonstration { game: self.record.game.cut_to(ply), first, analysis })
    }

    /// Just before a fault, or else the position that is shown, if play can go on there.
    fn starting_point(&self) -> usize {
        if let Some(key) = self.key_move()
            && key.is_fault()
        {
            key.ply
        } else if self.shown.position().outcome().is_none() {
            self.plies()
        } else {
            self.review.deciding_move().map_or(self.plies() - 1, |deciding| deciding.ply)
        }
    }
}

impl Interactive for ReviewScreen {
    type Action = Action;

    fn controls(&self, window: Size) -> Vec<Control<Action>> {
        keys::controls(self, window)
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        if context.is_repeat && matches!(action, Action::TryAgain | Action::Watch | Action::ShowMe)
        {
            return Vec::new();
        }
        self.seeks_deciding_move = false;
        let was_watching = std::mem::take(&mut self.is_watching);
        match action {
            Action::Forward => self.go_to(self.plies() + 1),
            Action::Backward => self.go_to(self.plies().saturating_sub(1)),
            Action::GoTo(plies) => self.go_to(plies),
            Action::KeyMove { forwards } => self.go_to_key_move(forwards),
            Action::Watch if was_watching => {}
            Action::Watch => {
                self.go_to(if self.is_at_end() { 0 } else { self.plies() + 1 });
                self.is_watching = !self.is_at_end();
            }
            Action::Analyse => self.analysing = !self.analysing,
            Action::ShowMe => {
                return Vec::from_iter(
                    self.demonstration().map(|it| Request::ShowMe(Box::new(it))),
                );
            }
            Action::TryAgain => return vec![Request::Practise(Box::new(self.retry()))],
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }
}

impl Screen for ReviewScreen {
    fn heading(&self) -> Option<Heading> {
        let [x, o] = Mark::BOTH.map(|mark| sentences::short_name(&self.record.sides[mark]));
        Some(Heading { subtitle: say!("pair", first = x, second = o), room: Some(self.room) })
    }

    fn about(&self) -> String {
        let graph = say!("review-about");
        sentences::paragraph([sentences::rules(self.shown.variant()), graph])
    }

    fn tick(&self) -> Option<Duration> {
        self.is_watching.then_some(if self.key_move().is_some() { KEY_PACE } else { PACE })
    }

    fn animate(&mut self, _: Instant) -> Vec<Request> {
        if self.is_watching {
            self.go_to(self.plies() + 1);
            self.is_watching = !self.is_at_end();
        }
        Vec::new()
    }

    fn task(&self) -> Option<Task> {
        let probes = self.review.probes();
        if probes.is_empty() { None } else { Some(Task::Review(probes)) }
    }

    fn receive(&mut self, reply: &Reply) {
        if let Reply::Reviewed(findings) = reply {
            self.review.add(findings);
            self.seek();
        }
    }
}

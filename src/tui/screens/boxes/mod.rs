//! All of a learner's boxes: a wall of little boards, a turn at a time.

mod keys;
mod view;
mod wall;

use ratatui::layout::Size;

use crate::learn::Shape;
use crate::sentences::{self, say};
use crate::training::Shelf;
use crate::tui::canvas::Canvas;
use crate::tui::control::Control;
use crate::tui::keys::{Direction, Key};
use crate::tui::request::{Request, Room};
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::widgets::header::Heading;
use crate::tui::widgets::ring::neighbour;
use wall::Wall;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    ShowTurn(usize),
    /// A place among the turn's boxes.
    Open(usize),
    /// On to the lab's last step.
    SumUp,
    Back,
}

#[derive(Clone, Debug)]
pub struct Boxes {
    shelf: Shelf,
    turns: Vec<Vec<Shape>>,
    turn: usize,
    chosen: usize,
    /// Whether the chosen box fills the screen.
    is_open: bool,
}

impl Boxes {
    /// It starts at the first turn that has a wall of boxes.
    pub fn new(shelf: Shelf) -> Self {
        let turns = shelf.turns();
        let turn = turns.iter().position(|boxes| boxes.len() > 3).unwrap_or(0);
        Self { shelf, turns, turn, chosen: 0, is_open: false }
    }

    fn boxes(&self) -> &[Shape] {
        &self.turns[self.turn]
    }

    fn next_turn(&self) -> usize {
        neighbour(self.turn, self.turns.len(), true)
    }

    fn go(&mut self, direction: Direction, window: Size) {
        let count = self.boxes().len();
        let Some(wall) = Wall::new(window, count) else { return };
        self.chosen = match direction {
            Direction::Left | Direction::Right => {
                neighbour(self.chosen, count, direction.is_forwards())
            }
            Direction::Up => self.chosen.checked_sub(wall.columns).unwrap_or(self.chosen),
            Direction::Down => (self.chosen + wall.columns).min(count - 1),
        };
    }
}

impl Interactive for Boxes {
    type Action = Action;

    fn controls(&self, _: Size) -> Vec<Control<Action>> {
        keys::controls(self)
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        match action {
            Action::Go(direction) => self.go(direction, context.window),
            Action::ShowTurn(turn) => {
                self.turn = turn;
                self.chosen = 0;
                self.is_open = false;
            }
            Action::Open(place) => {
                self.chosen = place;
                self.is_open = true;
            }
            Action::SumUp if context.is_repeat => {}
            Action::SumUp => return vec![Request::Close, Request::Press(Key::End)],
            Action::Back if self.is_open => self.is_open = false,
            Action::Back => return vec![Request::Close],
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }
}

impl Screen for Boxes {
    fn heading(&self) -> Option<Heading> {
        Some(Heading {
            subtitle: say!("boxes-heading", name = sentences::learner(self.shelf.learner.kind())),
            room: Some(Room::Lab),
        })
    }

    fn about(&self) -> String {
        say!("boxes-about")
    }
}

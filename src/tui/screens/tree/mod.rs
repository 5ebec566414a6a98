//! The game tree, and a search through it a step at a time.

mod keys;
mod layout;
mod view;

use std::sync::Arc;

use ratatui::layout::Size;

use crate::coach::tree::{Guess, Method, Question, Search, children, small_position};
use crate::game::{Board, Cell, Position, Variant};
use crate::sentences::say;
use crate::tui::canvas::Canvas;
use crate::tui::control::Control;
use crate::tui::keys::Direction;
use crate::tui::request::{Request, Room};
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::widgets::header::Heading;
use crate::tui::widgets::ring::neighbour;
use crate::words::Numbering;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    /// Down, by the move with this number.
    Number(u8),
    /// By the moves from the root.
    GoTo(Vec<Cell>),
    Step,
    Guess(Guess),
    StepBack,
    Finish,
    SwitchCuts,
    StartHere,
    /// From the empty board or, if it is there already, from the small position.
    StartElsewhere,
}

/// Before a step that the class can guess, the search stops to ask.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Quiz {
    None,
    Asking(Question),
    Right,
    Wrong,
}

#[derive(Clone, Debug)]
pub struct Tree {
    minimax: Arc<Search>,
    alpha_beta: Arc<Search>,
    method: Method,
    step: usize,
    quiz: Quiz,
    /// The moves from the root to an ending, by way of the chosen position.
    trail: Vec<Cell>,
    /// How many of them lead to that position.
    depth: usize,
    numbering: Numbering,
}

impl Tree {
    pub fn new(root: Board, numbering: Numbering) -> Self {
        let [minimax, alpha_beta] =
            [Method::Minimax, Method::AlphaBeta].map(|method| Arc::new(Search::new(root, method)));
        let mut tree = Self {
            minimax,
            alpha_beta,
            method: Method::Minimax,
            step: 0,
            quiz: Quiz::None,
            trail: Vec::new(),
            depth: 0,
            numbering,
        };
        tree.choose(Vec::new());
        tree
    }

    fn search(&self) -> &Search {
        match self.method {
            Method::Minimax => &self.minimax,
            Method::AlphaBeta => &self.alpha_beta,
        }
    }

    fn chosen(&self) -> &[Cell] {
        &self.trail[..self.depth]
    }

    fn is_finished(&self) -> bool {
        self.step == self.search().last_step()
    }

    fn is_at_the_empty_board(&self) -> bool {
        self.minimax.root == Board::new(Variant::CLASSIC)
    }

    /// Going up keeps the way back down.
    fn choose(&mut self, path: Vec<Cell>) {
        self.quiz = Quiz::None;
        self.depth = path.len();
        if !self.trail.starts_with(&path) {
            self.trail = path;
        }
        while let Some((cell, _)) = children(self.minimax.board_at(&self.trail)).next() {
            self.trail.push(cell);
        }
    }

    fn go(&mut self, direction: Direction) {
        self.quiz = Quiz::None;
        match (direction, self.chosen()) {
            (Direction::Up, _) => self.depth = self.depth.saturating_sub(1),
            (Direction::Down, _) => self.depth = self.trail.len().min(self.depth + 1),
            (Direction::Left | Direction::Right, []) => {}
            (Direction::Left | Direction::Right, [above @ .., own]) => {
                let moves = Vec::from_iter(self.minimax.board_at(above).legal_moves());
                let place = moves.iter().position(|cell| cell == own).unwrap_or(0);
                let sibling = moves[neighbour(place, moves.len(), direction.is_forwards())];
                self.choose([above, &[sibling]].concat());
            }
        }
    }

    fn go_to_step(&mut self, step: usize) {
        self.step = step.min(self.search().last_step());
        self.choose(self.search().path_at(self.step));
    }

    fn take_step(&mut self) {
        match self.search().question_after(self.step) {
            Some(question) if self.question().is_none() => {
                self.choose(question.path.clone());
                self.quiz = Quiz::Asking(question);
            }
            _ => self.go_to_step(self.step + 1),
        }
    }

    fn question(&self) -> Option<&Question> {
        if let Quiz::Asking(question) = &self.quiz { Some(question) } else { None }
    }

    fn take_guess(&mut self, guess: Guess) {
        let is_right = self.question().is_some_and(|question| question.answer == guess);
        self.go_to_step(self.step + 1);
        self.quiz = if is_right { Quiz::Right } else { Quiz::Wrong };
    }

    fn start_from(&mut self, root: Board) {
        *self = Self { method: self.method, ..Self::new(root, self.numbering) };
    }
}

impl Interactive for Tree {
    type Action = Action;

    fn controls(&self, window: Size) -> Vec<Control<Action>> {
        keys::controls(self, view::has_buttons(window))
    }

    fn act(&mut self, action: Action, _: Context) -> Vec<Request> {
        match action {
            Action::Go(direction) => self.go(direction),
            Action::Number(number) => {
                if let Some(cell) = self.numbering.place(number)
                    && self.minimax.board_at(self.chosen()).legal_moves().contains(cell)
                {
                    self.choose([self.chosen(), &[cell]].concat());
                }
            }
            Action::GoTo(path) => self.choose(path),
            Action::Step => self.take_step(),
            Action::Guess(guess) => self.take_guess(guess),
            Action::StepBack if self.question().is_some() => self.go_to_step(self.step),
            Action::StepBack => self.go_to_step(self.step.saturating_sub(1)),
            Action::Finish => self.go_to_step(self.search().last_step()),
            Action::SwitchCuts => {
                self.method = match self.method {
                    Method::Minimax => Method::AlphaBeta,
                    Method::AlphaBeta => Method::Minimax,
                };
                self.go_to_step(0);
            }
            Action::StartHere if self.depth == 0 => self.go_to_step(0),
            Action::StartHere => self.start_from(self.minimax.board_at(self.chosen())),
            // Its key also answers "no", and a late answer must not throw the search away.
            Action::StartElsewhere if self.quiz != Quiz::None && !self.is_finished() => {}
            Action::StartElsewhere if self.is_at_the_empty_board() => {
                self.start_from(small_position())
            }
            Action::StartElsewhere => self.start_from(Board::new(Variant::CLASSIC)),
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }
}

impl Screen for Tree {
    fn heading(&self) -> Option<Heading> {
        Some(Heading { subtitle: say!("tree-heading"), room: Some(Room::Lab) })
    }

    fn about(&self) -> String {
        say!("tree-about")
    }
}

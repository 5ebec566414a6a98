//! The new-game menu.

mod view;

use std::num::NonZeroU32;

use ratatui::layout::{Rect, Size};
use unicode_segmentation::UnicodeSegmentation;

use crate::coach;
use crate::engine::Level;
use crate::game::{ByMark, Mark, Variant};
use crate::learn::LearnerKind;
use crate::players::Player;
use crate::sitting::Setup;
use crate::tui::bindings::Binding;
use crate::tui::keys::{Direction, Key};
use crate::tui::screen::{Canvas, Request, Screen};
use crate::tui::widgets::layout;
use crate::tui::widgets::ring::Ring;
use crate::words::{Name, printable};

const LONGEST_NAME: usize = 40;
const VARIANTS: [&str; 9] = [
    "classic",
    "4x4",
    "5x5k4",
    "7x6k4",
    "gomoku",
    "ultimate",
    "ultimate-majority",
    "misere",
    "4x4-misere",
];
const WIDTH: u16 = 44;
/// Every row, and under them a gap and two lines about the chosen one.
const HEIGHT: u16 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Player(Mark),
    Name(Mark),
    Variant,
    Length,
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    Turn(Row, Direction),
    Type(char),
    Erase,
    Start,
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub players: ByMark<Ring<Player>>,
    pub names: ByMark<String>,
    pub length: Ring<Option<NonZeroU32>>,
    pub variant: Ring<Variant>,
    pub row: Row,
    /// Who was O when the menu opened.
    opened_with: Player,
}

impl Menu {
    pub fn new(setup: &Setup) -> Self {
        let [random, easy, medium, hard, best] = Level::ALL.map(Player::Level);
        let [menace, prover] = LearnerKind::ALL.map(Player::learner);
        let usual = [Player::default(), easy, medium, hard, best, menace, prover, random];
        let current = |mark: Mark| &setup.players[mark];
        let kind = |mark| {
            if current(mark).is_person() { Player::default() } else { current(mark).clone() }
        };
        Self {
            players: ByMark::from_fn(|mark| Ring::new(usual.clone(), kind(mark))),
            names: ByMark::from_fn(|mark| {
                current(mark).name().filter(|_| current(mark).is_person()).unwrap_or_default()
            }),
            length: Ring::new([0, 3, 5, 7, 9].map(NonZeroU32::new), setup.best_of),
            variant: Ring::new(VARIANTS.iter().flat_map(|name| name.parse()), setup.variant),
            // Most who come here want an opponent.
            row: Row::Player(Mark::O),
            opened_with: current(Mark::O).clone(),
        }
    }

    pub fn setup(&self) -> Setup {
        let mut players = ByMark::from_fn(|mark| match self.players[mark].get() {
            Player::Human(_) => Player::Human(Name::new(&self.names[mark])),
            other => other.clone(),
        });
        if self.moves_menace_to_x() {
            players.swap();
        }
        Setup { players, variant: *self.variant.get(), best_of: *self.length.get() }
    }

    /// MENACE learns fastest as X, so that is where a person meets it, until they swap sides.
    pub fn moves_menace_to_x(&self) -> bool {
        let newly_chosen = self.players[Mark::O].get() != &self.opened_with;
        newly_chosen
            && self.players[Mark::X].get().is_person()
            && *self.players[Mark::O].get() == Player::learner(LearnerKind::Menace)
    }

    pub fn rows(&self) -> Vec<Row> {
        let seat = |mark| {
            [
                Some(Row::Player(mark)),
                self.players[mark].get().is_person().then_some(Row::Name(mark)),
            ]
        };
        Mark::BOTH
            .into_iter()
            .flat_map(seat)
            .flatten()
            .chain([Row::Variant, Row::Length, Row::Start])
            .collect()
    }

    /// Where the menu goes, its frame included.
    pub fn area(window: Size) -> Rect {
        layout::overlay(Size::new(WIDTH, HEIGHT), window)
    }

    pub fn go(&mut self, direction: Direction) {
        let forwards = direction.is_forwards();
        match (direction, self.row) {
            (Direction::Up | Direction::Down, _) => {
                let mut rows = Ring::new(self.rows(), self.row);
                rows.turn(forwards);
                self.row = *rows.get();
            }
            (_, Row::Player(mark)) => self.players[mark].turn(forwards),
            (_, Row::Variant) => self.variant.turn(forwards),
            (_, Row::Length) => self.length.turn(forwards),
            (_, Row::Name(_) | Row::Start) => {}
        }
    }

    pub fn label_width(inner_width: u16) -> u16 {
        if inner_width < 30 { 5 } else { 10 }
    }

    fn erase(&mut self) {
        if let Row::Name(mark) = self.row
            && let Some((last, _)) = self.names[mark].grapheme_indices(true).next_back()
        {
            self.names[mark].truncate(last);
        }
    }
}

impl Screen for Menu {
    type Action = Action;

    const IS_OVERLAY: bool = true;

    fn bindings(&self, _: Size) -> Vec<Binding<Action>> {
        vec![
            Binding::arrows(Action::Go).help("Choose a row, and change it").hint("choose"),
            Binding::keys(&[Key::Tab], Action::Go(Direction::Down)).help("Go to the next row"),
            Binding::keys(&[Key::Enter, Key::Char(' ')], Action::Start)
                .help("Start the game")
                .hint("play"),
            Binding::show_help(),
            Binding::close().hint("back"),
            Binding::quit(),
        ]
    }

    fn act(&mut self, action: Action, _: Size) -> Vec<Request> {
        match action {
            Action::Go(direction) => self.go(direction),
            Action::Turn(row, direction) => {
                self.row = row;
                self.go(direction);
            }
            Action::Type(c) => self.paste(&c.to_string()),
            Action::Erase => self.erase(),
            Action::Start => {
                let setup = self.setup();
                if setup.check().is_ok() {
                    return vec![Request::Close, Request::StartGame(setup)];
                }
            }
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }

    fn about(&self) -> String {
        coach::rules(*self.variant.get())
    }

    fn typed(&self, key: Key) -> Option<Action> {
        match (self.row, key) {
            (Row::Name(_), Key::Char(c)) => Some(Action::Type(c)),
            (Row::Name(_), Key::Backspace) => Some(Action::Erase),
            _ => None,
        }
    }

    fn paste(&mut self, text: &str) {
        if let Row::Name(mark) = self.row {
            let room = LONGEST_NAME.saturating_sub(self.names[mark].chars().count());
            let text = printable(text.lines().next().unwrap_or_default());
            self.names[mark].extend(text.chars().take(room));
        }
    }
}

//! The new-game menu.

use std::num::NonZeroU32;

use ratatui::layout::{Margin, Position as Point, Rect, Size};
use unicode_segmentation::UnicodeSegmentation;

use super::keymap::{Direction, Key};
use super::layout;
use crate::engine::Level;
use crate::game::{ByMark, Mark, Variant};
use crate::learn::LearnerKind;
use crate::players::Player;
use crate::sitting::Setup;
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

/// One of a ring of values.
#[derive(Clone, Debug)]
pub struct Choice<T> {
    options: Vec<T>,
    chosen: usize,
}

impl<T: PartialEq> Choice<T> {
    /// The current value joins the usual ones if a flag made it something else.
    pub fn new(usual: impl IntoIterator<Item = T>, current: T) -> Self {
        let mut options = Vec::from_iter(usual);
        let chosen = options.iter().position(|option| *option == current).unwrap_or_else(|| {
            options.push(current);
            options.len() - 1
        });
        Self { options, chosen }
    }

    pub fn get(&self) -> &T {
        &self.options[self.chosen]
    }

    pub fn turn(&mut self, forwards: bool) {
        self.chosen = neighbour(self.chosen, self.options.len(), forwards);
    }
}

fn neighbour(index: usize, count: usize, forwards: bool) -> usize {
    (index + if forwards { 1 } else { count - 1 }) % count
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub players: ByMark<Choice<Player>>,
    pub names: ByMark<String>,
    pub length: Choice<Option<NonZeroU32>>,
    pub variant: Choice<Variant>,
    pub row: Row,
    /// Who was O when the menu opened.
    opened_with: Player,
}

impl Menu {
    pub fn new(setup: &Setup) -> Self {
        let [random, easy, medium, hard] = Level::ALL.map(Player::Level);
        let [menace, prover] = LearnerKind::ALL.map(Player::learner);
        let usual = [Player::default(), easy, medium, hard, Player::BEST, menace, prover, random];
        let current = |mark: Mark| &setup.players[mark];
        let kind = |mark| {
            if current(mark).is_person() { Player::default() } else { current(mark).clone() }
        };
        Self {
            players: ByMark::from_fn(|mark| Choice::new(usual.clone(), kind(mark))),
            names: ByMark::from_fn(|mark| {
                current(mark).name().filter(|_| current(mark).is_person()).unwrap_or_default()
            }),
            length: Choice::new([0, 3, 5, 7, 9].map(NonZeroU32::new), setup.best_of),
            variant: Choice::new(VARIANTS.iter().flat_map(|name| name.parse()), setup.variant),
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
                let rows = self.rows();
                let at = rows.iter().position(|&row| row == self.row).unwrap_or_default();
                self.row = rows[neighbour(at, rows.len(), forwards)];
            }
            (_, Row::Player(mark)) => self.players[mark].turn(forwards),
            (_, Row::Variant) => self.variant.turn(forwards),
            (_, Row::Length) => self.length.turn(forwards),
            (_, Row::Name(_) | Row::Start) => {}
        }
    }

    /// Chooses the row under a click and changes its value. Says whether the click was on Start.
    pub fn click(&mut self, point: Point, window: Size) -> bool {
        let inner = Self::area(window).inner(Margin::new(1, 1));
        let clicked = inner.rows().zip(self.rows()).find(|(area, _)| area.contains(point));
        let Some((_, row)) = clicked else { return false };
        self.row = row;
        // The left arrow stands straight after the labels.
        let backwards = point.x <= inner.x + 2 + Self::label_width(inner.width);
        self.go(if backwards { Direction::Left } else { Direction::Right });
        row == Row::Start
    }

    pub fn label_width(inner_width: u16) -> u16 {
        if inner_width < 30 { 5 } else { 10 }
    }

    /// Edits the name that is chosen, if one is. Says whether it used the key.
    pub fn type_key(&mut self, key: Key) -> bool {
        let Row::Name(mark) = self.row else { return false };
        let name = &mut self.names[mark];
        match key {
            Key::Char(c) => self.paste(&c.to_string()),
            Key::Backspace => {
                name.truncate(name.grapheme_indices(true).next_back().map_or(0, |last| last.0))
            }
            _ => return false,
        }
        true
    }

    pub fn paste(&mut self, text: &str) {
        if let Row::Name(mark) = self.row {
            let room = LONGEST_NAME.saturating_sub(self.names[mark].chars().count());
            let text = printable(text.lines().next().unwrap_or_default());
            self.names[mark].extend(text.chars().take(room));
        }
    }
}

//! An unfinished game in the list: a small picture, its players, and two buttons.

use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Action;
use super::players::players;
use crate::game::{Cell, Game, Mark, Position};
use crate::sentences::{self, say};
use crate::sitting::{MatchGame, Role, Series};
use crate::tui::theme;
use crate::tui::widgets::parts;
use crate::words::{Look, fit};

/// The most of a board that a picture shows.
const COLUMNS: u8 = 7;
const ROWS: u8 = 5;
/// Two characters a cell, and a gap.
const PICTURE_WIDTH: usize = 2 * COLUMNS as usize + 2;
/// A narrower card has no picture, and only one button.
const FULL_WIDTH: usize = PICTURE_WIDTH + 19;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Usual,
    Chosen,
    AskingToRemove,
}

/// One row of the list, and what a click on each part of it does.
#[derive(Default)]
pub struct Row {
    pub line: Line<'static>,
    /// Where they overlap, the later is on top.
    pub clicks: Vec<(Range<u16>, Action)>,
}

impl Row {
    pub fn new(line: Line<'static>, action: Action) -> Self {
        Self { line, clicks: vec![(0..u16::MAX, action)] }
    }

    fn add_button(&mut self, label: String, style: Style, action: Action) {
        let start = self.line.width() as u16;
        self.line.push_span(Span::styled(format!("[{label}]"), style));
        self.clicks.push((start..self.line.width() as u16, action));
        self.line.push_span(" ");
    }
}

pub fn height(series: &Series, width: u16) -> usize {
    if usize::from(width) < FULL_WIDTH {
        3
    } else {
        series.game().variant().rows().min(ROWS).into()
    }
}

/// `place` is the game's, in the list.
pub fn rows(series: &Series, place: usize, state: State, width: u16, look: Look) -> Vec<Row> {
    let is_full = usize::from(width) >= FULL_WIDTH;
    let room = usize::from(width) - if is_full { PICTURE_WIDTH } else { 0 };
    let lines = if is_full { picture(series.game()) } else { vec![Line::default(); 3] };
    let click = if state == State::AskingToRemove { Action::Keep } else { Action::Open(place) };
    let mut rows = Vec::from_iter(lines.into_iter().map(|line| Row::new(line, click)));
    let top = (rows.len() - 3) / 2;
    let [heading, detail, buttons, ..] = &mut rows[top..] else { return rows };

    let names = Mark::BOTH.map(|mark| (mark, sentences::short_name(&series.sides()[mark])));
    let words = |first: &str, second: &str| {
        if room < 24 { say!("pair-brief", first, second) } else { say!("pair", first, second) }
    };
    heading.line.extend(players(names, words, room, state != State::Usual, look));
    if state == State::AskingToRemove {
        detail.line.push_span(Span::styled(say!("games-remove-it"), theme::WARNING));
        buttons.add_button(say!("button-yes"), theme::WARNING, Action::Remove);
        buttons.add_button(say!("button-keep"), theme::STRONG_GO, Action::Keep);
    } else {
        detail.line.push_span(fit(&look.spell(&so_far(series)), room));
        if is_full {
            buttons.add_button(say!("button-continue"), theme::STRONG_GO, Action::Open(place));
        }
        buttons.add_button(say!("button-remove"), theme::FAINT, Action::AskToRemove(place));
    }
    rows
}

fn so_far(series: &Series) -> String {
    let game = match series.sharing().map(|sharing| sharing.role) {
        Some(Role::Host) => say!("games-you-invited"),
        Some(Role::Guest) => say!("games-you-joined"),
        None => sentences::game_name(series.game().variant()),
    };
    match series.match_game() {
        Some(MatchGame { number, of }) => say!("games-mid-match", game, number, of),
        None => say!("games-mid-game", game, moves = series.game().moves().len()),
    }
}

/// Of a large board, the part with the most marks.
fn picture(game: &Game) -> Vec<Line<'static>> {
    let variant = game.variant();
    let columns = busiest(game, Cell::column, variant.columns(), COLUMNS);
    let mut lines = Vec::new();
    for row in busiest(game, Cell::row, variant.rows(), ROWS) {
        let mut line = Line::from(" ".repeat(usize::from(COLUMNS) - columns.len()));
        for column in columns.clone() {
            line.push_span(match game.position().mark_at(Cell::at(column, row)) {
                Some(mark) => parts::mark(mark),
                None => Span::styled("·", theme::FAINT),
            });
            line.push_span(" ");
        }
        line.push_span(" ".repeat(PICTURE_WIDTH - line.width()));
        lines.push(line);
    }
    lines
}

/// At most so many columns, or rows, with the marks as near their middle as can be.
fn busiest(game: &Game, place_of: fn(Cell) -> u8, all: u8, most: u8) -> Range<u8> {
    let shown = all.min(most);
    let nearness = |start: &u8| -> u32 {
        let off_middle = |cell: &Cell| place_of(*cell).abs_diff(start + shown / 2);
        let in_sight = game.moves().iter().map(off_middle).filter(|&off| off <= shown / 2);
        in_sight.map(|off| u32::from(2 * shown - off)).sum()
    };
    let start = (0..=all - shown).max_by_key(nearness).unwrap_or(0);
    start..start + shown
}

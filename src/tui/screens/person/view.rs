use ratatui::layout::{Constraint, Rect, Size};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Action, PersonPage};
use crate::coach::puzzle::Step;
use crate::engine::Level;
use crate::game::Variant;
use crate::sentences::{self, say};
use crate::sitting::{PUZZLES_A_STEP, Who};
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::layout::{self, FRAME_WIDTH};
use crate::tui::widgets::page::Page;
use crate::tui::widgets::parts;
use crate::words::fit;

const WIDTH: u16 = 76;
const LONGEST_TAB: usize = 14;

pub fn draw(person: &PersonPage, canvas: &mut Canvas<Action>) {
    let page = page(person, canvas.window());
    let tab = |(place, who)| (fit(&name(person, who), LONGEST_TAB), Action::Choose(place));
    let tabs = person.people.iter().enumerate().map(tab).collect();
    parts::tabs(tabs, person.chosen, Rect { y: page.area.y - 1, height: 1, ..page.area }, canvas);
    page.draw(person.scroll, Action::Go, canvas);
}

/// It leaves a row above it for the names.
pub fn page(person: &PersonPage, window: Size) -> Page {
    let body = layout::body(window).centered_horizontally(Constraint::Max(WIDTH));
    let width = usize::from(body.width.saturating_sub(FRAME_WIDTH));
    let mut rows = Vec::new();
    for game in person.progress.games(person.who()) {
        rows.push(Line::default());
        rows.push(Line::styled(sentences::game_name(game), theme::STRONG));
        rows.extend(flowed(say!("person-stars"), stars(person, game), width));
        if !game.is_misere() {
            rows.extend(flowed(say!("person-puzzles"), puzzles(person, game), width));
        }
    }
    let height = u16::try_from(rows.len() + 4).unwrap_or(u16::MAX);
    let area = body.centered_vertically(Constraint::Max(height));
    let area = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
    Page { title: fit(&name(person, person.who()), width), area, rows }
}

fn name(person: &PersonPage, who: &Who) -> String {
    let name = who.as_ref().map_or_else(|| say!("picker-no-name"), ToString::to_string);
    person.look.spell(&name).into_owned()
}

/// `random` is left out until it has been beaten.
fn stars(person: &PersonPage, game: Variant) -> Vec<Line<'static>> {
    let mut pieces = Vec::new();
    for level in Level::ALL {
        let earned = person.progress.stars(person.who(), game, level);
        if level != Level::Random || earned > 0 {
            pieces.push(Line::from_iter([
                (sentences::level(level) + " ").into(),
                parts::stars(earned),
            ]));
        }
    }
    pieces
}

fn puzzles(person: &PersonPage, game: Variant) -> Vec<Line<'static>> {
    let solved = |step| person.progress.solved(person.who(), step);
    let mut pieces =
        Vec::from_iter(Step::path(game).map(|it| parts::dots(solved(it), PUZZLES_A_STEP)));
    if let Some(rating) = person.progress.rating(person.who(), game) {
        pieces.push(Span::styled(say!("person-rating", rating = rating.0), theme::STRONG).into());
    }
    pieces
}

/// A label, and then as many pieces to a row as fit.
fn flowed(label: String, pieces: Vec<Line<'static>>, width: usize) -> Vec<Line<'static>> {
    let indent = say!("person-stars").width().max(say!("person-puzzles").width());
    let mut rows = Vec::new();
    let mut row = Line::from(Span::styled(parts::column(&label, indent), theme::FAINT));
    for piece in pieces {
        if row.width() + 2 + piece.width() > width {
            rows.push(row);
            row = Line::from(" ".repeat(indent.min(width.saturating_sub(2 + piece.width()))));
        }
        row.push_span("  ");
        row.extend(piece);
    }
    rows.push(row);
    rows
}

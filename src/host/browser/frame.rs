//! What a page tells the script.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::letters::CellGrid;
use super::pointer::is_a_control;
use super::work::WorkerId;
use crate::sentences::{self, say};
use crate::tui::{Outline, Part, Spot};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// As HTML names it, so that a screen reader picks the right voice.
    pub language: String,
    pub title: String,
    pub grid: CellGrid,
    pub paper: Rgb,
    /// Those that have changed.
    pub rows: Vec<Row>,
    pub controls: Vec<Control>,
    pub status: String,
    /// News from the page itself, which goes over any screen.
    pub notice: Option<String>,
    pub field: Option<Field>,
    /// In so many milliseconds, if anything is moving.
    pub tick: Option<u128>,
    pub instructions: Vec<Instruction>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Instruction {
    /// It takes the place of the work in hand.
    Think {
        worker: WorkerId,
        work: Option<String>,
        least_time: u128,
    },
    /// To call `Page::keep`, in a transaction.
    Keep,
    Download {
        name: String,
        text: String,
    },
    Upload,
    Print {
        html: String,
    },
}

#[derive(Serialize)]
pub struct Field {
    pub label: String,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Rgb(u32);

#[derive(Serialize)]
pub struct Row {
    y: u16,
    /// All but the bare paper.
    glyphs: Vec<Glyph>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Glyph {
    x: u16,
    width: u16,
    text: String,
    ink: Rgb,
    paper: Rgb,
    is_bold: bool,
    is_underlined: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Control {
    number: usize,
    /// Its column, row, width and height.
    area: [u16; 4],
    label: String,
    is_enabled: bool,
    /// If it is one of a set.
    is_chosen: Option<bool>,
}

impl Rgb {
    /// The themes that a page has use only the cube and the greys of the 256 colours.
    fn of(colour: Color) -> Self {
        let level = |step: u32| if step == 0 { 0 } else { 55 + 40 * step };
        match colour {
            Color::Indexed(grey @ 232..) => Self(0x01_01_01 * (8 + 10 * u32::from(grey - 232))),
            Color::Indexed(cube @ 16..) => {
                let cube = u32::from(cube - 16);
                Self(level(cube / 36) << 16 | level(cube / 6 % 6) << 8 | level(cube % 6))
            }
            _ => Self(0),
        }
    }

    /// No screen lights its first corner.
    pub fn paper_of(buffer: &Buffer) -> Self {
        Self::of(buffer.content[0].bg)
    }
}

pub fn changed_rows(buffer: &Buffer, before: &Buffer) -> Vec<Row> {
    let width = usize::from(buffer.area.width);
    let is_new = before.area != buffer.area;
    let mut rows = Vec::new();
    for (y, cells) in (0..).zip(buffer.content.chunks(width)) {
        if is_new || before.content[usize::from(y) * width..][..width] != *cells {
            rows.push(Row { y, glyphs: glyphs(cells, Rgb::paper_of(buffer)) });
        }
    }
    rows
}

fn glyphs(cells: &[Cell], bare: Rgb) -> Vec<Glyph> {
    let mut glyphs = Vec::new();
    for (x, cell) in visible(cells) {
        let [mut ink, mut paper] = [cell.fg, cell.bg].map(Rgb::of);
        if cell.modifier.contains(Modifier::REVERSED) {
            std::mem::swap(&mut ink, &mut paper);
        }
        if cell.symbol() != " " || paper != bare {
            glyphs.push(Glyph {
                x,
                width: width_of(cell),
                text: cell.symbol().to_owned(),
                ink,
                paper,
                is_bold: cell.modifier.contains(Modifier::BOLD),
                is_underlined: cell.modifier.contains(Modifier::UNDERLINED),
            });
        }
    }
    glyphs
}

/// With their columns. A wide character hides what follows it.
fn visible(cells: &[Cell]) -> Vec<(u16, &Cell)> {
    let mut shown = Vec::new();
    let mut x = 0;
    while let Some(cell) = cells.get(usize::from(x)) {
        shown.push((x, cell));
        x += width_of(cell);
    }
    shown
}

fn width_of(cell: &Cell) -> u16 {
    cell.symbol().width().max(1) as u16
}

/// Each spot that has a name: the header's from the left, then the screen's own, and the footer's last.
pub fn controls(outline: &Outline, buffer: &Buffer) -> Vec<Control> {
    let mut controls = Vec::new();
    for (number, spot) in outline.spots.iter().enumerate() {
        let Rect { x, y, width, height } = spot.area;
        let label = label(spot, &outline.spots[number + 1..], buffer);
        if is_a_control(spot, buffer.area) && label.contains(char::is_alphanumeric) {
            let is_enabled = match spot.part {
                Part::Cell { is_playable: it, .. } | Part::Button { is_enabled: it, .. } => it,
                _ => true,
            };
            let is_chosen =
                if let Part::Choice { is_chosen } = spot.part { Some(is_chosen) } else { None };
            let area = [x, y, width, height];
            controls.push(Control { number, area, label, is_enabled, is_chosen });
        }
    }
    controls.sort_by_key(|control| match control.area {
        [x, 0, ..] => x,
        [_, y, ..] if y + 1 < buffer.area.height => u16::MAX - 1,
        _ => u16::MAX,
    });
    controls
}

fn label(spot: &Spot, above: &[Spot], buffer: &Buffer) -> String {
    match &spot.part {
        &Part::Cell { cell, variant, mark, .. } => {
            let cell = sentences::cell(cell, variant);
            match mark {
                Some(mark) => say!("page-marked-cell", cell, mark),
                None => say!("page-empty-cell", cell),
            }
        }
        Part::LittleBoard(board, words) => {
            sentences::paragraph([sentences::marks(*board), words.clone()])
        }
        Part::Button { label, .. } => label.clone(),
        Part::Words | Part::Choice { .. } => words_in(spot.area, above, buffer),
        Part::Margin => String::new(),
    }
}

/// But for those that belong to a spot above it.
fn words_in(area: Rect, above: &[Spot], buffer: &Buffer) -> String {
    let covers = Vec::from_iter(above.iter().map(|it| it.area).filter(|it| it.intersects(area)));
    let mut text = String::new();
    for row in area.intersection(buffer.area).rows() {
        let cells = &buffer.content[buffer.index_of(row.x, row.y)..][..row.width.into()];
        for (x, cell) in visible(cells) {
            let is_covered = covers.iter().any(|it| it.contains((row.x + x, row.y).into()));
            text += if is_covered { " " } else { cell.symbol() };
        }
        text.push(' ');
    }
    spoken(&text)
}

/// A title gets a full stop, so that a voice pauses after it.
pub fn status<'a>(parts: impl Iterator<Item = &'a String>) -> String {
    let mut said = Vec::new();
    for words in parts.map(|part| spoken(part)) {
        if words.ends_with(char::is_alphanumeric) {
            said.push(say!("page-title-as-a-sentence", words));
        } else if !words.is_empty() {
            said.push(words);
        }
    }
    sentences::paragraph(said)
}

/// Without lines, blocks and runs of spaces.
fn spoken(text: &str) -> String {
    let is_a_gap =
        |c: char| c.is_whitespace() || ('─'..='▟').contains(&c) || "◂▸▴▾[]·●○".contains(c);
    Vec::from_iter(text.split(is_a_gap).filter(|word| !word.is_empty())).join(" ")
}

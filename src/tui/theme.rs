//! Colours and characters. Views draw in colour and Unicode, and `adapt` fits that to the terminal.
//!
//! Only the terminal's own colours are used, on its own background, so any theme stays readable.
//! No words are yellow or bold cyan, because those wash out on white.

use ratatui::buffer::Buffer;
use ratatui::layout::Position as Point;
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use textwrap::core::Word;
use textwrap::{WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

use crate::game::{Mark, Value};
use crate::words::{Look, printable};

pub const FAINT: Style = Style::new().dim();
pub const STRONG: Style = Style::new().bold();
pub const LOSS: Style = Style::new().magenta();
pub const WARNING: Style = Style::new().magenta().bold();

pub const fn mark(mark: Mark) -> Style {
    match mark {
        Mark::X => Style::new().light_red(),
        Mark::O => Style::new().cyan(),
    }
}

pub const fn value(value: Value) -> Style {
    match value {
        Value::Win => Style::new().green(),
        Value::Draw => FAINT,
        Value::Loss => LOSS,
    }
}

/// Text as lines of at most this width. A path breaks after a slash.
pub fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let words =
        WordSeparator::Custom(|line| Box::new(line.split_inclusive([' ', '/']).map(Word::from)));
    let options = textwrap::Options::new(usize::from(width).max(1))
        .word_separator(words)
        .word_splitter(WordSplitter::NoHyphenation);
    let text = printable(text);
    textwrap::wrap(&text, options)
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

pub fn adapt(buffer: &mut Buffer, look: Look) {
    if !look.colour {
        buffer.set_style(buffer.area, Style::new().fg(Color::Reset));
    }
    if look.ascii {
        for point in buffer.area.positions() {
            to_ascii(buffer, point, look);
        }
    }
}

fn to_ascii(buffer: &mut Buffer, point: Point, look: Look) {
    let symbol = buffer[point].symbol();
    if symbol.is_ascii() {
        return;
    }
    let ascii = match symbol {
        "─" | "╸" | "╺" => "-",
        "│" => "|",
        "┼" | "╭" | "╮" | "╰" | "╯" | "┏" | "┓" | "┗" | "┛" => "+",
        "═" | "║" | "╔" | "╗" | "╚" | "╝" | "•" => "*",
        "▸" | "→" => ">",
        "◂" => "<",
        "●" | "○" => "o",
        "■" => "#",
        "·" | "…" => ".",

        other => &look.spell(other),
    };
    // A wide character has room for two letters.
    let width = symbol.width().max(1);
    let (ascii, style) = (format!("{ascii:width$}"), buffer[point].style());
    buffer.set_stringn(point.x, point.y, ascii, width, style);
}

//! Colours and characters. Views draw in named colours and Unicode, and `adapt` fits that to the
//! theme and the terminal.
//!
//! The `terminal` theme has only the user's own colours, on their own background. It never uses
//! black, white or colour 8, any of which may be the background; and no words are yellow or bold
//! cyan, which wash out on white.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Line;
use textwrap::{WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

use crate::game::{Mark, Value};
use crate::words::{Charset, Look, Theme, printable};

pub const FAINT: Style = Style::new().dim();
pub const STRONG: Style = Style::new().bold();
pub const CHOSEN: Style = Style::new().bold().reversed();
pub const GO: Style = Style::new().green();
pub const STRONG_GO: Style = GO.bold();
/// Words on a patch of `GO`.
pub const ADVISED: Style = CHOSEN.green();
pub const LOSS: Style = Style::new().magenta();
pub const WARNING: Style = Style::new().magenta().bold();
pub const STARS: Style = Style::new().yellow();
/// Behind the cells that something is about.
pub const LIT: Style = Style::new().bg(LAMP);
pub const FESTIVE: [Color; 5] =
    [Color::Yellow, Color::Green, Color::Magenta, Color::Cyan, Color::Red];

// These three only stand for colours, which `adapt` chooses.
const LAMP: Color = Color::Indexed(16);
const FADED_X: Color = Color::Indexed(17);
const FADED_O: Color = Color::Indexed(18);

pub const fn mark(mark: Mark) -> Style {
    match mark {
        Mark::X => Style::new().red(),
        Mark::O => Style::new().cyan(),
    }
}

/// For a mark that had no part in a win. Dimming would be uneven, since pictures use reverse video.
pub const fn faded(mark: Mark) -> Style {
    match mark {
        Mark::X => Style::new().fg(FADED_X),
        Mark::O => Style::new().fg(FADED_O),
    }
}

pub const fn value(value: Value) -> Style {
    match value {
        Value::Win => GO,
        Value::Draw => FAINT,
        Value::Loss => LOSS,
    }
}

/// A theme that paints its own background, in numbers of the 256 colours. A test holds each to its
/// contrast.
struct Palette {
    paper: u8,
    ink: u8,
    faint: u8,
    lamp: u8,
    red: u8,
    orange: u8,
    yellow: u8,
    green: u8,
    cyan: u8,
    blue: u8,
    magenta: u8,
    faded_x: u8,
    faded_o: u8,
}

const DARK: Palette = Palette {
    paper: 234,
    ink: 255,
    faint: 247,
    lamp: 17,
    red: 203,
    orange: 214,
    yellow: 227,
    green: 77,
    cyan: 44,
    blue: 111,
    magenta: 213,
    faded_x: 174,
    faded_o: 73,
};
const LIGHT: Palette = Palette {
    paper: 231,
    ink: 233,
    faint: 241,
    lamp: 229,
    red: 160,
    orange: 130,
    yellow: 94,
    green: 28,
    cyan: 24,
    blue: 26,
    magenta: 127,
    faded_x: 95,
    faded_o: 60,
};

impl Palette {
    fn paint(&self, cell: &mut Cell) {
        let is_faint = cell.modifier.contains(Modifier::DIM);
        cell.modifier.remove(Modifier::DIM);
        cell.bg = Color::Indexed(if cell.bg == LAMP { self.lamp } else { self.paper });
        cell.fg = Color::Indexed(if is_faint { self.faint } else { self.number(cell.fg) });
    }

    fn number(&self, colour: Color) -> u8 {
        match colour {
            Color::Red => self.red,
            Color::LightRed => self.orange,
            Color::Yellow => self.yellow,
            Color::Green => self.green,
            Color::Cyan => self.cyan,
            Color::LightBlue => self.blue,
            Color::Magenta | Color::LightMagenta => self.magenta,
            FADED_X => self.faded_x,
            FADED_O => self.faded_o,
            _ => self.ink,
        }
    }
}

/// Text as lines of at most this width. A path breaks after a slash, and Chinese between letters.
pub fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(usize::from(width).max(1))
        .word_separator(WordSeparator::UnicodeBreakProperties)
        .word_splitter(WordSplitter::NoHyphenation);
    let text = printable(text);
    textwrap::wrap(&text, options)
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

/// Paragraphs, each in its style, as lines of at most this width that the terminal can show.
pub fn wrap_all(paragraphs: &[(String, Style)], width: u16, look: Look) -> Vec<Line<'static>> {
    paragraphs.iter().flat_map(|(text, style)| wrap(&look.spell(text), width, *style)).collect()
}

pub fn adapt(buffer: &mut Buffer, look: Look) {
    for cell in &mut buffer.content {
        match (look.colour, look.shown_theme()) {
            (true, Theme::Dark) => DARK.paint(cell),
            (true, Theme::Light) => LIGHT.paint(cell),
            (true, Theme::Terminal) => keep_to_own_colours(cell),
            (false, _) => {
                keep_to_own_colours(cell);
                cell.fg = Color::Reset;
            }
        }
    }
    if look.charset != Charset::Unicode {
        respell(buffer, look);
    }
}

/// No tint is safe on a background that is unknown.
fn keep_to_own_colours(cell: &mut Cell) {
    if cell.bg != Color::Reset {
        cell.bg = Color::Reset;
    }
    match cell.fg {
        FADED_X => cell.fg = Color::Red,
        FADED_O => cell.fg = Color::Cyan,
        // The background is the ink here, and white would be lost on green.
        Color::Green if cell.modifier.contains(ADVISED.add_modifier) => cell.fg = Color::Reset,
        _ => {}
    }
}

fn respell(buffer: &mut Buffer, look: Look) {
    for point in buffer.area.positions() {
        let symbol = buffer[point].symbol();
        if !symbol.is_ascii() {
            // A wide character has room for two letters.
            let width = symbol.width().max(1);
            let spelt = format!("{:width$}", look.spell(symbol));
            let style = buffer[point].style();
            buffer.set_stringn(point.x, point.y, spelt, width, style);
        }
    }
}

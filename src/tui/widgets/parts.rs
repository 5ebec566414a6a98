//! The pieces that every screen is made of.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};
use unicode_width::UnicodeWidthStr;

use crate::game::Mark;
use crate::sentences::say;
use crate::tui::canvas::Canvas;
use crate::tui::keys::Direction;
use crate::tui::outline::{Fit, Part};
use crate::tui::request::Intent;
use crate::tui::theme;
use crate::words::{self, fit, padded};

/// A rounded box with a title.
pub fn frame(title: &str, border: Style) -> Block<'static> {
    let plain = Style::reset().add_modifier(Modifier::BOLD);
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(border)
        .padding(Padding::horizontal(1))
        .title(Line::from_iter([Span::from("─"), Span::styled(format!(" {title} "), plain)]))
}

pub fn mark(mark: Mark) -> Span<'static> {
    Span::styled(mark.to_string(), theme::mark(mark))
}

/// In a sentence, each stands for a part that has a style of its own. No name holds one.
pub const GAPS: [char; 2] = ['\u{1}', '\u{2}'];

/// A sentence with these parts in its gaps.
pub fn filled<const N: usize>(
    sentence: &str,
    parts: [Span<'static>; N],
    style: Style,
) -> Line<'static> {
    let mut line = Line::default();
    for piece in sentence.split_inclusive(GAPS) {
        line.push_span(Span::styled(piece.trim_end_matches(GAPS).to_owned(), style));
        for (gap, part) in GAPS.into_iter().zip(&parts) {
            if piece.ends_with(gap) {
                line.push_span(part.clone());
            }
        }
    }
    line
}

/// Clears a place for a box over the screen, and fades what is around it.
pub fn make_way(area: Rect, buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        // Pictures would be faded unevenly, so they go.
        if cell.symbol() == "▄" {
            cell.reset();
        }
        cell.set_style(theme::FAINT.not_bold().not_reversed());
    }
    Clear.render(area.outer(Margin::new(1, 0)).intersection(buffer.area), buffer);
}

/// A dot for each of `all`, filled for those that are done.
pub fn dots(done: u32, all: u32) -> Line<'static> {
    let done = done.min(all);
    Line::from_iter([
        Span::styled("●".repeat(done as usize), theme::GO),
        Span::styled("·".repeat((all - done) as usize), theme::FAINT),
    ])
}

/// Nothing is a dash, since a zero looks like an O.
pub fn score(count: impl Into<u64>) -> String {
    match count.into() {
        0 => "-".to_owned(),
        count => count.to_string(),
    }
}

pub fn stars(earned: u8) -> Span<'static> {
    Span::styled(words::stars(earned), if earned > 0 { theme::STARS } else { theme::FAINT })
}

/// The text, cut or padded to exactly this width.
pub fn column(text: &str, width: usize) -> String {
    padded(&fit(text, width), width)
}

/// Draws a line in the middle of an area, or this many rows under the middle.
pub fn centred<'a>(line: impl Into<Line<'a>>, area: Rect, lower: u16, buffer: &mut Buffer) {
    let line = line.into();
    let x = area.x + area.width.saturating_sub(line.width() as u16) / 2;
    buffer.set_line(x, area.y + (area.height - 1) / 2 + lower, &line, area.width);
}

/// Words in the middle of the window, in place of a screen.
pub fn notice(words: &str, buffer: &mut Buffer) {
    let text = Text::from(theme::wrap(words, buffer.area.width, theme::STRONG)).centered();
    let area = buffer.area.centered_vertically(Constraint::Length(text.height() as u16));
    text.render(area, buffer);
}

/// For a screen that needs more room than the plain game.
pub fn too_small_for_this<A>(canvas: &mut Canvas<A>) {
    notice(&say!("too-small-for-this"), canvas.buffer);
    canvas.fit = Fit::TooSmall;
}

/// A row of things to choose among, with the one that is chosen lit. In a narrow row, the others
/// have only their numbers.
pub fn tabs<A>(tabs: Vec<(String, A)>, chosen: usize, row: Rect, canvas: &mut Canvas<A>) {
    let needed: usize = tabs.iter().map(|(name, _)| name.width() + 3).sum();
    let is_narrow = needed - 1 > row.width.into();
    let mut x = row.x;
    for (place, (name, action)) in tabs.into_iter().enumerate() {
        // A filled one would run into a picture under it.
        let tab = if place == chosen {
            Span::styled(format!("[{name}]"), theme::STRONG_GO)
        } else {
            let shown = if is_narrow { format!(" {} ", place + 1) } else { name.clone() };
            Span::styled(format!(" {shown} "), theme::FAINT)
        };
        let area = Rect { x, width: tab.width() as u16, ..row }.intersection(row);
        tab.render(area, canvas.buffer);
        canvas.on_press(Part::button(name), area, Intent::Screen(action));
        x = area.right() + 1;
    }
}

/// A character at each end of an area's middle row.
pub fn ends([left, right]: [char; 2], area: Rect, style: Style, buffer: &mut Buffer) {
    let y = area.y + (area.height - 1) / 2;
    buffer[(area.x, y)].set_char(left).set_style(style);
    buffer[(area.right() - 1, y)].set_char(right).set_style(style);
}

/// Has a click on a frame's top go up, and one on its bottom go down.
pub fn scroll_by_frame<A>(frame: Rect, action: fn(Direction) -> A, canvas: &mut Canvas<A>) {
    let top = Rect { height: 1, ..frame };
    let bottom = Rect { y: frame.bottom() - 1, ..top };
    canvas.on_press(Part::button(say!("scroll-up")), top, Intent::Screen(action(Direction::Up)));
    canvas.on_press(
        Part::button(say!("scroll-down")),
        bottom,
        Intent::Screen(action(Direction::Down)),
    );
}

//! Drawing. A view only reads the state.

mod art;
mod board;
mod confetti;
mod panel;
mod parts;
mod play;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::app::{App, Help};
use super::help::Page;
use super::layout::{Layout, SMALLEST};
use super::{keymap, theme};

pub fn draw(app: &App, buffer: &mut Buffer) {
    match Layout::new(buffer.area.as_size(), app.play.series.game().variant()) {
        None => too_small(buffer),
        Some(layout) => {
            play::draw(&app.play, &layout, app.look, buffer);
            if let Some(help) = app.help {
                draw_help(help, buffer);
            }
        }
    }
    theme::adapt(buffer, app.look);
}

fn too_small(buffer: &mut Buffer) {
    let notice =
        format!("Too small! Make the window at least {}x{}.", SMALLEST.width, SMALLEST.height);
    let text = Text::from(parts::wrap(&notice, buffer.area.width, theme::STRONG)).centered();
    let area = buffer.area.centered_vertically(Constraint::Length(text.height() as u16));
    text.render(area, buffer);
}

fn draw_help(help: Help, buffer: &mut Buffer) {
    let page = Page::new(buffer.area.as_size());
    let (scroll, last) = (help.scroll.min(page.last_scroll()), page.last_scroll());
    let mut frame = parts::frame("How to play", theme::STRONG);
    if scroll < last {
        frame = frame.title_bottom(Line::from(" more below ").centered());
    }
    buffer.set_style(buffer.area, theme::FAINT);
    let margin = Rect { x: page.area.x.saturating_sub(1), width: page.area.width + 2, ..page.area };
    Clear.render(margin.intersection(buffer.area), buffer);
    Paragraph::new(page.lines).scroll((scroll as u16, 0)).block(frame).render(page.area, buffer);

    let scrolls = (last > 0).then_some(keymap::ARROWS.hinted("scroll"));
    parts::footer(scrolls.into_iter().chain([keymap::CLOSE, keymap::QUIT]), buffer);
}

//! Drawing. A view only reads the state.

mod advice;
mod art;
mod board;
mod confetti;
mod lab;
mod menu;
mod panel;
mod parts;
mod play;
mod signs;
mod ultimate;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget};

use super::app::{App, Overlay};
use super::lab::layout::LabLayout;
use super::layout::{Layout, SMALLEST, is_too_small};
use super::page::{Page, Scroll};
use super::{keymap, theme};

pub fn draw(app: &App, buffer: &mut Buffer) {
    let window = buffer.area.as_size();
    if is_too_small(window) {
        too_small(
            &format!("Too small! Make the window at least {}x{}.", SMALLEST.width, SMALLEST.height),
            buffer,
        );
    } else {
        let (drawn, way_out) = match &app.overlay {
            Some(Overlay::Lab(lab)) => (
                LabLayout::new(window).map(|layout| lab::draw(lab, &layout, app.look, buffer)),
                keymap::CLOSE,
            ),
            _ => {
                let layout = Layout::new(window, app.play.series.game.variant());
                (
                    layout.map(|layout| play::draw(&app.play, &layout, app.look, buffer)),
                    keymap::NEW_GAME,
                )
            }
        };
        if drawn.is_none() {
            too_small("Too small for this! Make the window 80x24.", buffer);
            parts::footer([way_out, keymap::QUIT], buffer);
        }
        if let Some(page) = app.page(window) {
            draw_page(page, app.scroll, buffer);
        } else if let Some(Overlay::Menu(menu)) = &app.overlay {
            menu::draw(menu, buffer);
        }
    }
    theme::adapt(buffer, app.look);
}

fn too_small(notice: &str, buffer: &mut Buffer) {
    let text = Text::from(theme::wrap(notice, buffer.area.width, theme::STRONG)).centered();
    let area = buffer.area.centered_vertically(Constraint::Length(text.height() as u16));
    text.render(area, buffer);
}

fn draw_page(page: Page, scroll: Scroll, buffer: &mut Buffer) {
    let last = page.last_scroll();
    let scroll = scroll.0.min(last);
    let mut frame = parts::frame(page.title, theme::STRONG);
    if scroll < last {
        frame = frame.title_bottom(Line::from(" more below ").centered());
    }
    let lines = Vec::from_iter(page.lines.into_iter().skip(scroll));
    parts::overlay(Paragraph::new(lines).block(frame), page.area, buffer);

    let scrolls = (last > 0).then_some(keymap::ARROWS.hinted("scroll"));
    parts::footer(scrolls.into_iter().chain([keymap::CLOSE, keymap::QUIT]), buffer);
}

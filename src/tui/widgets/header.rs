//! The top row: where one is, and the rooms that one can go to.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::layout;
use crate::sentences::say;
use crate::tui::canvas::Canvas;
use crate::tui::outline::Part;
use crate::tui::request::{Intent, Request, Room};
use crate::tui::theme;

/// What the header says.
pub struct Heading {
    pub subtitle: String,
    /// With none, the rooms are out of reach.
    pub room: Option<Room>,
}

pub fn draw<A>(heading: &Heading, canvas: &mut Canvas<A>) {
    let window = canvas.window();
    if !layout::has_header(window) {
        return;
    }
    let mut right = window.width - u16::from(window.width > 40);
    if let Some(current) = heading.room {
        for room in Room::ALL.into_iter().rev() {
            let tab = tab(room, current, window.width);
            let width = tab.width() as u16;
            right = right.saturating_sub(width);
            let area = Rect::new(right, 0, width, 1);
            tab.render(area, canvas.buffer);
            canvas.on_press(Part::button(room.name()), area, Intent::App(Request::Visit(room)));
        }
    }
    let left = if window.width > 40 { 2 } else { 0 };
    let area = Rect::new(left, 0, right.saturating_sub(left + 1), 1);
    let name = Span::styled(format!("{}  ", say!("title")), theme::STRONG);
    let subtitle = Span::styled(canvas.look.spell(&heading.subtitle).into_owned(), theme::FAINT);
    let forms = [vec![name.clone(), subtitle.clone()], vec![subtitle], vec![name]];
    if let Some(form) = forms.map(Line::from).iter().find(|form| form.width() <= area.width.into())
    {
        form.render(area, canvas.buffer);
    }
}

/// In a narrow window the keys go, and then the ends of the names.
fn tab(room: Room, current: Room, width: u16) -> Line<'static> {
    let name =
        if width < 27 { format!(" {:.3} ", room.name()) } else { format!(" {} ", room.name()) };
    if room == current {
        return Span::styled(name, theme::CHOSEN).into();
    }
    if width < 37 {
        return name.into();
    }
    Line::from_iter([Span::styled(format!(" {}", room.key()), theme::STRONG), name.into()])
}

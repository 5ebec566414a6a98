//! The top row: where one is, and the rooms that one can go to.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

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

/// In a narrow window the rooms' keys go, and then the ends of their names.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    WithKeys,
    Names,
    Initials,
}

impl Form {
    fn for_width(width: usize) -> Self {
        let names: usize = Room::ALL.iter().map(|room| room.name().width() + 2).sum();
        let keys: usize = Room::ALL.iter().map(|room| room.key().to_string().width() + 1).sum();
        if names + keys <= width {
            Self::WithKeys
        } else if names <= width {
            Self::Names
        } else {
            Self::Initials
        }
    }
}

pub fn draw<A>(heading: &Heading, canvas: &mut Canvas<A>) {
    let window = canvas.window();
    if !layout::has_header(window) {
        return;
    }
    let mut right = window.width - u16::from(window.width > 40);
    if let Some(current) = heading.room {
        let form = Form::for_width(window.width.into());
        for room in Room::ALL.into_iter().rev() {
            let tab = tab(room, current, form);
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
    // Most languages call the classic game as they call the program.
    let both = if heading.subtitle == say!("title") {
        vec![name.clone()]
    } else {
        vec![name.clone(), subtitle.clone()]
    };
    let forms = [both, vec![subtitle], vec![name]];
    if let Some(form) = forms.map(Line::from).iter().find(|form| form.width() <= area.width.into())
    {
        form.render(area, canvas.buffer);
    }
}

fn tab(room: Room, current: Room, form: Form) -> Line<'static> {
    let mut name = room.name();
    while form == Form::Initials && name.width() > 3 {
        name.pop();
    }
    let name = format!(" {name} ");
    if room == current {
        return Span::styled(name, theme::CHOSEN).into();
    }
    if form != Form::WithKeys {
        return name.into();
    }
    Line::from_iter([Span::styled(format!(" {}", room.key()), theme::STRONG), name.into()])
}

//! The buttons of a screen's controls.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::parts;
use crate::tui::canvas::Canvas;
use crate::tui::control::{Button, Control, Emphasis, Slot};
use crate::tui::keys::Key;
use crate::tui::outline::Part;
use crate::tui::theme;
use crate::words::{Look, fit};

/// Those that have a button, by rows.
pub fn rows<A>(controls: &[Control<A>]) -> Vec<Vec<&Control<A>>> {
    let slot = |control: &Control<A>| control.button.as_ref().map(|button| button.slot);
    let mut shown = Vec::from_iter(controls.iter().filter(|control| control.button.is_some()));
    shown.sort_by_key(|control| slot(control));
    let is_lower = |control: &Control<A>| slot(control) >= Some(Slot::LowerLeft);
    shown.chunk_by(|one, other| is_lower(one) == is_lower(other)).map(<[_]>::to_vec).collect()
}

/// The rows share the area's height, and the buttons of a row its width.
pub fn draw_all<A: Clone>(area: Rect, canvas: &mut Canvas<A>) {
    let rows = rows(canvas.controls);
    let height = area.height / rows.len().max(1) as u16;
    let gap = area.width % 2;
    for (number, row) in (0..).zip(rows) {
        let count = row.len() as u16;
        let left = |place: u16| area.x + (place * (area.width + gap) + count / 2) / count;
        for (place, control) in (0..).zip(row) {
            let width = (left(place + 1) - left(place)).saturating_sub(gap);
            draw(control, Rect::new(left(place), area.y + number * height, width, height), canvas);
        }
    }
}

/// With three rows or more it has a frame, and with fewer it has brackets.
fn draw<A: Clone>(control: &Control<A>, area: Rect, canvas: &mut Canvas<A>) {
    let (Some(button), Some((key, intent))) = (&control.button, control.key_and_intent()) else {
        return;
    };
    let (border, frame, style) = match (control.is_enabled, button.emphasis) {
        (false, _) => (BorderType::Rounded, theme::FAINT, theme::FAINT),
        (true, Emphasis::Usual) => (BorderType::Rounded, theme::FAINT, Style::new()),
        (true, Emphasis::Main) => (BorderType::Thick, theme::GO, theme::STRONG),
        (true, Emphasis::Focused) => (BorderType::Thick, theme::GO, theme::CHOSEN),
    };
    if area.height >= 3 {
        Block::bordered().border_type(border).border_style(frame).render(area, canvas.buffer);
    } else {
        parts::ends(['[', ']'], area, frame, canvas.buffer);
    }
    let room = usize::from(area.width.saturating_sub(2));
    parts::centred(words(button, key, style, room, canvas.look), area, 0, canvas.buffer);
    let label = button.long_label.as_ref().unwrap_or(&button.label).clone();
    canvas.on_press(Part::Button { label, is_enabled: control.is_enabled }, area, intent);
}

/// As much as fits.
fn words(
    button: &Button,
    key: Option<Key>,
    style: Style,
    room: usize,
    look: Look,
) -> Line<'static> {
    let in_full = look.spell(button.long_label.as_ref().unwrap_or(&button.label));
    let [key, close_key] =
        ["  ", " "].map(|gap| key.map_or(String::new(), |it| format!("{gap}{it}")));
    let label = look.spell(&button.label);
    let forms = [(&in_full, &*key), (&in_full, &close_key), (&in_full, ""), (&label, &key)];
    for (label, key) in forms {
        let label = Span::styled(label.to_string(), style);
        let words = Line::from_iter([label, Span::styled(key.to_owned(), theme::FAINT)]);
        if words.width() <= room {
            return words;
        }
    }
    Line::styled(fit(&label, room), style)
}

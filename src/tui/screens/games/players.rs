//! The two names of a game in the list.

use ratatui::text::Span;

use crate::game::Mark;
use crate::tui::theme;
use crate::tui::widgets::parts;
use crate::words::{Look, fit};

/// Each in its mark's colour, with a word between, and filling this width.
pub fn players(
    [(first_mark, first), (second_mark, second)]: [(Mark, String); 2],
    verb: &str,
    width: usize,
    is_chosen: bool,
    look: Look,
) -> [Span<'static>; 3] {
    let room = width.saturating_sub(verb.len() + 2);
    let second = look.spell(&second);
    let first = fit(&look.spell(&first), room - (room / 2).min(Span::from(&*second).width()));
    let second = parts::column(&second, room - Span::from(&*first).width());
    let spans = [
        Span::styled(first, theme::mark(first_mark)),
        Span::from(format!(" {verb} ")),
        Span::styled(second, theme::mark(second_mark)),
    ];
    if is_chosen { spans.map(|span| span.style(theme::CHOSEN)) } else { spans }
}

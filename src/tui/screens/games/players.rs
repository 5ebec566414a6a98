//! The two names of a game in the list.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::game::Mark;
use crate::tui::theme;
use crate::tui::widgets::parts;
use crate::words::{Look, fit};

/// Each in its mark's colour, in words such as "Ada beat Ben", and filling this width.
pub fn players(
    [(first_mark, first), (second_mark, second)]: [(Mark, String); 2],
    words: impl Fn(&str, &str) -> String,
    width: usize,
    is_chosen: bool,
    look: Look,
) -> Line<'static> {
    let room = width.saturating_sub(words("", "").width());
    let second = look.spell(&second);
    let first = fit(&look.spell(&first), room - (room / 2).min(Span::from(&*second).width()));
    let second = parts::column(&second, room - Span::from(&*first).width());
    let style = |usual| if is_chosen { theme::CHOSEN } else { usual };
    let names = [
        Span::styled(first, style(theme::mark(first_mark))),
        Span::styled(second, style(theme::mark(second_mark))),
    ];
    let [first, second] = parts::GAPS.map(String::from);
    parts::filled(&words(&first, &second), names, style(Style::new()))
}

use ratatui::layout::Size;

use super::Action;
use crate::tui::bindings::Binding;
use crate::tui::keys::Key::{Char, Enter, Tab};

pub fn bindings(window: Size) -> Vec<Binding<Action>> {
    let is_wide = window.width >= 40;
    let [puzzles, games, lab] = Binding::rooms();
    vec![
        Binding::scroll(Action::Go)
            .help("Choose; left and right change the list")
            .hint_if(is_wide, "choose"),
        Binding::keys(&[Tab], Action::NextColumn).help("Go to the next list").hint(if is_wide {
            "next list"
        } else {
            "next"
        }),
        Binding::keys(&[Enter, Char(' ')], Action::Enter)
            .help("Start, or open a row that has more"),
        puzzles,
        games,
        lab,
        Binding::show_help().hint_if(window.width >= 60, "help"),
        Binding::close().hint("back"),
        Binding::quit(),
    ]
}

use super::{Action, Boxes};
use crate::tui::bindings::Binding;
use crate::tui::keys::Key::{Char, Enter, Tab};
use crate::tui::screen::Request;

pub fn bindings(boxes: &Boxes) -> Vec<Binding<Action>> {
    let enter = if boxes.is_open { Action::Back } else { Action::Open(boxes.chosen) };
    let mut keys = vec![
        Binding::scroll(Action::Go).help("Choose a box").hint("choose"),
        Binding::keys(&[Tab], Action::Turn(boxes.next_turn()))
            .help("See the boxes of its next move")
            .hint("next move"),
        Binding::keys(&[Enter, Char(' ')], enter)
            .help("Open the box, or close it")
            .hint_if(!boxes.is_open, "open"),
        Binding::request(&[Char('b')], Request::Close),
    ];
    keys.extend(Binding::rooms());
    keys.extend([
        Binding::back(Action::Back).hint("back"),
        Binding::show_help().hint("help"),
        Binding::quit().hint("quit"),
    ]);
    keys
}

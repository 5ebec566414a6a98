use ratatui::layout::Size;

use super::{Action, Practice};
use crate::tui::bindings::Binding;
use crate::tui::hand::{self, Gesture};
use crate::tui::keys::Key::{Char, Enter};
use crate::tui::widgets::layout::GameLayout;
use crate::tui::widgets::panel;

pub fn bindings(practice: &Practice, window: Size) -> Vec<Binding<Action>> {
    if practice.hand.is_typing() {
        return hand::typing_keys();
    }
    let variant = practice.game.variant();
    let layout = GameLayout::new(window, variant);
    let no_buttons = layout.is_some_and(|layout| panel::button_height(layout.panel) == 0);
    let enter = if practice.is_over() { Action::Restart } else { Gesture::PlayAtCursor.into() };
    let mut keys = Vec::from(hand::keys(variant, practice.is_own_turn()));
    keys.extend([
        Binding::keys(&[Enter, Char(' ')], enter).help("Play there; at the end, try again"),
        Binding::keys(&[Char('t')], Action::Tip).help("Get a tip").hint_if(no_buttons, "tip"),
        Binding::keys(&[Char('u')], Action::Undo)
            .help("Take back a move")
            .hint_if(no_buttons, "undo"),
        Binding::keys(&[Char('r')], Action::Restart)
            .help("Try again, from the same place")
            .hint_if(no_buttons, "again"),
    ]);
    let [puzzles, games, lab] = Binding::rooms();
    keys.extend([puzzles, games]);
    // Elsewhere its letter may be the start of a cell's name, such as m5.
    if hand::has_numbers(variant) {
        keys.push(lab);
    }
    keys.extend([
        Binding::show_help().hint("help"),
        Binding::close().hint("back"),
        Binding::quit().hint("quit"),
    ]);
    keys
}

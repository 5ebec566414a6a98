use ratatui::layout::Size;

use super::{Action, Replay};
use crate::tui::bindings::Binding;
use crate::tui::keys::Direction;
use crate::tui::keys::Key::{Char, End, Enter, Home};
use crate::tui::widgets::layout::GameLayout;
use crate::tui::widgets::panel;

pub fn bindings(replay: &Replay, window: Size) -> Vec<Binding<Action>> {
    let analysis = if replay.analysing { "hide analysis" } else { "analysis" };
    let layout = GameLayout::new(window, replay.shown.variant());
    let no_buttons = layout.is_some_and(|layout| panel::button_height(layout.panel) == 0);
    vec![
        Binding::arrows(step).help("Step back and forward").hint_if(no_buttons, "step"),
        Binding::keys(&[Enter, Char(' '), Char('y')], Action::Forward).help("Step forward"),
        Binding::keys(&[Char('u')], Action::Backward).help("Step back"),
        Binding::keys(&[Char('a')], Action::Analyse)
            .help("Show what each cell is worth, and mistakes")
            .hint(analysis),
        Binding::keys(&[Home, Char('r')], Action::ToStart)
            .help("Go to the start")
            .hint_if(no_buttons, "first"),
        Binding::keys(&[End], Action::ToEnd).help("Go to the end").hint_if(no_buttons, "last"),
        Binding::show_help().hint("help"),
        Binding::quit().hint("quit"),
    ]
}

fn step(direction: Direction) -> Action {
    if direction.is_forwards() { Action::Forward } else { Action::Backward }
}

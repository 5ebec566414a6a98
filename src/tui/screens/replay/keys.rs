use super::{Action, Replay};
use crate::tui::bindings::Binding;
use crate::tui::keys::Direction;
use crate::tui::keys::Key::{Char, End, Enter, Home};

pub fn bindings(replay: &Replay) -> Vec<Binding<Action>> {
    let analysis = if replay.analysing { "hide analysis" } else { "analysis" };
    vec![
        Binding::arrows(step).help("Step back and forward").hint("step"),
        Binding::keys(&[Enter, Char(' '), Char('y')], Action::Forward).help("Step forward"),
        Binding::keys(&[Char('u')], Action::Backward).help("Step back"),
        Binding::keys(&[Char('a')], Action::Analyse)
            .help("Show what each cell is worth, and mistakes")
            .hint(analysis),
        Binding::keys(&[Home, Char('r')], Action::ToStart).help("Go to the start").hint("first"),
        Binding::keys(&[End], Action::ToEnd).help("Go to the end").hint("last"),
        Binding::show_help().hint("help"),
        Binding::quit().hint("quit"),
    ]
}

fn step(direction: Direction) -> Action {
    if direction.is_forwards() { Action::Forward } else { Action::Backward }
}

use ratatui::layout::Size;

use super::{Action, ReviewScreen, view};
use crate::tui::bindings::Binding;
use crate::tui::keys::Direction;
use crate::tui::keys::Key::{Char, End, Enter, Home, Tab};
use crate::tui::screen::Room;
use crate::tui::widgets::panel;

pub fn bindings(screen: &ReviewScreen, window: Size) -> Vec<Binding<Action>> {
    let layout = view::layout(window, screen.shown.variant());
    let no_buttons = layout.is_some_and(|it| panel::button_height(it.game.panel) == 0);
    let analysis = if screen.analysing { "hide analysis" } else { "analysis" };
    let mut keys = vec![
        Binding::arrows(step).help("Left and right step; up and down go by key moves").hint("step"),
        Binding::keys(&[Enter], Action::TryAgain)
            .help("Try again here, against the computer")
            .hint_if(no_buttons, "try again"),
        Binding::keys(&[Tab], Action::KeyMove { forwards: true })
            .help("Go to the next key move")
            .hint_if(no_buttons, "key move"),
        Binding::keys(&[Char(' ')], Action::Watch)
            .help("Watch the game, or pause")
            .hint_if(no_buttons, "watch"),
        Binding::keys(&[Char('y')], Action::Forward),
        Binding::keys(&[Char('u')], Action::Backward),
        Binding::keys(&[Home, Char('r')], Action::GoTo(0)).help("Go to the start").hint("first"),
        Binding::keys(&[End], Action::GoTo(usize::MAX)).help("Go to the end").hint("last"),
        Binding::keys(&[Char('a')], Action::Analyse)
            .help("Show what each cell is worth")
            .hint(analysis),
    ];
    keys.extend(Binding::rooms());
    keys.extend([
        Binding::show_help().hint("help"),
        Binding::close().hint(if screen.room == Room::Games && window.width > 40 {
            "all games"
        } else {
            "back"
        }),
        Binding::quit().hint("quit"),
    ]);
    keys
}

pub fn step(direction: Direction) -> Action {
    match direction {
        Direction::Left => Action::Backward,
        Direction::Right => Action::Forward,
        Direction::Up | Direction::Down => Action::KeyMove { forwards: direction.is_forwards() },
    }
}

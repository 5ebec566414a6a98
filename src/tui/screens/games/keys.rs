use ratatui::layout::Size;

use super::{Action, Games, Pane};
use crate::tui::bindings::Binding;
use crate::tui::keys::Key::{Char, End, Enter, Home, Tab};

pub fn bindings(games: &Games, window: Size) -> Vec<Binding<Action>> {
    let is_in_list = games.pane == Pane::List;
    let mut keys = vec![
        Binding::keys(&[Enter, Char(' ')], Action::Open(games.row))
            .help("Review the game")
            .hint_if(is_in_list && games.game_count() > 0, "review"),
        Binding::scroll(Action::Go)
            .help("Choose a game, or scroll the statistics")
            .hint_if(games.game_count() > 0, if is_in_list { "choose" } else { "scroll" }),
        Binding::keys(&[Home], Action::GoTo(0)).help("Go to the newest game"),
        Binding::keys(&[End], Action::GoTo(usize::MAX)).help("Go to the oldest"),
    ];
    keys.extend(Binding::rooms());
    let other = match (is_in_list, window.width > 40) {
        (true, true) => "statistics",
        (true, false) => "stats",
        (false, _) => "list",
    };
    keys.extend([
        Binding::show_help().hint_if(window.width > 40, "help"),
        Binding::keys(&[Tab], Action::OtherPane).help("Go to the statistics, or back").hint(other),
        Binding::close().hint("back"),
        Binding::quit().hint_if(window.width > 40, "quit"),
    ]);
    keys
}

use ratatui::layout::Size;

use super::{Action, Games, Pane};
use crate::tui::bindings::Binding;
use crate::tui::keys::Key::{Char, End, Enter, Esc, Home, Tab};

pub fn bindings(games: &Games, window: Size) -> Vec<Binding<Action>> {
    if games.is_asking_to_remove {
        return vec![
            Binding::keys(&[Char('y')], Action::Remove).help("Remove the game").hint("remove"),
            Binding::keys(&[Char('n'), Enter, Char(' '), Esc], Action::Keep)
                .help("Keep it")
                .hint("keep"),
            Binding::show_help(),
            Binding::quit(),
        ];
    }
    let is_in_list = games.pane == Pane::List;
    let is_unfinished = games.chosen_unfinished().is_some();
    let mut keys = vec![
        Binding::keys(&[Enter, Char(' ')], Action::Open(games.row))
            .help("Continue the game, or review it")
            .hint_if(
                is_in_list && games.game_count() > 0,
                if is_unfinished { "continue" } else { "review" },
            ),
        Binding::keys(&[Char('x')], Action::AskToRemove(games.row))
            .help("Remove an unfinished game")
            .hint_if(is_in_list && is_unfinished, "remove"),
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

use ratatui::layout::Size;

use super::{Action, Games, Pane};
use crate::sentences::say;
use crate::tui::control::{Button, Control, Slot};
use crate::tui::keys::Key::{Char, End, Enter, Esc, Home, Tab};
use crate::tui::request::{PageEffect, Request};

pub fn controls(games: &Games, window: Size) -> Vec<Control<Action>> {
    if games.is_asking_to_remove {
        return vec![
            Control::keys(&[Char('y')], Action::Remove)
                .help(say!("help-remove-the-game"))
                .hint(say!("hint-remove")),
            Control::keys(&[Char('n'), Enter, Char(' '), Esc], Action::Keep)
                .help(say!("help-keep-it"))
                .hint(say!("hint-keep")),
            Control::show_help(),
            Control::quit(),
        ];
    }
    let is_in_list = games.pane == Pane::List;
    let is_unfinished = games.chosen_unfinished().is_some();
    let mut keys = vec![
        Control::keys(&[Enter, Char(' ')], Action::Open(games.row))
            .help(say!("help-continue-the-game-or-review"))
            .hint_if(
                is_in_list && games.game_count() > 0,
                if is_unfinished { say!("hint-continue") } else { say!("hint-review") },
            ),
        Control::keys(&[Char('x')], Action::AskToRemove(games.row))
            .help(say!("help-remove-an-unfinished-game"))
            .hint_if(is_in_list && is_unfinished, say!("hint-remove")),
        Control::scroll(Action::Go).help(say!("help-games-arrows")).hint_if(
            games.game_count() > 0,
            if is_in_list { say!("hint-choose") } else { say!("hint-scroll") },
        ),
        Control::request(&[Char('w')], Request::OpenPeople)
            .help(say!("help-people"))
            .hint(say!("hint-people")),
        Control::keys(&[Home], Action::GoTo(0)).help(say!("help-go-to-the-newest")),
        Control::keys(&[End], Action::GoTo(usize::MAX)).help(say!("help-go-to-the-oldest")),
    ];
    keys.extend([
        Control::in_a_page(&[Char('f')], PageEffect::SaveToAFile)
            .help(say!("help-save-to-a-file"))
            .button(Button::new(Slot::Left, say!("button-save-to-a-file"))),
        Control::in_a_page(&[Char('o')], PageEffect::OpenAFile)
            .help(say!("help-open-a-file"))
            .button(Button::new(Slot::Right, say!("button-open-a-file"))),
    ]);
    keys.extend(Control::rooms());
    let other = match (is_in_list, window.width > 40) {
        (true, true) => say!("hint-statistics"),
        (true, false) => say!("hint-stats"),
        (false, _) => say!("hint-list"),
    };
    keys.extend([
        Control::show_help().hint_if(window.width > 40, say!("hint-help")),
        Control::keys(&[Tab], Action::OtherPane)
            .help(say!("help-go-to-the-statistics"))
            .hint(other),
        Control::close().hint(say!("hint-back")),
        Control::quit().hint_if(window.width > 40, say!("hint-quit")),
    ]);
    keys
}

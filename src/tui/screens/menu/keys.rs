use ratatui::layout::Size;

use super::{Action, Detail, Menu};
use crate::sentences::say;
use crate::tui::control::{Button, Control, Emphasis};
use crate::tui::keys::Key::{self, Char, Enter, Tab};
use crate::words::IS_A_PAGE;

pub fn controls(menu: &Menu, window: Size) -> Vec<Control<Action>> {
    let is_wide = window.width >= 40;
    let [puzzles, games, lab] = Control::rooms();
    let emphasis = if menu.focused_detail() == Some(Detail::Start) {
        Emphasis::Focused
    } else {
        Emphasis::Main
    };
    let starting_keys: &[Key] = if menu.enter_starts() { &[Enter, Char(' ')] } else { &[] };
    vec![
        Control::keys(starting_keys, Action::Start)
            .button(Button { emphasis, ..Button::main(say!("button-start")) })
            .enabled_if(menu.setup().check().is_ok()),
        Control::scroll(Action::Go)
            .help(say!("help-menu-arrows"))
            .hint_if(is_wide, say!("hint-choose")),
        Control::keys(&[Tab], Action::NextColumn).help(say!("help-next-list")).hint(if is_wide {
            say!("hint-next-list")
        } else {
            say!("hint-next")
        }),
        Control::keys(&[Enter, Char(' ')], Action::Enter).help(say!("help-menu-enter")),
        puzzles,
        games,
        lab,
        Control::show_help().hint_if(window.width >= 60 || IS_A_PAGE, say!("hint-help")),
        Control::close().hint(say!("hint-back")),
        Control::quit(),
    ]
}

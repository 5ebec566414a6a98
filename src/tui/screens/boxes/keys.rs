use super::{Action, Boxes};
use crate::sentences::say;
use crate::tui::control::{Button, Control};
use crate::tui::keys::Key::{Char, Enter, Tab};
use crate::tui::request::Request;

pub fn controls(boxes: &Boxes) -> Vec<Control<Action>> {
    let enter = if boxes.is_open { Action::Back } else { Action::Open(boxes.chosen) };
    let mut keys = vec![
        Control::scroll(Action::Go).help(say!("help-choose-a-box")).hint(say!("hint-choose")),
        Control::keys(&[Tab], Action::ShowTurn(boxes.next_turn()))
            .help(say!("help-next-boxes"))
            .hint(say!("hint-next-move")),
        Control::keys(&[Enter], enter)
            .help(say!("help-open-the-box-or-close"))
            .hint_if(!boxes.is_open, say!("hint-open")),
        Control::keys(&[Char(' ')], Action::SumUp)
            .help(say!("help-sum-up"))
            .button(Button::main(say!("button-sum-up"))),
        Control::request(&[Char('b')], Request::Close),
    ];
    keys.extend(Control::rooms());
    keys.extend([
        Control::back(Action::Back).hint(say!("hint-back")),
        Control::show_help().hint(say!("hint-help")),
        Control::quit().hint(say!("hint-quit")),
    ]);
    keys
}

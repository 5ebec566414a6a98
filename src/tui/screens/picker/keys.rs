use super::{Action, Picker};
use crate::sentences::say;
use crate::tui::control::{Button, Control, Slot};
use crate::tui::keys::Key::{Char, Enter, Tab};

pub fn controls(picker: &Picker) -> Vec<Control<Action>> {
    if picker.typing.is_some() {
        return vec![
            Control::keys(&[Enter], Action::FinishTyping)
                .help(say!("help-keep-the-name"))
                .hint(say!("hint-ok"))
                .button(Button::main(say!("button-ok"))),
            Control::back(Action::StopTyping)
                .hint(say!("hint-cancel"))
                .button(Button::new(Slot::Right, say!("button-cancel"))),
        ];
    }
    let row = picker.row;
    let is_name = picker.name_at(row).is_some();
    vec![
        Control::scroll(Action::Go).help(say!("help-choose")).hint(say!("hint-choose")),
        Control::keys(&[Tab], Action::Correct(row))
            .help(say!("help-correct-this-name"))
            .hint_if(is_name, say!("hint-correct")),
        Control::keys(&[Char('-')], Action::Remove(row))
            .help(say!("help-remove-this-name"))
            .hint_if(is_name, say!("hint-remove")),
        Control::keys(&[Enter, Char(' ')], Action::Pick(row))
            .help(say!("help-pick-this-one"))
            .hint(say!("hint-pick")),
        Control::show_help(),
        Control::close().hint(say!("hint-back")),
    ]
}

use super::{Action, Picker};
use crate::tui::bindings::Binding;
use crate::tui::keys::Key::{Char, Enter, Tab};

pub fn bindings(picker: &Picker) -> Vec<Binding<Action>> {
    if picker.typing.is_some() {
        return vec![
            Binding::keys(&[Enter], Action::FinishTyping).help("Keep the name").hint("OK"),
            Binding::back(Action::StopTyping).hint("cancel"),
        ];
    }
    let row = picker.row;
    let is_name = picker.name_at(row).is_some();
    vec![
        Binding::scroll(Action::Go).help("Choose").hint("choose"),
        Binding::keys(&[Tab], Action::Correct(row))
            .help("Correct this name")
            .hint_if(is_name, "correct"),
        Binding::keys(&[Char('-')], Action::Remove(row))
            .help("Remove this name from the list")
            .hint_if(is_name, "remove"),
        Binding::keys(&[Enter, Char(' ')], Action::Pick(row)).help("Pick this one").hint("pick"),
        Binding::show_help(),
        Binding::close().hint("back"),
    ]
}

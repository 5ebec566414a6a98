//! Which language to speak.

use std::io::{self, IsTerminal};

use super::flags::settings::Settings;
use crate::host::store::Store;
use crate::sentences;
use crate::sitting::Choices;
use crate::words::Language;

/// The option's, or else the menu's, or else the system's. A script reads English unless it gives
/// the `flag`. There is a warning if the terminal can't show the one that is asked for.
pub fn choose(flag: Option<Language>, settings: &mut Settings, store: &Store) -> Option<String> {
    if flag.is_none() && !io::stdout().is_terminal() {
        settings.lang = None;
        return None;
    }
    let look = settings.look();
    let can_show = |language: &Language| look.can_show(*language);
    let from_the_menu = || store.keeper::<Choices>().try_load().ok()?.language.filter(can_show);
    let from_the_system = || Language::among(sys_locale::get_locales()).filter(can_show);
    let language = settings.lang.or_else(from_the_menu).or_else(from_the_system)?;
    if !can_show(&language) {
        return Some(format!(
            "the language {language} needs a terminal with Unicode, so this is in English"
        ));
    }
    sentences::speak(language);
    None
}

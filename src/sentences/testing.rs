//! Tests run side by side, so each speaks its own language. It can also hear what is said.

use std::cell::{Cell, RefCell};

use crate::words::Language;

/// Each message's key, and what it came to.
pub type Said = Vec<(&'static str, String)>;

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
    static HEARD: RefCell<Option<Said>> = const { RefCell::new(None) };
}

pub fn language() -> Language {
    SPOKEN.get()
}

pub fn speak(language: Language) {
    SPOKEN.set(language);
}

pub fn note(key: &'static str, text: &str) {
    HEARD.with_borrow_mut(|heard| heard.as_mut().map(|all| all.push((key, text.to_owned()))));
}

pub fn listen<T>(work: impl FnOnce() -> T) -> (T, Said) {
    HEARD.set(Some(Vec::new()));
    (work(), HEARD.take().unwrap())
}

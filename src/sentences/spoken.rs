//! The language that every thread speaks.

use std::sync::{PoisonError, RwLock};

use crate::words::Language;

static SPOKEN: RwLock<Language> = RwLock::new(Language::ENGLISH);

pub fn language() -> Language {
    *SPOKEN.read().unwrap_or_else(PoisonError::into_inner)
}

pub fn speak(language: Language) {
    *SPOKEN.write().unwrap_or_else(PoisonError::into_inner) = language;
}

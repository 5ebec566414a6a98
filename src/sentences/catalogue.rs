//! The one way to get words out of the catalogue.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use fluent::FluentValue;
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;

use crate::game::{Cell, Mark};
use crate::words::{Language, LanguageFiles, Name};

/// Each is parsed when it is first wanted.
static CATALOGUES: LazyLock<BTreeMap<Language, OnceLock<FluentLanguageLoader>>> =
    LazyLock::new(|| Language::all().map(|language| (language, OnceLock::new())).collect());

pub fn catalogue(language: Language) -> &'static FluentLanguageLoader {
    CATALOGUES[&language].get_or_init(|| {
        let code = language.to_string().parse().expect("a folder is named by a language's code");
        // A test holds every catalogue to English's messages, so none falls back on another.
        let catalogue = FluentLanguageLoader::new("tictactoe", code);
        catalogue.load_fallback_language(&LanguageFiles).expect("its file is built in");
        // A terminal would show the marks that isolate a variable.
        catalogue.set_use_isolating(false);
        catalogue
    })
}

/// A message, as in `say!("key", name, games = tally.games())`. The compiler checks its key and the
/// names of its variables.
macro_rules! say {
    ($key:literal $($variables:tt)*) => {
        $crate::sentences::say_in!($crate::sentences::language(), $key $($variables)*)
    };
}
pub(crate) use say;

macro_rules! say_in {
    ($language:expr, $key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let said = i18n_embed_fl::fl!($crate::sentences::catalogue($language), $key $(, $name = {
            $(let $name = &$value;)?
            $crate::sentences::Argument::value(&$name)
        })*);
        #[cfg(test)]
        $crate::sentences::testing::note($key, &said);
        said
    }};
}
pub(crate) use say_in;

/// The words that a message lists for typing: the language's own, and then the English ones.
macro_rules! synonyms {
    ($key:literal $($variables:tt)*) => {{
        let lists = [$crate::sentences::language(), $crate::words::Language::ENGLISH]
            .map(|language| $crate::sentences::say_in!(language, $key $($variables)*));
        Vec::from_iter(lists.iter().flat_map(|it| it.split(',')).map(|it| it.trim().to_owned()))
    }};
}
pub(crate) use synonyms;

/// What a variable can hold.
pub trait Argument {
    fn value(&self) -> FluentValue<'static>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

impl Argument for u64 {
    /// Fluent's numbers are floats, and it panics on the plural of a huge one. So that is text.
    fn value(&self) -> FluentValue<'static> {
        if *self >> f64::MANTISSA_DIGITS == 0 { (*self).into() } else { self.to_string().into() }
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn value(&self) -> FluentValue<'static> {
                (*self as u64).value()
            }
        }
    )*};
}
numbers!(u8, u16, u32, usize);

macro_rules! texts {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn value(&self) -> FluentValue<'static> {
                self.to_string().into()
            }
        }
    )*};
}
texts!(str, String, char, Name, Mark, Cell);

/// Sentences that follow each other.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    let join = |first, second| say!("and-then", first, second);
    sentences.into_iter().reduce(join).unwrap_or_default()
}

/// "a, b, c".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let join = |first, second| say!("list", first, second);
    items.into_iter().reduce(join).unwrap_or_default()
}

/// "549,946".
pub fn grouped(number: usize) -> String {
    if number < 1000 {
        return number.to_string();
    }
    let rest = format!("{:03}", number % 1000);
    say!("thousands", rest, thousands = grouped(number / 1000))
}

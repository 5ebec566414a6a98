//! The one way to get words out of the catalogue.

use std::sync::LazyLock;

use fluent::FluentValue;
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use rust_embed::RustEmbed;

use crate::game::{Cell, Mark, Variant};
use crate::words::Name;

#[derive(RustEmbed)]
#[folder = "assets/languages"]
struct Languages;

pub static CATALOGUE: LazyLock<FluentLanguageLoader> = LazyLock::new(|| {
    let catalogue = fluent_language_loader!();
    catalogue.load_fallback_language(&Languages).expect("English is built in");
    // A terminal would show the marks that isolate a variable.
    catalogue.set_use_isolating(false);
    catalogue
});

/// A message, as in `say!("key", name, games = tally.games())`. The compiler checks its key and the
/// names of its variables.
macro_rules! say {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        i18n_embed_fl::fl!($crate::sentences::CATALOGUE, $key $(, $name = {
            $(let $name = &$value;)?
            $crate::sentences::Argument::value(&$name)
        })*)
    };
}
pub(crate) use say;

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
texts!(str, String, char, Name, Mark, Cell, Variant);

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

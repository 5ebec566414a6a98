//! The languages that have a file in `assets/languages`.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use rust_embed::RustEmbed;

#[derive(RustEmbed)]
#[folder = "assets/languages"]
pub struct LanguageFiles;

static CODES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let folder = |path: &str| Some(path.strip_suffix("/tictactoe.ftl")?.to_owned());
    let mut codes = Vec::from_iter(LanguageFiles::iter().filter_map(|path| folder(&path)));
    codes.sort();
    codes
});

/// It is known by its folder, such as `es`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(&'static str);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the languages are {}", super::all_of(&CODES))]
pub struct ParseLanguageError;

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        CODES.iter().map(|code| Self(code))
    }

    /// The first that we have of the locales that a system prefers, such as `pt-BR`.
    pub fn among(locales: impl IntoIterator<Item = String>) -> Option<Self> {
        locales.into_iter().find_map(|locale| match locale.as_str() {
            // They ask for no translation.
            "C" | "POSIX" => Some(Self::ENGLISH),
            _ => locale.parse().ok(),
        })
    }

    /// In that language. It is on a line of its own, so a list of names needs no catalogue parsed.
    pub fn name(self) -> String {
        let file = LanguageFiles::get(&format!("{self}/tictactoe.ftl")).map(|file| file.data);
        let mut lines = file.as_deref().unwrap_or_default().split(|&byte| byte == b'\n');
        let name = lines.find_map(|line| line.strip_prefix(b"language-name ="));
        String::from_utf8_lossy(name.unwrap_or(self.0.as_bytes())).trim().to_owned()
    }

    /// Only such a language can still be read where a terminal has few letters.
    pub fn has_latin_letters(self) -> bool {
        self.name().contains(|c: char| c.is_ascii_alphabetic())
    }
}

impl FromStr for Language {
    type Err = ParseLanguageError;

    /// A locale such as `pt_BR.UTF-8` stands for its language, unless it has a file of its own.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let locale = text.trim().split(['.', '@']).next().unwrap_or_default().replace('_', "-");
        let language = locale.split('-').next().unwrap_or_default();
        let find = |code: &str| Self::all().find(|it| it.0.eq_ignore_ascii_case(code));
        find(&locale).or(find(language)).ok_or(ParseLanguageError)
    }
}

serde_plain::derive_serialize_from_display!(Language);
serde_plain::derive_deserialize_from_fromstr!(Language, "a language");

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_system_gets_the_first_of_its_languages_that_there_is() {
        for (locales, code) in [
            ("pt_BR.UTF-8", Some("pt")),
            ("DE de_AT@euro", Some("de")),
            ("xx-XX zh-Hans-CN fr", Some("zh")),
            ("en-GB es", Some("en")),
            ("C es", Some("en")),
            ("xx esperanto -", None),
        ] {
            assert_eq!(Language::among(locales.split(' ').map(String::from)), code.map(Language));
        }
    }
}

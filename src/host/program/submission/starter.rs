//! The bots that come with the program: for a student to start from, and to try a toolchain with.

use super::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Starter {
    Python,
    Java,
    #[value(alias = "c++")]
    Cpp,
    Rust,
    Cs50,
    #[value(skip)]
    C,
    #[value(skip)]
    JavaScript,
}

/// A file of a starter: its name, and its text.
macro_rules! asset {
    ($starter:literal, $name:literal) => {
        ($name, include_str!(concat!("../../../../assets/bots/", $starter, "/", $name)))
    };
}

impl Starter {
    pub fn in_language(language: Language) -> Self {
        match language {
            Language::Python => Self::Python,
            Language::JavaScript => Self::JavaScript,
            Language::Java => Self::Java,
            Language::C => Self::C,
            Language::Cpp => Self::Cpp,
            Language::Rust => Self::Rust,
        }
    }

    /// The first is the one to open.
    pub fn files(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Python => &[
                asset!("python", "bot.py"),
                asset!("python", "rules.py"),
                asset!("python", "bot.toml"),
            ],
            Self::Java => &[asset!("java", "Bot.java"), asset!("java", "bot.toml")],
            Self::Cpp => &[asset!("cpp", "bot.cpp"), asset!("cpp", "bot.toml")],
            Self::Rust => &[asset!("rust", "bot.rs"), asset!("rust", "bot.toml")],
            Self::Cs50 => &[asset!("cs50", "bot.py"), asset!("cs50", "bot.toml")],
            Self::C => &[asset!("c", "bot.c")],
            Self::JavaScript => &[asset!("javascript", "bot.js")],
        }
    }
}

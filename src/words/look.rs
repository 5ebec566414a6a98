//! What the terminal can show, and how the user wants it shown.

use std::borrow::Cow;

use super::{Language, Numbering};

/// Whether this is the web page, which has no way to quit and no friend, but can print.
pub const IS_A_PAGE: bool = cfg!(target_family = "wasm");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub colour: bool,
    pub theme: Theme,
    pub charset: Charset,
    pub numbering: Numbering,
    pub mouse: bool,
    /// What `Theme::Terminal` stands for. A page has no colours of its own, and follows the system.
    pub own_theme: Theme,
    /// Whether the user has asked for no needless motion.
    pub is_still: bool,
    /// Whether line mode has sentences in place of grids.
    pub describes: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Terminal,
    Dark,
    Light,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Terminal, Self::Dark, Self::Light];
}

/// The characters that the terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    #[default]
    Unicode,
    /// The Linux console, whose font is code page 437.
    Console,
    Ascii,
}

/// Those of code page 437 that names and screens have a use for.
const CONSOLE: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜáíóúñÑß¿¡«»·•○■←→↑↓►◄▲▼░▒█▄─│┌┐└┘├┤┬┴┼═║╔╗╚╝";

/// For each drawing character, what stands in for it on the console and in ASCII.
const STAND_INS: [(&str, char, char); 31] = [
    ("─╸╺", '─', '-'),
    ("━", '═', '='),
    ("│", '│', '|'),
    ("┃", '║', '|'),
    ("╭", '┌', '+'),
    ("╮", '┐', '+'),
    ("╰", '└', '+'),
    ("╯", '┘', '+'),
    ("┏", '╔', '+'),
    ("┓", '╗', '+'),
    ("┗", '╚', '+'),
    ("┛", '╝', '+'),
    ("┼├┤┬┴╋┣┫┳┻", '┼', '+'),
    ("═║╔╗╚╝•", '•', '*'),
    ("▸→", '►', '>'),
    ("◂←", '◄', '<'),
    ("▴↑", '▲', '^'),
    ("▾↓", '▼', 'v'),
    ("●", '•', '*'),
    ("○", '○', 'o'),
    ("✓", '√', '!'),
    ("★", '*', '*'),
    ("☆", '·', '.'),
    ("■█", '■', '#'),
    ("·…", '.', '.'),
    ("░", '░', '.'),
    ("▒", '▒', '='),
    ("▁▂▃", '_', '_'),
    ("▄▅▆", '▄', '#'),
    ("▇", '█', '#'),
    ("\u{a0}", ' ', ' '),
];

impl Look {
    pub fn shown_theme(self) -> Theme {
        if self.theme == Theme::Terminal { self.own_theme } else { self.theme }
    }

    pub fn is_ascii(self) -> bool {
        self.charset == Charset::Ascii
    }

    pub fn can_show(self, language: Language) -> bool {
        self.charset == Charset::Unicode || language.has_latin_letters()
    }

    /// The text in the characters that the terminal has.
    pub fn spell(self, text: &str) -> Cow<'_, str> {
        if self.charset == Charset::Unicode || text.is_ascii() {
            return text.into();
        }
        let mut spelt = String::new();
        for c in text.chars() {
            let stand_in = STAND_INS.iter().find(|(drawn, ..)| drawn.contains(c));
            if c.is_ascii() || !self.is_ascii() && CONSOLE.contains(c) {
                spelt.push(c);
            } else if let Some(&(_, console, ascii)) = stand_in {
                spelt.push(if self.is_ascii() { ascii } else { console });
            } else if !matches!(c, '¿' | '¡') {
                spelt += deunicode::deunicode_char(c).unwrap_or("?").trim();
            }
        }
        spelt.into()
    }
}

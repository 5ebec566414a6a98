use std::fmt;
use std::str::FromStr;

use unicode_width::UnicodeWidthStr;

use super::printable;

/// Someone's name: one line, not blank, and free of control characters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(String);

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn new(text: &str) -> Option<Self> {
        let name = printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        (name.width() > 0).then_some(Self(name))
    }
}

impl FromStr for Name {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::new(text).ok_or("a name can't be blank")
    }
}

serde_plain::derive_serialize_from_display!(Name);
serde_plain::derive_deserialize_from_fromstr!(Name, "a name");

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_printable_line() {
        assert_eq!(Name::new(" Ada\n\tL\x1b[2J\u{202e} ").unwrap().to_string(), "Ada L?[2J?");
        assert_eq!(Name::new(" \u{200b} "), None);
    }
}

//! Whether two ways of writing a person's name are the same name.

use deunicode::deunicode_char;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// No name has more, and each word multiplies the work.
const MOST_WORDS: usize = 10;

/// From the least alike to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Different,
    ButForAccents,
    Same,
}

/// A name without its case, spaces and signs, starting from each of its words in turn. So `Ada King`
/// is `King, Ada` and `kingada`.
#[derive(Clone, Debug, Default)]
pub struct Spellings {
    exact: Vec<String>,
    plain: Vec<String>,
}

impl Spellings {
    pub fn of(name: &str) -> Self {
        let name = name.nfkc().collect::<String>().to_lowercase();
        let words = name.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let mut exact = Vec::new();
        for start in 0..words.len().min(MOST_WORDS) {
            exact.push(words[start..].concat() + &words[..start].concat());
        }
        Self { plain: exact.iter().map(|it| without_accents(it)).collect(), exact }
    }

    fn likeness(&self, other: &Self) -> Likeness {
        let meet = |own: &[String], others: &[String]| own.iter().any(|it| others.contains(it));
        if meet(&self.exact, &other.exact) {
            Likeness::Same
        } else if meet(&self.plain, &other.plain) {
            Likeness::ButForAccents
        } else {
            Likeness::Different
        }
    }

    pub fn is_among(&self, others: &[Self]) -> bool {
        others.iter().any(|other| self.likeness(other) == Likeness::Same)
    }

    /// The places of those that are most like this, unless none is like it at all.
    pub fn nearest_in<'a>(&self, others: impl IntoIterator<Item = &'a Self>) -> Vec<usize> {
        let likenesses = Vec::from_iter(others.into_iter().map(|other| self.likeness(other)));
        let most = likenesses.iter().copied().fold(Likeness::ButForAccents, Likeness::max);
        (0..likenesses.len()).filter(|&place| likenesses[place] == most).collect()
    }
}

/// Only Latin letters change. In other scripts, names that sound alike are still different names.
fn without_accents(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        let is_latin = matches!(c, '\u{c0}'..='\u{36f}' | '\u{1e00}'..='\u{1eff}');
        match deunicode_char(c) {
            Some(letters) if is_latin => plain.push_str(letters),
            _ => plain.push(c),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_order_signs_and_accents_do_not_part_a_name_but_other_letters_do() {
        for (one, other, likeness) in [
            ("Ada King O'Brien", "obrienadaking", Likeness::Same),
            ("Zoe\u{308} Li", "LI, ZOË", Likeness::Same),
            ("Søren Weiß", "soren_weiss", Likeness::ButForAccents),
            ("李明", "黎明", Likeness::Different),
            ("Ada", "Ada King", Likeness::Different),
            ("", "", Likeness::Different),
        ] {
            assert_eq!(Spellings::of(one).likeness(&Spellings::of(other)), likeness, "{one}");
        }
    }
}

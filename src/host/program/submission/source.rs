//! What can be told from the text of one file of a submission.

use std::collections::HashSet;
use std::path::Path;

use super::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// From the submission's top, with `/` between its parts.
    pub path: String,
    pub language: Language,
    pub text: String,
    /// The names by which it may use other files.
    used: HashSet<String>,
    reads_input: bool,
}

impl Source {
    pub fn new(path: String, language: Language, text: String) -> Self {
        let mut source = Self { path, language, text, used: HashSet::new(), reads_input: false };
        let used = if language == Language::Java { source.tokens() } else { source.imports() };
        source.used = used.into_iter().map(str::to_owned).collect();
        source.reads_input = source.has_a_call_that_reads();
        source
    }

    pub fn uses(&self, other: &Self) -> bool {
        self.language == other.language
            && self.stem() != other.stem()
            && self.used.contains(other.stem())
    }

    pub fn reads_input(&self) -> bool {
        self.reads_input
    }

    pub fn stem(&self) -> &str {
        Path::new(&self.path).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// It is empty at the top.
    pub fn folder(&self) -> &str {
        self.path.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    /// Any script is one, and any other file that has a `main`.
    pub fn is_program(&self) -> bool {
        !self.language.is_compiled() || self.tokens().windows(3).any(is_main)
    }

    pub fn is_test(&self) -> bool {
        let stem = self.stem().to_lowercase();
        stem.starts_with("test")
            || [".test", "_test", ".spec", ".config"].iter().any(|ending| stem.ends_with(ending))
            || self.folder().split('/').any(|folder| ["test", "tests"].contains(&folder))
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(|c: char| !is_of_a_word(c))
    }

    fn has_a_call_that_reads(&self) -> bool {
        self.words().any(|word| ["stdin", "cin", "scanf", "getchar", "readline"].contains(&word))
            || ["input(", "System.in", "readln("].iter().any(|call| self.text.contains(call))
    }

    /// The names of the other scripts and packages that it uses.
    pub fn imports(&self) -> Vec<&str> {
        let mut names = Vec::new();
        if self.language == Language::Python {
            for statement in self.text.split(['\n', ';']).map(str::trim) {
                let modules = match statement.split_once(' ') {
                    Some(("import", modules)) => modules,
                    Some(("from", rest)) => {
                        rest.strip_prefix(". import ").unwrap_or(first_word(rest))
                    }
                    _ => continue,
                };
                names.extend(modules.split(',').flat_map(|module| first_word(module).split('.')));
            }
        } else if self.language == Language::JavaScript {
            for rest in self.text.split("./").skip(1) {
                let path = rest.split(['\'', '"']).next().unwrap_or_default();
                names.extend(path.split('/').filter_map(|part| part.split('.').next()));
            }
        }
        names.retain(|&name| !name.is_empty() && name != self.stem());
        names
    }

    /// A Java file's package.
    pub fn package(&self) -> Option<String> {
        let tokens = self.tokens();
        let name = tokens.strip_prefix(&["package"])?.iter().take_while(|&&token| token != ";");
        Some(name.copied().collect())
    }

    /// The Java class that holds `main`, which need not have its file's name. A compact file has none.
    pub fn main_class(&self) -> Option<String> {
        let tokens = self.tokens();
        let mut classes = Vec::new();
        // For each open brace, the class that it starts.
        let mut open: Vec<Option<&str>> = Vec::new();
        let mut named = None;
        for three in tokens.windows(3) {
            match three {
                ["class" | "enum" | "record" | "interface", name, _] => named = Some(*name),
                ["{", ..] => open.push(named.take()),
                ["}", ..] => _ = open.pop(),
                [";", ..] => named = None,
                _ if is_main(three) => {
                    classes.push(Vec::from_iter(open.iter().flatten().copied()).join("$"));
                }
                _ => {}
            }
        }
        let own = classes.iter().find(|class| class.is_empty() || *class == self.stem());
        own.or(classes.last()).filter(|class| !class.is_empty()).cloned()
    }

    /// The words and the signs of a compiled language, without its comments and its strings.
    fn tokens(&self) -> Vec<&str> {
        let mut tokens = Vec::new();
        let mut rest = self.text.trim_start();
        while let Some(first) = rest.chars().next() {
            let length = match length_of_comment_or_string(rest) {
                Some(length) => length,
                None => {
                    let word = rest.find(|c| !is_of_a_word(c)).unwrap_or(rest.len());
                    let token = &rest[..word.max(first.len_utf8())];
                    tokens.push(token);
                    token.len()
                }
            };
            rest = rest[length..].trim_start();
        }
        tokens
    }
}

fn is_of_a_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn first_word(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}

fn is_main(tokens: &[&str]) -> bool {
    matches!(tokens, ["void" | "int" | "int32_t" | "signed" | "auto" | "fn", "main", "("])
}

/// Of one that starts the text.
fn length_of_comment_or_string(text: &str) -> Option<usize> {
    for (opening, closing) in [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\"")] {
        if let Some(inside) = text.strip_prefix(opening) {
            let length = inside.find(closing).map_or(inside.len(), |end| end + closing.len());
            return Some(opening.len() + length);
        }
    }
    // Any other single quote does no harm, and in Rust it may stand alone.
    if let Some(sign) = ["'{'", "'}'", "'\"'", "'\\\"'"].iter().find(|&sign| text.starts_with(sign))
    {
        return Some(sign.len());
    }
    let mut inside = text.strip_prefix('"')?.char_indices();
    while let Some((at, c)) = inside.next() {
        match c {
            '\\' => _ = inside.next(),
            '"' | '\n' => return Some(at + 2),
            _ => {}
        }
    }
    Some(text.len())
}

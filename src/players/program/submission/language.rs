//! The languages whose programs are found without a `bot.toml`, and the commands for each.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    JavaScript,
    Java,
    C,
    Cpp,
    Rust,
}

/// One file of a submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// From the submission's top.
    pub path: String,
    pub language: Language,
    pub text: String,
}

/// What a compiler is told to make. No student's file has this name.
const BUILT: &str = "./.built";

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_str()?.to_lowercase().as_str() {
            "py" => Some(Self::Python),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            "java" => Some(Self::Java),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    pub fn interpreter(self) -> Option<&'static str> {
        match self {
            Self::Python => Some("python3"),
            Self::JavaScript => Some("node"),
            Self::Java | Self::C | Self::Cpp | Self::Rust => None,
        }
    }

    pub fn is_compiled(self) -> bool {
        self.interpreter().is_none()
    }
}

impl Source {
    /// Any script is one, and any other file that has a `main`.
    pub fn is_program(&self) -> bool {
        !self.language.is_compiled() || self.before_main().is_some()
    }

    fn before_main(&self) -> Option<&str> {
        let is_main = |&(at, _): &(usize, &str)| {
            let word_before = self.text[..at].split_whitespace().next_back();
            let is_called = self.text[at + "main".len()..].trim_start().starts_with('(');
            is_called
                && matches!(
                    word_before,
                    Some("void" | "int" | "int32_t" | "signed" | "auto" | "fn")
                )
        };
        self.text.match_indices("main").find(is_main).map(|(at, _)| &self.text[..at])
    }

    pub fn is_test(&self) -> bool {
        self.stem().to_lowercase().starts_with("test")
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(|c: char| !c.is_alphanumeric() && c != '_')
    }

    pub fn reads_input(&self) -> bool {
        self.words().any(|word| ["stdin", "cin", "scanf", "getchar", "readline"].contains(&word))
            || ["input(", "System.in"].iter().any(|call| self.text.contains(call))
    }

    /// The stems of the other scripts that it uses.
    pub fn imports(&self) -> Vec<&str> {
        let mut stems = Vec::new();
        if self.language == Language::Python {
            for line in self.text.lines() {
                let mut words = line.split_whitespace();
                if let (Some("import" | "from"), Some(name)) = (words.next(), words.next()) {
                    stems.extend(name.rsplit('.').next());
                }
            }
        } else if self.language == Language::JavaScript {
            for path in self.text.split("./").skip(1) {
                let name = path.split(['\'', '"']).next().unwrap_or_default();
                stems.push(name.trim_end_matches(".js"));
            }
        }
        stems.retain(|&stem| stem != self.stem());
        stems
    }

    pub fn stem(&self) -> &str {
        Path::new(&self.path).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// The command that builds this program from itself and the `others`, if it needs one.
    pub fn build(&self, others: &[Source]) -> Option<Vec<String>> {
        let compiler: &[&str] = match self.language {
            Language::Python | Language::JavaScript => return None,
            Language::Java => &["javac", "-encoding", "UTF-8", "-d", BUILT],
            Language::C => &["gcc", "-O2", "-o", BUILT],
            Language::Cpp => &["g++", "-O2", "-std=c++20", "-pthread", "-o", BUILT],
            Language::Rust => &[
                "rustc",
                "-O",
                "--edition=2021",
                "-Cstrip=symbols",
                "--crate-name=bot",
                "-o",
                BUILT,
            ],
        };
        let mut words = Vec::from_iter(compiler.iter().map(|&word| word.to_owned()));
        words.push(self.argument());
        words.extend(
            others.iter().filter(|other| self.is_compiled_with(other)).map(Source::argument),
        );
        if self.language == Language::C {
            words.push("-lm".to_owned());
        }
        Some(words)
    }

    fn is_compiled_with(&self, other: &Self) -> bool {
        let name = other.path.rsplit('/').next().unwrap_or_default();
        let is_included = self.text.contains(&format!("{name}\""));
        // Rust finds its own modules.
        self.language != Language::Rust
            && other.language == self.language
            && !other.is_program()
            && !is_included
            && !other.text.contains("org.junit")
    }

    pub fn run(&self) -> Vec<String> {
        match self.language.interpreter() {
            Some(interpreter) => vec![interpreter.to_owned(), self.argument()],
            None if self.language == Language::Java => {
                vec!["java".into(), "-cp".into(), BUILT.into(), self.java_class()]
            }
            None => vec![BUILT.to_owned()],
        }
    }

    /// A name that starts with `-`, `@` or `~` would be taken for something else.
    fn argument(&self) -> String {
        if self.path.starts_with(char::is_alphanumeric) {
            self.path.clone()
        } else {
            format!("./{}", self.path)
        }
    }

    /// The class that holds `main`, which need not have its file's name.
    fn java_class(&self) -> String {
        let mut package = String::new();
        let mut class = self.stem().to_owned();
        for line in self.before_main().unwrap_or_default().lines() {
            let words =
                Vec::from_iter(line.split([' ', '\t', ';', '{']).filter(|it| !it.is_empty()));
            let is_outermost = !line.starts_with([' ', '\t']);
            match words[..] {
                ["package", name, ..] => package = format!("{name}."),
                ["class", name, ..]
                | ["public" | "final", "class", name, ..]
                | ["public", "final", "class", name, ..]
                    if is_outermost =>
                {
                    class = name.to_owned();
                }
                _ => {}
            }
        }
        package + &class
    }
}

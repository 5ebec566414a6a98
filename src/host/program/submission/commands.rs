//! The commands that build and run a program that was found without a `bot.toml`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::source::Source;
use super::{Language, legible_text};
use crate::host::store::parse_toml;

/// What a compiler is told to make. No student's file has this name, or those of the adapters.
const BUILT: &str = "./.built";
const LIBRARY: &str = "./.libbuilt/libown.rlib";
const CS50_ADAPTER: (&str, &str) =
    (".cs50.py", include_str!("../../../../assets/bots/cs50/bot.py"));
const CODINGAME_ADAPTER: (&str, &str) =
    ("./.codingame.cjs", include_str!("../../../../assets/adapters/codingame.cjs"));
const HEADERS: [&str; 4] = ["h", "hpp", "hh", "hxx"];
const CLASS_PATH_SEPARATOR: &str = if cfg!(windows) { ";" } else { ":" };

pub type Words = Vec<String>;

pub struct Commands {
    pub builds: Vec<Words>,
    pub run: Words,
}

/// A submission's private copy.
pub struct Project<'a> {
    pub top: &'a Path,
    /// From the top.
    pub files: &'a [String],
    pub sources: &'a [Source],
    pub main: &'a Source,
}

impl Project<'_> {
    /// It adds to the copy whatever they need.
    pub fn commands(&self) -> io::Result<Commands> {
        let tool = self.main.language.tool();
        let script = argument(&self.main.path);
        let run = match self.main.language {
            Language::Python if is_for_cs50(self.main) => {
                let (name, text) = CS50_ADAPTER;
                let adapter = Path::new(".").join(self.main.folder()).join(name);
                fs::write(self.top.join(&adapter), text)?;
                words([tool, &adapter.to_string_lossy()])
            }
            Language::JavaScript
                if self.sources.iter().any(|it| it.text.contains("readline()")) =>
            {
                let (name, text) = CODINGAME_ADAPTER;
                fs::write(self.top.join(name), text)?;
                words([tool, "--require", name, &script])
            }
            Language::Python | Language::JavaScript => words([tool, &script]),
            Language::Java => return self.of_java(),
            Language::C | Language::Cpp => return Ok(self.of_c()),
            Language::Rust => return self.of_rust(),
        };
        Ok(Commands { builds: Vec::new(), run })
    }

    fn of_java(&self) -> io::Result<Commands> {
        // Java 8 doesn't make it.
        fs::create_dir_all(self.top.join(BUILT))?;
        let package = self.main.package();
        let depth = package.as_ref().map_or(0, |package| package.split('.').count());
        let root = Path::new(self.main.folder()).ancestors().nth(depth).unwrap_or(Path::new(""));
        let mut build = words(["javac", "-encoding", "UTF-8", "-d", BUILT]);
        // A helper with a `main` of its own is found by its name, if it is wanted.
        build.extend(words(["-sourcepath", &argument(&root.to_string_lossy())]));
        build.extend(self.sources_to_compile());

        let mut class_path = words([BUILT, ".", &argument(&root.to_string_lossy())]);
        let resources = self.folders(|_| true).into_iter().filter(|it| it.ends_with("resources"));
        class_path.extend(resources.map(|folder| argument(&folder.to_string_lossy())));
        class_path.dedup();
        let mut class = self.main.main_class().unwrap_or_else(|| self.main.stem().to_owned());
        if let Some(package) = package {
            class = format!("{package}.{class}");
        }
        let run = words(["java", "-cp", &class_path.join(CLASS_PATH_SEPARATOR), &class]);
        Ok(Commands { builds: vec![build], run })
    }

    fn of_c(&self) -> Commands {
        let language = self.main.language;
        let mut build = words([language.tool(), "-O2", "-pthread", "-iquote", "."]);
        if language == Language::Cpp {
            build.push("-std=c++20".to_owned());
        }
        let is_header =
            |file: &Path| file.extension().is_some_and(|it| HEADERS.iter().any(|h| it == *h));
        build.extend(self.folders(is_header).iter().map(|it| format!("-I./{}", it.display())));
        build.extend(words(["-o", BUILT]));
        build.extend(self.sources_to_compile());
        if language == Language::C {
            build.push("-lm".to_owned());
        }
        Commands { builds: vec![build], run: words([BUILT]) }
    }

    /// Rust finds its own modules.
    fn of_rust(&self) -> io::Result<Commands> {
        let manifest = legible_text(&self.top.join("Cargo.toml")).unwrap_or_default();
        let manifest: toml::Table = parse_toml(&manifest).unwrap_or_default();
        let of_package = |key| manifest.get("package")?.get(key)?.as_str();
        let edition = format!("--edition={}", of_package("edition").unwrap_or("2021"));
        let mut builds = Vec::new();
        let mut build = words(["rustc", "-O", &edition, "-Cstrip=symbols", "--crate-name=bot"]);
        if let Some(name) = of_package("name").map(|name| name.replace('-', "_"))
            && self.files.iter().any(|file| file == "src/lib.rs")
        {
            fs::create_dir_all(self.top.join(LIBRARY).with_file_name(""))?;
            let library = ["--crate-type=rlib", "--crate-name=own", "-o", LIBRARY, "src/lib.rs"];
            builds.push([words(["rustc", "-O", &edition]), words(library)].concat());
            build.push(format!("--extern={name}={LIBRARY}"));
        }
        build.extend(words(["-o", BUILT, &argument(&self.main.path)]));
        builds.push(build);
        Ok(Commands { builds, run: words([BUILT]) })
    }

    /// The main file first. Another program among them is left out, unless the main one uses it.
    fn sources_to_compile(&self) -> Words {
        let mut arguments = vec![argument(&self.main.path)];
        for other in self.sources {
            let name = other.path.rsplit('/').next().unwrap_or_default();
            let is_included = self.main.text.contains(&format!("{name}\""));
            if other.language == self.main.language
                && other.stem() != self.main.stem()
                && (!other.is_program() || self.main.uses(other))
                && !is_included
                && !other.text.contains("org.junit")
            {
                arguments.push(argument(&other.path));
            }
        }
        arguments
    }

    /// Those below the top that hold such a file, at any depth.
    fn folders(&self, is_wanted: impl Fn(&Path) -> bool) -> BTreeSet<PathBuf> {
        let wanted = self.files.iter().map(Path::new).filter(|file| is_wanted(file));
        let folders = wanted.flat_map(|file| file.ancestors().skip(1));
        folders.filter(|&folder| folder != Path::new("")).map(Path::to_owned).collect()
    }
}

/// CS50's course has its students write a `minimax` in this file, and no program to call it.
pub fn is_for_cs50(source: &Source) -> bool {
    source.stem() == "tictactoe" && source.text.contains("def minimax") && !source.reads_input()
}

fn words<const N: usize>(words: [&str; N]) -> Words {
    words.map(str::to_owned).into()
}

/// A name that starts with `-`, `@` or `~` would be taken for something else.
fn argument(path: &str) -> String {
    match path {
        "" => ".".to_owned(),
        _ if path.starts_with(char::is_alphanumeric) => path.to_owned(),
        _ => format!("./{path}"),
    }
}

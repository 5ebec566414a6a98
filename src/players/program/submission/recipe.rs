//! What to build and run: as `bot.toml` says, or else the program that is found.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::archive::{is_archive, may_hold_another_version};
use super::commands::{Commands, Project};
use super::main_file::{is_set_aside, main_file, several, without_its_number};
use super::source::Source;
use super::wishes::{Wishes, read_wishes};
use super::{Language, Unfit, legible_text};
use crate::players::{Folder, Program, Protocol, Times};

/// What compilers say of a newer language than their own.
const SIGNS_OF_AGE: [&str; 5] = [
    "preview feature",
    "not supported in -source",
    "edition 2024 is unstable",
    "for `--edition` must be",
    "option '-std=",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// It is tried first, and the rest is for when it makes no program.
    pub make: Option<Program>,
    pub builds: Vec<Program>,
    pub run: Program,
    pub asked: Times,
    /// The main file, if it had to be looked for.
    pub found: Option<String>,
    /// The main file, or else the command.
    pub file: String,
    /// Whether that is Java with no class, which needs Java 25.
    is_compact: bool,
}

impl Recipe {
    /// `protocol` is what the program speaks, unless `bot.toml` says otherwise.
    pub fn find(copy: &Path, main: Option<&OsStr>, protocol: Protocol) -> Result<Self, Unfit> {
        let everything = files_in(copy);
        let (top, wishes) = match bot_toml_among(&everything)? {
            Some(name) => {
                let top = copy.join(name).parent().unwrap_or(copy).to_owned();
                let wishes = read_wishes(&copy.join(name), protocol, &top);
                (top, wishes.map_err(Unfit::BotToml)?)
            }
            None => (unwrapped(copy), Wishes::default()),
        };
        let files = files_in(&top);
        let Wishes { build, run, times: asked } = wishes;
        let recipe = match run {
            Some(run) => {
                let mut words = run.words.iter().chain(build.iter().flat_map(|build| &build.words));
                let source = words.find(|word| Language::of(Path::new(word)).is_some());
                let file = source.cloned().unwrap_or_else(|| run.words.join(" "));
                let builds = Vec::from_iter(build);
                Self { make: None, builds, run, asked, found: None, file, is_compact: false }
            }
            None if build.is_some() => {
                return Err(Unfit::BotToml("it has build, so it needs run too".into()));
            }
            None => Self { asked, ..Self::look_for(&top, &files, main, protocol)? },
        };
        recipe.check_is_the_only_one(copy, &everything)?;
        Ok(recipe)
    }

    fn look_for(
        top: &Path,
        files: &[String],
        main: Option<&OsStr>,
        protocol: Protocol,
    ) -> Result<Self, Unfit> {
        let sources = Vec::from_iter(files.iter().filter_map(|path| source(top, path)));
        let main = match sources.iter().find(|source| Some(source.path.as_ref()) == main) {
            Some(named) => named,
            None => main_file(&sources, files)?,
        };
        let Commands { builds, run } =
            Project { top, files, sources: &sources, main }.commands()?;
        let program = |words| Program::new(protocol, words, Folder::Own(top.to_owned()));
        let has_makefile = matches!(main.language, Language::C | Language::Cpp)
            && cfg!(target_os = "linux")
            && files.iter().any(|file| file.eq_ignore_ascii_case("makefile"));
        Ok(Self {
            // What its author built may be for another machine.
            make: has_makefile.then(|| program(vec!["make".into(), "--always-make".into()])),
            builds: builds.into_iter().map(program).collect(),
            run: program(run),
            asked: Times::default(),
            found: Some(main.path.clone()),
            file: main.path.clone(),
            is_compact: main.language == Language::Java
                && main.is_program()
                && main.main_class().is_none(),
        })
    }

    /// Refuses a second upload of a source file, and an archive with other code.
    fn check_is_the_only_one(&self, copy: &Path, files: &[String]) -> Result<(), Unfit> {
        let is_source = |file: &&String| Language::of(Path::new(file)).is_some();
        for file in files.iter().filter(|file| !is_set_aside(file)) {
            if is_source(&file)
                && let Some(plain) = without_its_number(file)
                && files.contains(&plain)
                && fs::read(copy.join(file)).ok() != fs::read(copy.join(&plain)).ok()
            {
                return Err(several([plain.as_str(), file]));
            }
            if is_archive(file)
                && let Some(main) = self.found.as_ref().or(files.iter().find(is_source))
                && may_hold_another_version(copy, file, files)
            {
                return Err(several([main.as_str(), file]));
            }
        }
        Ok(())
    }

    /// A failed build, with the blame where it belongs.
    pub fn explain(&self, unfit: Unfit) -> Unfit {
        let is_of_age = |output: &str| {
            let output = output.replace(['‘', '’'], "'");
            SIGNS_OF_AGE.iter().any(|sign| output.contains(sign))
                || self.is_compact && output.contains("class, interface")
        };
        match unfit {
            Unfit::BuildFailed { output, .. } if is_of_age(&output) => {
                Unfit::OldCompiler { output }
            }
            other => other,
        }
    }
}

/// One that lies deeper than a source file is a leftover.
fn bot_toml_among(files: &[String]) -> Result<Option<&str>, Unfit> {
    let depth = |file: &str| file.matches('/').count();
    let mut in_use = Vec::from_iter(files.iter().map(String::as_str));
    if !in_use.iter().all(|file| is_set_aside(file)) {
        in_use.retain(|file| !is_set_aside(file));
    }
    let is_source = |file: &&str| Language::of(Path::new(file)).is_some();
    let deepest = in_use.iter().copied().find(is_source).map_or(usize::MAX, depth);
    let is_it = |file: &&str| format!("/{file}").to_lowercase().ends_with("/bot.toml");
    let Some(first) = in_use.iter().copied().find(is_it).filter(|it| depth(it) <= deepest) else {
        return Ok(None);
    };
    // A program outside its folder is another version.
    let folder = &first[..first.len() - "bot.toml".len()];
    match in_use.iter().find(|file| (is_it(file) || is_source(file)) && !file.starts_with(folder)) {
        Some(other) => Err(several([first, other])),
        None => Ok(Some(first)),
    }
}

/// Their paths from the top, with the nearest first. A package manager's files are not the student's.
fn files_in(top: &Path) -> Vec<String> {
    let walk = WalkDir::new(top).into_iter();
    let found = walk.filter_entry(|found| found.file_name() != "node_modules").flatten();
    let mut files = Vec::from_iter(found.filter(|found| found.file_type().is_file()));
    files.sort_unstable_by_key(|found| (found.depth(), found.path().to_owned()));
    let paths = files.iter().filter_map(|found| found.path().strip_prefix(top).ok());
    paths.map(|path| Vec::from_iter(path.iter().map(OsStr::to_string_lossy)).join("/")).collect()
}

/// An unpacked zip file is often a folder that holds only a folder, and perhaps a report. A Java project's `src` is not that.
fn unwrapped(folder: &Path) -> PathBuf {
    let mut inside = Vec::from_iter(fs::read_dir(folder).into_iter().flatten().flatten());
    inside.retain(|found| !is_document(&found.file_name().to_string_lossy().to_lowercase()));
    match &inside[..] {
        [only] if only.path().is_dir() && !folder.join("src/main").is_dir() => {
            unwrapped(&only.path())
        }
        _ => folder.to_owned(),
    }
}

fn is_document(name: &str) -> bool {
    name.starts_with("readme")
        || [".pdf", ".doc", ".docx", ".odt", ".md"].iter().any(|it| name.ends_with(it))
}

fn source(top: &Path, path: &str) -> Option<Source> {
    Some(Source {
        path: path.to_owned(),
        language: Language::of(Path::new(path))?,
        text: legible_text(&top.join(path)).unwrap_or_default(),
    })
}

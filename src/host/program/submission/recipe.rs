//! What to build and run: as `bot.toml` says, or else the program that is found.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::archive::{is_archive, may_hold_another_version};
use super::commands::{Commands, Project};
use super::main_file::{
    is_set_aside, main_file, other_version, several, whole_programs, without_its_number,
};
use super::source::Source;
use super::wishes::{Wishes, read_wishes};
use super::{Language, NOT_FOUND, legible_text};
use crate::host::program::Times;
use crate::host::program::unfit::Unfit;
use crate::players::{Folder, Program, Protocol};

/// What compilers say of a newer language than their own.
const SIGNS_OF_AGE: [&str; 6] = [
    "preview feature",
    "not supported in -source",
    "symbol:   class var",
    "edition 2024 is unstable",
    "for `--edition` must be",
    "option '-std=",
];
/// Java's own types, which gain methods with each release.
const JAVAS_TYPES: [&str; 12] = [
    "List",
    "ArrayList",
    "Map",
    "Set",
    "String",
    "Optional",
    "Stream",
    "Collectors",
    "Math",
    "Random",
    "Files",
    "Path",
];
/// What they say of a library or a tool that isn't there. All the parts of a sign must be said.
const SIGNS_OF_A_LACK: [[&str; 2]; 6] = [
    ["fatal error:", "#include <"],
    ["error: package ", "does not exist"],
    ["cannot find -l", ""],
    ["unresolved", "crate"],
    ["failed to", "crates.io"],
    ["make:", "Error 127"],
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
        let mut files = files_in(&top);
        if files.iter().any(|file| is_source(file) && !is_in_a_folder_set_aside(file)) {
            files.retain(|file| !is_in_a_folder_set_aside(file));
        }
        let sources = sources_among(&top, &files);
        let Wishes { build, run, times: asked } = wishes;
        let recipe = match run {
            Some(run)
                if sources.is_empty() || !names_a_missing_file(build.as_ref().unwrap_or(&run)) =>
            {
                let mut words = run.words.iter().chain(build.iter().flat_map(|build| &build.words));
                let source = words.find(|word| is_source(word));
                let file = source.cloned().unwrap_or_else(|| run.words.join(" "));
                let builds = Vec::from_iter(build);
                Self { make: None, builds, run, asked, found: None, file, is_compact: false }
            }
            None if build.is_some() => {
                return Err(Unfit::BotToml("it has build, so it needs run too".into()));
            }
            _ => Self { asked, ..Self::look_for(&top, &files, &sources, main, protocol)? },
        };
        // A starter's `bot.toml` names `bot.py` whichever version its author means.
        if let Some(main) =
            sources.iter().find(|it| it.path == recipe.file.trim_start_matches("./"))
            && let Some(other) = other_version(main, &sources)
        {
            return Err(several([main.path.as_str(), &other.path]));
        }
        check_for_second_uploads(copy, &everything, &sources)?;
        Ok(recipe)
    }

    fn look_for(
        top: &Path,
        files: &[String],
        sources: &[Source],
        main: Option<&OsStr>,
        protocol: Protocol,
    ) -> Result<Self, Unfit> {
        let main = match sources.iter().find(|source| Some(source.path.as_ref()) == main) {
            Some(named) => named,
            None => main_file(sources, files)?,
        };
        let Commands { builds, run } = Project { top, files, sources, main }.commands()?;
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

    /// A failed build, with the blame where it belongs.
    pub fn explain(&self, unfit: Unfit) -> Unfit {
        let Unfit::BuildFailed { output, status, .. } = &unfit else { return unfit };
        let said = output.replace(['‘', '’'], "'");
        let says = |words: &&str| said.contains(words);
        let output = output.clone();
        if SIGNS_OF_AGE.iter().any(says)
            || said.lines().any(is_about_a_type_of_javas)
            || self.is_compact && says(&"class, interface")
        {
            Unfit::OldCompiler { output }
        } else if SIGNS_OF_A_LACK.iter().any(|sign| sign.iter().all(says))
            || status.code() == Some(NOT_FOUND)
        {
            Unfit::NoLibrary { output }
        } else {
            unfit
        }
    }
}

/// As in `location: variable moves of type List<Cell>`, after a method that can't be found.
fn is_about_a_type_of_javas(line: &str) -> bool {
    let Some(location) = line.trim().strip_prefix("location:") else { return false };
    let name = location.split('<').next().and_then(|it| it.split(' ').next_back());
    name.is_some_and(|name| JAVAS_TYPES.contains(&name))
}

/// The paths of the files in a folder that could each be the bot.
pub fn programs_in(folder: &Path) -> Vec<String> {
    whole_programs(&sources_among(folder, &files_in(folder))).map(|it| it.path.clone()).collect()
}

/// As when its author has renamed the file, or names the Python of an environment.
fn names_a_missing_file(command: &Program) -> bool {
    let is_missing = |word: &String| !command.folder.join(word).exists();
    let is_of_an_environment =
        command.words[0].contains("env") && command.words[0].contains("python");
    command.words.iter().any(|word| is_source(word) && !word.contains(' ') && is_missing(word))
        || is_of_an_environment && is_missing(&command.words[0])
}

/// Refuses `rules-1.py` beside `rules.py`, and an archive that may have other code.
fn check_for_second_uploads(
    copy: &Path,
    files: &[String],
    sources: &[Source],
) -> Result<(), Unfit> {
    for file in files.iter().filter(|file| !is_set_aside(file)) {
        if is_source(file)
            && let Some(plain) = without_its_number(file)
            && files.contains(&plain)
            && fs::read(copy.join(file)).ok() != fs::read(copy.join(&plain)).ok()
        {
            return Err(several([plain.as_str(), file]));
        }
        let name = file.rsplit('/').next().unwrap_or_default();
        if is_archive(file)
            && let Some(first) = sources.first()
            && !sources.iter().any(|source| source.text.contains(name))
            && may_hold_another_version(copy, file, files)
        {
            return Err(several([first.path.as_str(), file]));
        }
    }
    Ok(())
}

fn is_source(file: &str) -> bool {
    Language::of(Path::new(file)).is_some()
}

fn is_in_a_folder_set_aside(file: &str) -> bool {
    file.rsplit_once('/').is_some_and(|(folder, _)| is_set_aside(folder))
}

/// One that lies deeper than a source file is a leftover.
fn bot_toml_among(files: &[String]) -> Result<Option<&str>, Unfit> {
    let depth = |file: &str| file.matches('/').count();
    let mut in_use = Vec::from_iter(files.iter().map(String::as_str));
    if !in_use.iter().all(|file| is_set_aside(file)) {
        in_use.retain(|file| !is_set_aside(file));
    }
    let deepest = in_use.iter().copied().find(|file| is_source(file)).map_or(usize::MAX, depth);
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
    inside.retain(|found| fs::read_dir(found.path()).map_or(true, |mut it| it.next().is_some()));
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

fn sources_among(top: &Path, files: &[String]) -> Vec<Source> {
    let mut sources = Vec::new();
    for path in files {
        if let Some(language) = Language::of(Path::new(path)) {
            let text = legible_text(&top.join(path)).unwrap_or_default();
            sources.push(Source::new(path.clone(), language, text));
        }
    }
    sources
}

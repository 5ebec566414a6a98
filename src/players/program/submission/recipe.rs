//! What to build and run: as `bot.toml` says, or else the program that is found.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::language::{Language, Source};
use super::{Unfit, legible_text};
use crate::players::{Folder, Program, Protocol, Times};
use crate::store::{BACKSLASH, Trouble, has_lost_a_backslash, parse_toml};
use crate::words::{fit, nearest, parse_time};

const FORMAT: i64 = 1;
const KEYS: [&str; 5] = ["format", "build", "run", "move-time", "start-time"];
const ARCHIVES: [&str; 6] = ["zip", "tar", "gz", "tgz", "rar", "7z"];
const MOST_NAMED: usize = 5;
/// The signs of the main program among several, the surest first. Each is told what is imported.
const SIGNS: [fn(&Source, &HashSet<&str>) -> bool; 7] = [
    |it, _| !it.is_test(),
    |it, imported| it.language.is_compiled() || !imported.contains(it.stem()),
    |it, _| it.reads_input(),
    |it, _| it.stem().eq_ignore_ascii_case("bot"),
    |it, _| it.stem().eq_ignore_ascii_case("main"),
    |it, _| !it.path.contains('/'),
    |it, _| it.text.contains("__main__"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub build: Option<Program>,
    pub run: Program,
    pub asked: Times,
    /// The main file, if it had to be looked for.
    pub found: Option<String>,
}

/// What a `bot.toml` says.
#[derive(Default)]
struct Wishes {
    build: Option<Program>,
    run: Option<Program>,
    times: Times,
}

impl Recipe {
    /// `protocol` is what the program speaks, unless `bot.toml` says otherwise.
    pub fn find(copy: &Path, protocol: Protocol) -> Result<Self, Unfit> {
        let (top, wishes) = match bot_toml_in(copy) {
            Some(file) => {
                let top = file.parent().unwrap_or(copy).to_owned();
                let wishes = read_wishes(&file, protocol, &top).map_err(Unfit::BotToml)?;
                (top, wishes)
            }
            None => (unwrapped(copy), Wishes::default()),
        };
        let Wishes { build, run, times: asked } = wishes;
        if let Some(run) = run {
            return Ok(Self { build, run, asked, found: None });
        }
        if build.is_some() {
            return Err(Unfit::BotToml("it has build, so it needs run too".into()));
        }
        let files = files_in(&top);
        let sources = Vec::from_iter(files.iter().filter_map(|file| source(file, &top)));
        let main = main_program(&sources, &files)?;
        let program = |words| Program { protocol, words, folder: Folder::Own(top.clone()) };
        Ok(Self {
            build: main.build(&sources).map(program),
            run: program(main.run()),
            asked,
            found: Some(main.path.clone()),
        })
    }
}

/// One that lies deeper than a source file is a leftover.
fn bot_toml_in(copy: &Path) -> Option<PathBuf> {
    let files = files_in(copy);
    let depth = |file: &PathBuf| file.components().count();
    let deepest = files.iter().find(|file| Language::of(file).is_some()).map_or(usize::MAX, depth);
    let is_it =
        |file: &PathBuf| file.file_name().is_some_and(|it| it.eq_ignore_ascii_case("bot.toml"));
    files.into_iter().find(|file| is_it(file) && depth(file) <= deepest)
}

fn read_wishes(file: &Path, protocol: Protocol, top: &Path) -> Result<Wishes, String> {
    let table = parse_toml(&legible_text(file).map_err(|it| it.trouble.to_string())?)?;
    if table.get("format").and_then(toml::Value::as_integer).is_some_and(|it| it > FORMAT) {
        return Err(Trouble::Newer.to_string());
    }
    let mut wishes = Wishes::default();
    for (key, value) in &table {
        let key = key.trim().to_lowercase().replace(['_', ' '], "-");
        let text =
            || value.as_str().map(str::trim).ok_or(format!("{key} needs quotes around its value"));
        let time = || parse_time(text()?).map_err(|why| format!("{key}: {why}"));
        let command = || command(text()?, protocol, top).map_err(|why| format!("{key}: {why}"));
        match key.as_str() {
            "format" => {}
            "build" => wishes.build = command()?,
            "run" => wishes.run = command()?,
            "move-time" => wishes.times.each_move = time()?,
            "start-time" => wishes.times.start = time()?,
            // An author's name or the like does no harm.
            _ => {
                if let Some(meant) = nearest(&key, KEYS, 2) {
                    return Err(format!(
                        "no key is called {}; did you mean {meant}?",
                        fit(&key, 40)
                    ));
                }
            }
        }
    }
    Ok(wishes)
}

/// An empty one is none.
fn command(text: &str, usual: Protocol, top: &Path) -> Result<Option<Program>, String> {
    if text.is_empty() {
        return Ok(None);
    }
    if has_lost_a_backslash(text) {
        return Err(BACKSLASH.into());
    }
    let prefixed =
        text.split_once(':').and_then(|(word, rest)| Some((Protocol::with_prefix(word)?, rest)));
    let (protocol, command) = prefixed.unwrap_or((usual, text));
    let program = Program::parse(protocol, command.trim(), Folder::Own(top.to_owned()));
    program.map(Some).map_err(|why| why.to_string())
}

/// Those nearest to the top come first. A package manager's files are not the student's.
fn files_in(top: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(top).into_iter();
    let found = walk.filter_entry(|found| found.file_name() != "node_modules").flatten();
    let mut files = Vec::from_iter(found.filter(|found| found.file_type().is_file()));
    files.sort_unstable_by_key(|found| (found.depth(), found.path().to_owned()));
    files.into_iter().map(walkdir::DirEntry::into_path).collect()
}

/// An unpacked zip file is often a folder that holds only a folder.
fn unwrapped(folder: &Path) -> PathBuf {
    let inside = Vec::from_iter(fs::read_dir(folder).into_iter().flatten().flatten());
    match &inside[..] {
        [only] if only.path().is_dir() => unwrapped(&only.path()),
        _ => folder.to_owned(),
    }
}

fn source(file: &Path, top: &Path) -> Option<Source> {
    let parts = file.strip_prefix(top).ok()?.iter().map(|part| part.to_string_lossy());
    let language = Language::of(file)?;
    Some(Source {
        path: Vec::from_iter(parts).join("/"),
        language,
        text: legible_text(file).unwrap_or_default(),
    })
}

fn main_program<'a>(sources: &'a [Source], files: &[PathBuf]) -> Result<&'a Source, Unfit> {
    let mut programs = Vec::from_iter(sources.iter().filter(|source| source.is_program()));
    // If none has a `main`, the compiler says best what is wrong.
    if programs.is_empty() {
        programs.extend(sources.first());
    }
    let imported = sources.iter().filter(|it| !it.is_test()).flat_map(Source::imports).collect();
    for has_sign in SIGNS {
        if programs.iter().any(|program| has_sign(program, &imported)) {
            programs.retain(|program| has_sign(program, &imported));
        }
    }
    let is_archive = |file: &&PathBuf| {
        ARCHIVES.iter().any(|kind| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(kind)))
    };
    match programs[..] {
        [main] => Ok(main),
        [] => match files.iter().find(is_archive).and_then(|file| file.file_name()) {
            Some(name) => Err(Unfit::Packed(name.to_string_lossy().into_owned())),
            None => Err(Unfit::NoProgram),
        },
        _ => Err(Unfit::Several(
            programs.iter().take(MOST_NAMED).map(|it| it.path.clone()).collect(),
        )),
    }
}

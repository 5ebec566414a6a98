//! What to build and run: as `bot.toml` says, or else the program that is found.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::Unfit;
use super::language::{Language, Source};
use crate::players::{Folder, Program, Protocol, Times};
use crate::store::{self, Trouble, parse_toml, read_text};
use crate::words::{FILE_LIMIT, fit, nearest, parse_time};

const FORMAT: i64 = 1;
const KEYS: [&str; 5] = ["format", "build", "run", "move-time", "start-time"];
const ARCHIVES: [&str; 6] = ["zip", "tar", "gz", "tgz", "rar", "7z"];
const MOST_NAMED: usize = 5;
/// The signs of the main program among several, the surest first.
const SIGNS: [fn(&Source) -> bool; 5] = [
    |it| !it.stem().to_lowercase().starts_with("test"),
    |it| READS_INPUT.iter().any(|word| it.text.contains(word)),
    |it| it.stem().eq_ignore_ascii_case("bot"),
    |it| it.stem().eq_ignore_ascii_case("main"),
    |it| !it.path.contains('/'),
];
const READS_INPUT: [&str; 8] =
    ["stdin", "input(", "System.in", "cin", "scanf", "getchar", "readline", "__main__"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub build: Option<Program>,
    pub run: Program,
    pub asked: Times,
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
        let is_bot_toml = |file: &PathBuf| {
            file.file_name().is_some_and(|name| name.eq_ignore_ascii_case("bot.toml"))
        };
        let (top, wishes) = match files_in(copy).into_iter().find(is_bot_toml) {
            Some(file) => {
                let top = file.parent().unwrap_or(copy).to_owned();
                let wishes = read_wishes(&file, protocol, &top).map_err(Unfit::BotToml)?;
                (top, wishes)
            }
            None => (unwrapped(copy), Wishes::default()),
        };
        let Wishes { build, run, times: asked } = wishes;
        if let Some(run) = run {
            return Ok(Self { build, run, asked });
        }
        if build.is_some() {
            return Err(Unfit::BotToml("it has build, so it needs run too".into()));
        }
        let files = files_in(&top);
        let sources = Vec::from_iter(files.iter().filter_map(|file| source(file, &top)));
        let main = main_program(&sources, &files)?;
        let program = |words| Program { protocol, words, folder: Folder::Own(top.clone()) };
        Ok(Self { build: main.build(&sources).map(program), run: program(main.run()), asked })
    }
}

fn read_wishes(file: &Path, protocol: Protocol, top: &Path) -> Result<Wishes, String> {
    let table: toml::Table = parse_toml(&legible_text(file).map_err(|it| it.trouble.to_string())?)?;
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
    let prefixed =
        text.split_once(':').and_then(|(word, rest)| Some((Protocol::with_prefix(word)?, rest)));
    let (protocol, command) = prefixed.unwrap_or((usual, text));
    let program = Program::parse(protocol, command.trim(), Folder::Own(top.to_owned()));
    program.map(Some).map_err(|why| why.to_string())
}

/// An accent in a comment is no reason to refuse a file.
fn legible_text(file: &Path) -> Result<String, store::Error> {
    match read_text(file, FILE_LIMIT) {
        Err(store::Error { trouble: Trouble::NotUtf8 { legible }, .. }) => Ok(legible),
        text => text,
    }
}

/// Those nearest to the top come first. A package manager's files are not the student's.
fn files_in(top: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(top).sort_by_file_name().into_iter();
    let found = walk.filter_entry(|found| found.file_name() != "node_modules").flatten();
    let mut files = Vec::from_iter(found.filter(|found| found.file_type().is_file()));
    files.sort_by_key(walkdir::DirEntry::depth);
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
    for has_sign in SIGNS {
        if programs.iter().any(|program| has_sign(program)) {
            programs.retain(|program| has_sign(program));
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

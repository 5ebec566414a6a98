//! Which of a submission's files is the program. Between two versions of it, no choice is made.

use std::collections::HashSet;
use std::path::Path;

use super::commands::is_for_cs50;
use super::source::Source;
use super::{Language, Unfit, archive};

const MOST_NAMED: usize = 5;
/// What students call a folder that they have set aside.
const SET_ASIDE: [&str; 5] = ["old", "backup", "backups", "bak", "archive"];
/// The endings of programs that need a `bot.toml`, or a person.
const OTHER_LANGUAGES: [&str; 12] =
    ["go", "cs", "kt", "scala", "rb", "hs", "ts", "ipynb", "jar", "swift", "jl", "lua"];

type Sign<'a> = &'a dyn Fn(&Source) -> bool;

/// `files` are from the top.
pub fn main_file<'a>(sources: &'a [Source], files: &[String]) -> Result<&'a Source, Unfit> {
    let mut programs = Vec::from_iter(sources.iter().filter(|source| source.is_program()));
    // If none has a `main`, the compiler says best what is wrong.
    if programs.is_empty() {
        programs.extend(sources.first());
    }
    // A mere copy is not another version.
    let mut seen = HashSet::new();
    programs.retain(|it| {
        let name = without_its_number(it.stem()).unwrap_or_else(|| it.stem().to_owned());
        it.text.is_empty() || seen.insert((name, &it.text))
    });
    if !programs.iter().any(|program| program.reads_input() && is_called_bot(program)) {
        narrow(&mut programs, &|it| is_for_cs50(it) && !has_an_adapter(sources));
    }

    let in_use = || sources.iter().filter(|it| !it.is_test());
    let imported: HashSet<&str> = in_use().flat_map(Source::imports).collect();
    let is_used_by_java = |class: &Source| {
        let mut others = in_use().filter(|it| it.language == Language::Java && *it != class);
        others
            .any(|other| other.stem() != class.stem() && other.words().any(|it| it == class.stem()))
    };
    narrow(&mut programs, &|it| !it.is_test() && !is_set_aside(&it.path));
    narrow(&mut programs, &|it| it.language.is_compiled() || !imported.contains(it.stem()));
    narrow(&mut programs, &Source::reads_input);
    narrow(&mut programs, &|it| !is_used_by_java(it));

    // What is left are whole programs, and only their names can tell them apart.
    let whole = programs.clone();
    narrow(&mut programs, &|it| it.stem().eq_ignore_ascii_case("bot"));
    narrow(&mut programs, &|it| it.stem().eq_ignore_ascii_case("main"));
    narrow(&mut programs, &|it| it.folder().is_empty());
    narrow(&mut programs, &|it| it.text.contains("__main__"));
    match programs[..] {
        [] => Err(why_there_is_none(files)),
        [main] if !whole.iter().any(|other| may_be_a_version_of(main, other)) => Ok(main),
        _ => Err(several(whole.iter().map(|it| it.path.as_str()))),
    }
}

pub fn several<'a>(names: impl IntoIterator<Item = &'a str>) -> Unfit {
    Unfit::Several(names.into_iter().take(MOST_NAMED).map(str::to_owned).collect())
}

/// Keeps those that have the sign, if any has.
fn narrow(programs: &mut Vec<&Source>, has_sign: Sign) {
    if programs.iter().any(|program| has_sign(program)) {
        programs.retain(|program| has_sign(program));
    }
}

fn is_called_bot(source: &Source) -> bool {
    source.stem().eq_ignore_ascii_case("bot")
}

/// Whether some program calls CS50's file, and talks with a referee.
fn has_an_adapter(sources: &[Source]) -> bool {
    sources.iter().any(|it| it.imports().contains(&"tictactoe") && it.text.contains("flush"))
}

pub fn is_set_aside(path: &str) -> bool {
    path.split('/').any(|part| SET_ASIDE.iter().any(|name| part.eq_ignore_ascii_case(name)))
}

/// Such as `bot-1.py` or `final/bot.py` for `bot.py`, or `v2/player.py` for `v1/bot.py`.
fn may_be_a_version_of(main: &Source, other: &Source) -> bool {
    let is_elsewhere = !Path::new(other.folder()).starts_with(main.folder());
    let has_its_name = other.stem().to_lowercase().contains(&main.stem().to_lowercase());
    other.path != main.path && (has_its_name || is_elsewhere)
}

/// `bot.py` for `bot-1.py` or `bot (1).py`, which is how a second upload is named.
pub fn without_its_number(name: &str) -> Option<String> {
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let (plain, number) = match stem.strip_suffix(')') {
        Some(open) => open.rsplit_once('(')?,
        None => stem.rsplit_once('-')?,
    };
    let is_numbered = number.parse::<u8>().is_ok() && !plain.trim_end().is_empty();
    is_numbered.then(|| format!("{}{ending}", plain.trim_end()))
}

fn why_there_is_none(files: &[String]) -> Unfit {
    let is_in_another_language = |file: &&String| {
        file.rsplit_once('.').is_some_and(|(_, ending)| OTHER_LANGUAGES.contains(&ending))
    };
    if let Some(file) = files.iter().find(|file| archive::is_archive(file)) {
        Unfit::Packed(file.clone())
    } else if let Some(file) = files.iter().find(is_in_another_language) {
        Unfit::OtherLanguage(file.clone())
    } else {
        Unfit::NoProgram
    }
}

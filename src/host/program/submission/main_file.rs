//! Which of a submission's files is the program. Between two versions of it, no choice is made.

use std::path::Path;

use super::commands::is_for_cs50;
use super::source::Source;
use super::{Language, archive};
use crate::host::program::unfit::Unfit;

const MOST_NAMED: usize = 5;
/// What students call what they have set aside.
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
    // The same file twice is not two versions.
    programs.retain(|it| {
        let plain = without_its_number(&it.path);
        !sources.iter().any(|other| Some(&other.path) == plain.as_ref() && other.text == it.text)
    });
    narrow(&mut programs, &|it| !it.is_test() && !is_set_aside(&it.path));
    // A script that tries a bot out imports it, so talking to a referee is the surest sign.
    narrow(&mut programs, &|it| talks_to_a_referee(it) && can_be_run(it, sources));
    if !sources.iter().any(talks_to_a_referee) {
        narrow(&mut programs, &is_for_cs50);
    }
    narrow(&mut programs, &|it| it.language.is_compiled() || !is_imported(it, sources));
    narrow(&mut programs, &|it| with_its_imports(it, sources).any(talks_to_a_referee));
    narrow(&mut programs, &|it| with_its_imports(it, sources).any(Source::reads_input));
    narrow(&mut programs, &|it| !is_imported(it, sources));

    // What is left are whole programs, and only their names can tell them apart.
    let whole = programs.clone();
    narrow(&mut programs, &|it| it.stem().eq_ignore_ascii_case("bot"));
    narrow(&mut programs, &|it| it.stem().eq_ignore_ascii_case("main"));
    narrow(&mut programs, &|it| it.folder().is_empty());
    narrow(&mut programs, &|it| it.text.contains("__main__"));
    let [main] = programs[..] else {
        let names = whole.iter().map(|it| it.path.as_str());
        return Err(if whole.is_empty() { why_there_is_none(files) } else { several(names) });
    };
    let is_elsewhere = |other: &Source| !Path::new(other.folder()).starts_with(main.folder());
    match whole.iter().find(|other| is_elsewhere(other)) {
        Some(other) => Err(several([main.path.as_str(), &other.path])),
        None => Ok(main),
    }
}

/// Those that could each be the bot.
pub fn whole_programs(sources: &[Source]) -> impl Iterator<Item = &Source> {
    sources.iter().filter(|it| {
        it.is_program()
            && !it.is_test()
            && !is_set_aside(&it.path)
            && can_be_run(it, sources)
            && with_its_imports(it, sources).any(Source::reads_input)
    })
}

/// Such as `bot_v2.py` or `final/bot.py`, for `bot.py`.
pub fn other_version<'a>(main: &Source, sources: &'a [Source]) -> Option<&'a Source> {
    let name = main.stem().to_lowercase();
    whole_programs(sources).find(|other| {
        let is_a_copy = other.text == main.text && other.folder() == main.folder();
        let are_parts_of_one = other.uses(main) || main.uses(other);
        other.stem().to_lowercase().contains(&name) && !is_a_copy && !are_parts_of_one
    })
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

/// A bot has to flush its answers, unless its language does that for it.
fn talks_to_a_referee(source: &Source) -> bool {
    let is_called_bot = source.stem().eq_ignore_ascii_case("bot");
    source.reads_input()
        && (source.text.contains("flush") || is_called_bot && source.language != Language::Python)
}

fn is_imported(source: &Source, sources: &[Source]) -> bool {
    sources.iter().any(|other| !other.is_test() && other.uses(source))
}

/// A script that another imports is a program too, if it tells the two uses apart.
fn can_be_run(source: &Source, sources: &[Source]) -> bool {
    source.language.is_compiled()
        || ["__main__", "require.main"].iter().any(|guard| source.text.contains(guard))
        || !is_imported(source, sources)
}

fn with_its_imports<'a>(
    source: &'a Source,
    sources: &'a [Source],
) -> impl Iterator<Item = &'a Source> {
    sources.iter().filter(move |other| other.path == source.path || source.uses(other))
}

/// Such as `old/bot.py` or `bot_backup.py`.
pub fn is_set_aside(path: &str) -> bool {
    let mut words = path.split(|c: char| !c.is_alphabetic());
    words.any(|word| SET_ASIDE.iter().any(|name| word.eq_ignore_ascii_case(name)))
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
        let Some((rest, ending)) = file.rsplit_once('.') else { return false };
        // Notepad makes `bot.py.txt`.
        OTHER_LANGUAGES.contains(&ending) || Language::of(Path::new(rest)).is_some()
    };
    if let Some(file) = files.iter().find(|file| archive::is_archive(file)) {
        Unfit::Packed(file.clone())
    } else if let Some(file) = files.iter().find(is_in_another_language) {
        Unfit::OtherLanguage(file.clone())
    } else {
        Unfit::NoProgram
    }
}

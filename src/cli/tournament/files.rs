//! What is checked of a tournament's files before it starts.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use color_eyre::Result;

use super::Args;
use crate::cli::output::{check_is_apart, is_within, usage};
use crate::host::store::{self, Store, real_path};
use crate::tournament::{self, Entry, LogFile};

/// Refuses to write over, or to move, a file that the tournament itself uses.
pub fn check_are_apart(args: &Args, entries: &[Entry], store: &Store) -> Result<()> {
    check_are_outside_submissions(args, entries)?;
    let mut files = Vec::from_iter(args.reuse.iter().chain(&args.entries.roster).cloned());
    for entry in entries {
        files.extend(entry.player.files(store));
    }
    if let (Some(record), Some(earlier)) = (&args.pgn, &args.reuse)
        && store::real_path(record) == store::real_path(earlier)
    {
        return Err(usage("--reuse only reads its file; name another file for --pgn"));
    }
    files.extend(args.pgn.clone());
    for (kind, file) in [("csv", &args.csv), ("html", &args.html)] {
        check_is_apart(kind, file.as_deref(), &files)?;
        files.extend(file.clone());
    }
    if let Some(root) = &args.log
        && let Some(file) = tournament::first_in_the_way_of_log(&files, root, entries)
    {
        return Err(usage(format!(
            "--log would put a file or folder of its own in the place of {}; name another folder",
            file.display()
        )));
    }
    Ok(())
}

/// Students' work is never moved, and a file of everyone's results never lands in it.
fn check_are_outside_submissions(args: &Args, entries: &[Entry]) -> Result<()> {
    let refuse = |flag: &str, file: &Path| {
        let file = file.display();
        Err(usage(format!(
            "{file} is among the submissions, so --{flag} won't write there; name another place"
        )))
    };
    let folders = Vec::from_iter(entries.iter().filter_map(|entry| entry.player.submission()));
    let batch = args.entries.submissions.as_slice();
    for (flag, file) in [("csv", &args.csv), ("html", &args.html)] {
        // An author may well write results into their own bot's folder.
        if let Some(file) = file
            && (is_within(file, batch) || file.exists() && is_within(file, &folders))
        {
            return refuse(flag, file);
        }
    }
    if let Some(file) = &args.pgn
        && is_within(file, batch)
    {
        return refuse("pgn", file);
    }
    if let Some(root) = &args.log {
        let mut others = folders;
        others.retain(|folder| !real_path(root).starts_with(real_path(folder)));
        others.extend(batch.iter().filter(|&batch| real_path(batch) == real_path(root)).cloned());
        for file in tournament::others_files_in_the_way(root, entries) {
            if is_within(&file, &others) {
                return refuse("log", &file);
            }
        }
    }
    Ok(())
}

/// It changes no file.
pub fn check_writable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() || found.is_dir() => {
            File::options().append(true).open(path)?;
        }
        // To open a pipe and close it would end its reader's input.
        Ok(_) => {}
        Err(_) => {
            let folder = store::real_path(path).with_file_name("");
            fs::create_dir_all(&folder)?;
            tempfile::tempfile_in(folder)?;
        }
    }
    Ok(())
}

/// Whether a file is a tournament's result or a bot's log, which an author may well keep in their bot's folder.
pub fn outputs(args: &Args) -> impl Fn(&Path) -> bool + use<> {
    let named =
        Vec::from_iter([&args.csv, &args.html].into_iter().flatten().map(|it| real_path(it)));
    move |file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        name.ends_with(".pgn")
            || name.ends_with(".log")
            || name.contains(".kept-")
            || LogFile::named(&name).is_some()
            || named.contains(&real_path(file))
    }
}

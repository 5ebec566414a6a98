//! What is checked of a tournament's files before it starts.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use color_eyre::Result;

use super::Args;
use crate::cli::output::{check_is_apart, usage};
use crate::players::Player;
use crate::store::{self, Memory};
use crate::tournament::{self, Entry};

/// Refuses to write over, or to move, a file that the tournament itself uses.
pub fn check_are_apart(args: &Args, entries: &[Entry]) -> Result<()> {
    let mut files = Vec::from_iter(args.reuse.iter().chain(&args.entries.roster).cloned());
    for entry in entries {
        match &entry.player {
            Player::Program(program) => files.extend(program.named_files()),
            Player::Learner(Memory { file: Some(file), .. }) => files.push(file.clone()),
            _ => {}
        }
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

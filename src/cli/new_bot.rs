//! `new-bot`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use color_eyre::Result;
use color_eyre::eyre::bail;

use super::flags::settings::Settings;
use super::output::print;
use crate::host::platform::{Exit, quoted_for_shell};
use crate::host::program::submission::Starter;
use crate::host::store;
use crate::words::{all_of, has_separator, printable};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The folder to write it in
    #[arg(value_name = "DIR", value_parser = super::flags::path())]
    folder: PathBuf,
    /// cs50 is for a folder that already has a tictactoe.py with minimax(board)
    #[arg(long, default_value = "python", ignore_case = true)]
    language: Starter,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Exit> {
    let Args { folder, language } = args;
    if *language == Starter::Cs50 && !folder.join("tictactoe.py").is_file() {
        bail!("{} has no tictactoe.py; name the folder that holds yours", folder.display());
    }
    let files = language.files();
    for (name, _) in files {
        if fs::symlink_metadata(folder.join(name)).is_ok() {
            bail!(
                "{} is already there, so nothing was written; name another folder",
                folder.join(name).display()
            );
        }
    }
    fs::create_dir_all(folder).map_err(store::Error::at(folder))?;
    for (name, text) in files {
        let path = folder.join(name);
        File::create_new(&path)
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(store::Error::at(&path))?;
    }
    print(&next_steps(folder, *language), settings.look())
}

fn next_steps(folder: &Path, starter: Starter) -> String {
    let names = Vec::from_iter(starter.files().iter().map(|&(name, _)| name));
    let shown = printable(&folder.to_string_lossy());
    let (place, player) = match shown.as_str() {
        "." => ("this folder", "Me=.".to_owned()),
        path if has_separator(path) => (path, quoted_for_shell(path)),
        // Without a slash, a folder called `easy` would be taken for our player.
        name => (name, quoted_for_shell(&format!("./{name}"))),
    };
    let task = match starter {
        Starter::Cs50 => {
            "Your tictactoe.py is unchanged, and its minimax makes the moves.".to_owned()
        }
        _ => format!("It plays already, at random. Make choose in {} cleverer.", names[0]),
    };
    format!(
        "Wrote {} in {place}.\n{task}\n\n\
         Check it:          tictactoe check-bot {player}\n\
         Look for a loss:   tictactoe check-bot {player} --perfect\n\
         Play it:           tictactoe -o {player}\n\
         Measure it:        tictactoe tournament {player} medium --log reports",
        all_of(&names)
    )
}

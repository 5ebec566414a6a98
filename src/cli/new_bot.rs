//! `new-bot`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use color_eyre::Result;
use color_eyre::eyre::bail;

use super::flags::settings::Settings;
use super::output::print;
use crate::platform::{Exit, quoted_for_shell};
use crate::store;
use crate::words::{all_of, printable};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The folder to write it in
    #[arg(value_name = "DIR", value_parser = super::flags::path())]
    folder: PathBuf,
    /// cs50 is for a folder that already has a tictactoe.py with minimax(board)
    #[arg(long, default_value = "python", ignore_case = true)]
    language: Starter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Starter {
    Python,
    Java,
    #[value(alias = "c++")]
    Cpp,
    Rust,
    Cs50,
}

/// A file of a starter: its name, and its text.
macro_rules! asset {
    ($starter:literal, $name:literal) => {
        ($name, include_str!(concat!("../../assets/bots/", $starter, "/", $name)))
    };
}

impl Starter {
    /// The first is the one to open.
    fn files(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Python => &[
                asset!("python", "bot.py"),
                asset!("python", "rules.py"),
                asset!("python", "bot.toml"),
            ],
            Self::Java => &[asset!("java", "Bot.java"), asset!("java", "bot.toml")],
            Self::Cpp => &[asset!("cpp", "bot.cpp"), asset!("cpp", "bot.toml")],
            Self::Rust => &[asset!("rust", "bot.rs"), asset!("rust", "bot.toml")],
            Self::Cs50 => &[asset!("cs50", "bot.py"), asset!("cs50", "bot.toml")],
        }
    }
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
        path if store::has_separator(path) => (path, quoted_for_shell(path)),
        // Without a slash, a folder called `easy` would be taken for our player.
        name => (name, quoted_for_shell(&format!("./{name}"))),
    };
    let (task, times) = match starter {
        Starter::Cs50 => (
            "Your tictactoe.py is unchanged, and its minimax makes the moves.".to_owned(),
            " --start-time 30s --move-time 10s",
        ),
        _ => (format!("It plays already, at random. Make choose in {} cleverer.", names[0]), ""),
    };
    format!(
        "Wrote {} in {place}.\n{task}\n\n\
         Check it:          tictactoe check-bot {player}\n\
         Look for a loss:   tictactoe check-bot {player} --perfect\n\
         Play it:           tictactoe -o {player}{times}\n\
         Measure it:        tictactoe tournament {player} medium --log reports{times}",
        all_of(&names)
    )
}

//! `completions` and `man`.

use std::io::{self, Write};

use clap::{Arg, Command};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use color_eyre::Result;

use super::help::EXAMPLES;
use crate::host::platform::Exit;
use crate::tui;

const STATUSES: [(&str, &str); 4] = [
    ("0", "A finished game, a quit or a closed pipe"),
    ("1", "A failure, or a failed check-bot"),
    ("2", "Wrong usage, such as a bad variant, move, position or pairing"),
    ("128+n", "Signal n; 130 for Ctrl-C"),
];

const FILES: [(&str, &str); 6] = [
    ("~/.config/tictactoe/config.toml", "Defaults for the options of play, under their long names"),
    (
        "~/.local/share/tictactoe",
        "The unfinished and the finished games, stars and puzzles, and the learners' memories",
    ),
    ("TICTACTOE_HOME", "If this variable is set, the one folder for all of these"),
    ("NO_COLOR", "If this variable is set, no colour is used"),
    ("CLICOLOR", "If this variable is 0, no colour is used"),
    ("CLICOLOR_FORCE", "If this variable is set, and not to 0, colour is used even in a pipe"),
];

pub fn completions(shell: Shell, mut command: Command) -> Result<Exit> {
    // Into memory first, because the generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, env!("CARGO_PKG_NAME"), &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Success)
}

/// One page, with a section for each command.
pub fn man(command: Command) -> Result<Exit> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let page = Man::new(command.clone());
    let out = &mut io::stdout().lock();
    page.render_title(out)?;
    page.render_name_section(out)?;
    Roff::new().control("SH", ["SYNOPSIS"]).text([roman(synopsis(&command))]).to_writer(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    let keys = tui::game_keys();
    list("KEYS", keys.iter().map(|row| (row.names.as_str(), row.meaning.as_str())))
        .to_writer(out)?;
    for subcommand in command.get_subcommands() {
        let title = format!("TICTACTOE {}", subcommand.get_name().to_uppercase());
        let about = subcommand.get_about().map(ToString::to_string).unwrap_or_default();
        let own =
            subcommand.get_arguments().filter(|it| !it.is_global_set() && it.get_id() != "help");
        let arguments = Vec::from_iter(own.map(|it| (it.to_string(), meaning(it))));
        let entries =
            [(synopsis(subcommand), about)].into_iter().chain(arguments).collect::<Vec<_>>();
        list(&title, entries.iter().map(|(term, meaning)| (term.as_str(), meaning.as_str())))
            .to_writer(out)?;
    }
    list("EXAMPLES", EXAMPLES).to_writer(out)?;
    list("FILES AND ENVIRONMENT", FILES).to_writer(out)?;
    list("EXIT STATUS", STATUSES).to_writer(out)?;
    Ok(Exit::Success)
}

fn synopsis(command: &Command) -> String {
    let usage = command.clone().render_usage().to_string();
    Vec::from_iter(usage.trim_start_matches("Usage:").lines().map(str::trim)).join(", or ")
}

fn meaning(argument: &Arg) -> String {
    let help = argument.get_help().map(ToString::to_string).unwrap_or_default();
    match argument.get_default_values().first() {
        Some(default) if argument.get_action().takes_values() => {
            format!("{help} [default: {}]", default.display())
        }
        _ => help,
    }
}

fn list<'a>(title: &str, entries: impl IntoIterator<Item = (&'a str, &'a str)>) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", [title]);
    for (term, meaning) in entries {
        roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
    roff
}

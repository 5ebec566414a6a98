//! The command line: its arguments, and a file for each command.

mod analyze;
mod lab;
mod lesson;
mod output;
mod play;
mod replay;
mod settings;
mod stats;
mod train;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use color_eyre::Result;

use crate::exit::{Exit, complain};
use crate::store::Store;
use crate::text::printable;
use output::Usage;
use settings::Settings;

/// Tic-tac-toe for the terminal. Run it with no arguments, and two people can play at once.
#[derive(Debug, Parser)]
#[command(version, max_term_width = 100, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(flatten)]
    flags: Settings,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Show what each move in a position is worth
    Analyze(analyze::Args),
    /// Step through a recorded game
    Replay(replay::Args),
    /// Show results by opponent, and streaks
    Stats(stats::Args),
    /// Have a learner play many games, and remember them
    Train(train::Args),
    /// Watch a machine learn, bead by bead
    Lab(lab::Args),
}

/// Runs the program.
pub fn run() -> ExitCode {
    let exit = dispatch().unwrap_or_else(|error| {
        let cause = error.root_cause().downcast_ref::<io::Error>();
        if cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe) {
            return Exit::Success;
        }
        if let Some(error) = error.downcast_ref::<clap::Error>() {
            return explain_usage(error);
        }
        complain(format_args!("{error:#}"));
        if error.is::<Usage>() { Exit::Usage } else { Exit::Failure }
    });
    exit.status().into()
}

fn dispatch() -> Result<Exit> {
    color_eyre::install()?;
    let matches = Cli::command().try_get_matches()?;
    let Cli { flags, command } = Cli::from_arg_matches(&matches)?;
    let mut store = Store::locate();
    let (mut settings, warnings) = Settings::load(&store.config_path());
    settings.update_from_arg_matches(&matches)?;
    store.writes = settings.no_save != Some(true);

    let Some(command) = command else { return play::run(&settings, &flags, store, warnings) };
    warnings.into_iter().for_each(complain);
    match command {
        Command::Analyze(args) => analyze::run(&args, &settings),
        Command::Replay(args) => replay::run(&args, &settings, store),
        Command::Stats(args) => stats::run(&args, &settings, &store),
        Command::Train(args) => train::run(&args, &settings, &store),
        Command::Lab(args) => lab::run(args, &settings, store),
    }
}

fn explain_usage(error: &clap::Error) -> Exit {
    if !error.use_stderr() {
        let _ = error.print();
        return Exit::Success;
    }
    // It quotes what the user typed, which must not command the terminal.
    for line in error.to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
    Exit::Usage
}

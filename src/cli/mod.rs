//! The command line: its arguments, and a file for each command.

mod analyze;
mod bot;
mod check_bot;
mod flags;
mod friend;
mod full_screen;
mod help;
pub mod internals;
mod kit;
mod lab;
mod language;
mod manual;
mod mark;
mod new_bot;
mod output;
mod play;
mod puzzles;
mod replay;
mod stats;
mod tournament;
mod train;
mod tree;

use std::io::{self, ErrorKind, Write};
use std::panic;
use std::process::{self, ExitCode};

use clap::parser::ValueSource;
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};
use color_eyre::Result;

use crate::host::platform::{self, Exit, complain};
use crate::host::program::python_notice;
use crate::host::store::Store;
use crate::words::printable;
use flags::settings::Settings;
use output::{Usage, usage};

/// Tic-tac-toe for the terminal. Run it with no arguments, and two people can play at once.
#[derive(Debug, Parser)]
#[command(
    version,
    max_term_width = 100,
    override_usage = "tictactoe [OPTIONS]\n       tictactoe <COMMAND>"
)]
struct Cli {
    #[command(flatten)]
    flags: Settings,
    #[command(subcommand)]
    command: Option<Subcommands>,
}

// Deferred, so that the plain game does not pay for the other commands' arguments.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
enum Subcommands {
    /// Invite a friend on another computer to play
    Host(friend::HostArgs),
    /// Play the friend who has invited you, with their code
    Join(friend::JoinArgs),
    /// Solve puzzles, from a win in one to gomoku and Ultimate
    Puzzles(puzzles::Args),
    /// Show what each move in a position is worth
    Analyze(analyze::Args),
    /// Review a recorded game, or list them
    Replay(replay::Args),
    /// Show results by opponent, and streaks
    Stats(stats::Args),
    /// Have a learner play many games, and remember them
    Train(train::Args),
    /// Watch a machine learn, bead by bead
    Lab(lab::Args),
    /// See how a computer thinks: the game tree and minimax
    Tree(tree::Args),
    /// Write a page to print, for a lesson with real matchboxes
    Kit(kit::Args),
    /// Write a bot to start from, in Python, Java, C++ or Rust
    NewBot(new_bot::Args),
    /// Mark a class's bots, from the course system's download to its gradebook
    Mark(mark::Args),
    /// Have programs play each other, and rank them
    Tournament(tournament::Args),
    /// Try a program in both seats, and say what is wrong with it
    CheckBot(check_bot::Args),
    /// Serve one of our players to another referee
    Bot(bot::Args),
    /// Print a script that completes these commands in a shell
    Completions {
        /// Which shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

impl Subcommands {
    /// They are for programmers, and so are their reports.
    fn is_in_english(&self) -> bool {
        matches!(
            self,
            Self::NewBot(_)
                | Self::Mark(_)
                | Self::Tournament(_)
                | Self::CheckBot(_)
                | Self::Bot(_)
                | Self::Man
        )
    }
}

/// Runs the program.
pub fn run() -> ExitCode {
    if let Some(status) = platform::serve_if_asked() {
        return status.into();
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    platform::restart_if_cramped();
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
    platform::clean_up();
    if let Some(notice) = python_notice() {
        complain(notice);
    }
    exit.status().into()
}

fn dispatch() -> Result<Exit> {
    report_panics()?;
    let mut store = Store::locate();
    let (mut settings, mut warnings) = Settings::load(&store.config_path());
    let matches = match Cli::command().try_get_matches() {
        Err(error) if !error.use_stderr() => return help::show(Cli::command(), settings),
        matches => matches?,
    };
    let Cli { flags, command } = Cli::from_arg_matches(&matches)?;
    settings.update_from_arg_matches(&matches)?;
    store.writes = settings.no_save != Some(true);
    if !command.as_ref().is_some_and(Subcommands::is_in_english) {
        warnings.extend(language::choose(flags.lang, &mut settings, &store));
    }

    let Some(command) = command else { return play::run(&settings, &flags, store, warnings) };
    let is_misplaced = |flag: &&Arg| {
        !flag.is_global_set()
            && matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
    };
    if let Some(flag) =
        Settings::command().get_arguments().find(is_misplaced).and_then(Arg::get_long)
    {
        return Err(usage(format!(
            "--{flag} is for playing; a command's own options come after its name"
        )));
    }
    for warning in warnings {
        complain(warning);
    }
    match command {
        Subcommands::Host(args) => friend::host(args, &settings, store),
        Subcommands::Join(args) => friend::join(args, &settings, store),
        Subcommands::Puzzles(args) => puzzles::run(args, &settings, store),
        Subcommands::Analyze(args) => analyze::run(&args, &settings),
        Subcommands::Replay(args) => replay::run(&args, &settings, store),
        Subcommands::Stats(args) => stats::run(&args, &settings, &store),
        Subcommands::Train(args) => train::run(&args, &settings, &store),
        Subcommands::Lab(args) => lab::run(args, &settings, store),
        Subcommands::Tree(args) => tree::run(&args, &settings, store),
        Subcommands::Kit(args) => kit::run(&args, &settings),
        Subcommands::NewBot(args) => new_bot::run(&args, &settings),
        Subcommands::Mark(args) => mark::run(&args, &settings, &store),
        Subcommands::Tournament(args) => tournament::run(&args, &settings, &store),
        Subcommands::CheckBot(args) => check_bot::run(&args, &settings, &store),
        Subcommands::Bot(args) => bot::run(&args, &store),
        Subcommands::Completions { shell } => manual::completions(shell, Cli::command()),
        Subcommands::Man => manual::man(Cli::command()),
    }
}

pub fn report_panics() -> Result<()> {
    color_eyre::install()?;
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        platform::clean_up();
        report(panic);
        // Any thread's panic is a bug, and what the others do after it can't be trusted.
        process::exit(Exit::Failure.status().into());
    }));
    Ok(())
}

fn explain_usage(error: &clap::Error) -> Exit {
    // It quotes what the user typed, which must not command the terminal.
    for line in error.to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
    Exit::Usage
}

//! `--help`: the plain game first, and then the commands, by who they are for.

use std::env;
use std::fmt::Write;

use clap::{ColorChoice, Command};
use color_eyre::Result;

use super::flags::settings::Settings;
use super::output::print;
use crate::host::platform::Exit;

pub const EXAMPLES: [(&str, &str); 6] = [
    ("tictactoe", "Two people play; ? shows the keys"),
    ("tictactoe -x human:Ada -o easy", "Ada plays the computer"),
    ("tictactoe --variant ultimate -o medium", "A bigger game"),
    ("tictactoe --lang es", "In Spanish; the menu has each language too"),
    ("tictactoe --resume", "Continue the latest unfinished game"),
    ("tictactoe --numpad=false", "Overrule a switch in config.toml"),
];

const GROUPS: [(&str, &[&str]); 4] = [
    ("More ways to play", &["host", "join", "puzzles", "replay", "stats", "analyze"]),
    ("Show how a machine learns", &["lab", "train", "tree", "kit"]),
    ("Write bots and rank them", &["new-bot", "check-bot", "mark", "tournament", "bot"]),
    ("Set up", &["completions", "man"]),
];

/// Prints the help or the version that the arguments ask for.
pub fn show(command: Command, mut settings: Settings) -> Result<Exit> {
    settings.color = colour_flag(command.clone()).or(settings.color);
    let look = settings.look();
    if let Err(answer) = grouped(command)?.try_get_matches() {
        let text = answer.render();
        let text = if look.colour { text.ansi().to_string() } else { text.to_string() };
        print(text.trim_end(), look)?;
    }
    Ok(Exit::Success)
}

/// Reading stops at `--help`, so the flags are read again without it: `--color` may come later.
fn colour_flag(command: Command) -> Option<ColorChoice> {
    let others = env::args_os().filter(|arg| arg != "--help" && arg != "-h" && arg != "help");
    command.ignore_errors(true).try_get_matches_from(others).ok()?.get_one("color").copied()
}

/// clap has one list for all commands, so this hides that and writes its own.
fn grouped(command: Command) -> Result<Command> {
    let heading = command.get_styles().get_header();
    let literal = command.get_styles().get_literal();
    let mut text = format!("{heading}Play:{heading:#}\n");
    for (example, meaning) in EXAMPLES {
        writeln!(text, "  {literal}{example:40}{literal:#}{meaning}")?;
    }
    for (title, names) in GROUPS {
        writeln!(text, "\n{heading}{title}:{heading:#}")?;
        for found in names.iter().filter_map(|name| command.find_subcommand(name)) {
            let about = found.get_about().unwrap_or_default();
            writeln!(text, "  {literal}{:13}{literal:#}{about}", found.get_name())?;
        }
    }
    text += "\nFor the options of a command, run: tictactoe COMMAND --help";
    let template = format!("{{about}}\n\n{text}\n\n{{usage-heading}} {{usage}}\n\n{{all-args}}");
    Ok(command.help_template(template).mut_subcommands(|it| it.hide(true)))
}

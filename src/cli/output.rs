//! How a command reports.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use color_eyre::{Report, Result};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::game::Outcome;
use crate::platform::Exit;
use crate::store::real_path;
use crate::words::Look;

/// A mistake in the arguments that only shows once they are put together.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(String);

pub fn usage(message: impl Display) -> Report {
    Usage(message.to_string()).into()
}

/// Refuses a spreadsheet's file if it is one that holds something else.
pub fn check_csv_is_apart<'a>(
    csv: Option<&Path>,
    others: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<()> {
    let Some(csv) = csv else { return Ok(()) };
    let extension = csv.extension().unwrap_or_default();
    if let Some(kind) =
        ["pgn", "json", "toml"].iter().find(|kind| extension.eq_ignore_ascii_case(kind))
    {
        return Err(usage(format!(
            "--csv would overwrite a .{kind} file, as records, memories and settings are; name a .csv file"
        )));
    }
    let real = real_path(csv);
    if let Some(other) = others.into_iter().find(|other| real_path(other) == real) {
        return Err(usage(format!("--csv would overwrite {}; name another file", other.display())));
    }
    Ok(())
}

pub fn print(text: &str, look: Look) -> Result<Exit> {
    writeln!(io::stdout(), "{}", look.spell(text))?;
    Ok(Exit::Success)
}

pub fn print_json(value: &impl Serialize) -> Result<Exit> {
    print(&serde_json::to_string(value)?, Look::default())
}

/// `X`, `O` or `draw`.
pub fn result_in_json(outcome: Outcome) -> String {
    outcome.winner().map_or_else(|| "draw".to_owned(), |mark| mark.to_string())
}

/// A bar on stderr, if that is a terminal. It goes away when it is dropped.
pub fn progress_bar(games: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("[{wide_bar}] {human_pos} of {human_len} games, {eta} left");
    ProgressBar::new(games)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> "))
}

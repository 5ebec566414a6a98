//! How a command reports.

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

use color_eyre::{Report, Result};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::game::Outcome;
use crate::host::platform::{self, Exit};
use crate::host::store::real_path;
use crate::words::Look;

/// A mistake in the arguments that only shows once they are put together.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(String);

pub fn usage(message: impl Display) -> Report {
    Usage(message.to_string()).into()
}

/// Refuses the file of a flag such as `--csv` if it is one that holds something else.
pub fn check_is_apart<'a>(
    flag: &str,
    file: Option<&Path>,
    others: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<()> {
    let Some(file) = file else { return Ok(()) };
    let extension = file.extension().unwrap_or_default();
    if let Some(kind) =
        ["pgn", "json", "toml"].iter().find(|kind| extension.eq_ignore_ascii_case(kind))
    {
        return Err(usage(format!(
            "--{flag} would overwrite a .{kind} file, as records, memories and settings are; name a .{flag} file"
        )));
    }
    let real = real_path(file);
    if let Some(other) = others.into_iter().find(|other| real_path(other) == real) {
        return Err(usage(format!(
            "--{flag} would overwrite {}; name another file",
            other.display()
        )));
    }
    Ok(())
}

/// Whether a file is in any of these folders, however it is reached. If it is a link, either end counts.
pub fn is_within(file: &Path, folders: &[PathBuf]) -> bool {
    let ends = [real_path(file), real_path(&Path::new(".").join(file).with_file_name(""))];
    folders.iter().any(|folder| ends.iter().any(|end| end.starts_with(real_path(folder))))
}

pub fn print(text: &str, look: Look) -> Result<Exit> {
    writeln!(platform::stdout(), "{}", look.spell(text))?;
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
pub fn progress_bar(length: u64, things: &str) -> ProgressBar {
    ProgressBar::new(length).with_style(progress_style(things))
}

/// A message that ends its line stands above the bar.
pub fn progress_style(things: &str) -> ProgressStyle {
    let template =
        format!("{{msg}}[{{bar:24}}] {{human_pos}} of {{human_len}} {things}, {{eta}} left");
    let style = ProgressStyle::with_template(&template);
    style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ")
}

//! `kit`.

use std::path::{Path, PathBuf};

use color_eyre::Result;

use super::flags::lesson::parse_beads;
use super::flags::settings::Settings;
use super::output::{print, usage};
use crate::game::{Mark, Position, Variant};
use crate::learn::BeadSettings;
use crate::learn::kit::Kit;
use crate::plain;
use crate::platform::Exit;
use crate::store::{self, read_text};
use crate::words::{FILE_LIMIT, count, parse_moves, printable};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The web page to write, such as kit.html
    #[arg(value_parser = super::flags::path())]
    file: PathBuf,
    /// The moves that every game starts with. a1 b2 c3 needs only 23 boxes
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// The machine's side [default: whoever is to move]
    #[arg(long, ignore_case = true)]
    seat: Option<Seat>,
    /// The starting beads for each move, in the boxes of its first to fourth turn
    #[arg(long, value_name = "4,3,2,1", value_parser = parse_beads)]
    beads: Option<[u32; 4]>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Seat {
    X,
    O,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Exit> {
    check_may_be_written(&args.file)?;
    let opening = parse_moves(&args.moves, Variant::CLASSIC).map_err(usage)?;
    let seat = match args.seat {
        Some(Seat::X) => Mark::X,
        Some(Seat::O) => Mark::O,
        None => opening.position().turn(),
    };
    let usual = BeadSettings::default();
    let kit =
        Kit::new(opening, seat, BeadSettings { beads: args.beads.unwrap_or(usual.beads), ..usual });
    if kit.boxes.is_empty() {
        return Err(usage(format!(
            "after those moves {seat} has nothing left to choose, so it needs no box"
        )));
    }
    store::replace(&args.file, plain::kit::page(&kit).as_bytes())?;
    let file = printable(&args.file.to_string_lossy());
    let boxes = count(kit.boxes.len() as u64, "box");
    print(
        &format!(
            "Wrote {file}, a kit of {boxes} that plays {seat}. Open it in a browser, and print it at 100%."
        ),
        settings.look(),
    )
}

/// Only an earlier kit is written over.
fn check_may_be_written(file: &Path) -> Result<()> {
    if parse_moves(&[file.to_string_lossy().into_owned()], Variant::CLASSIC).is_ok()
        && file.extension().is_none()
    {
        return Err(usage(
            "the file's name comes before the moves, as in: tictactoe kit kit.html a1 b2 c3",
        ));
    }
    let is_spare = |text: String| text.is_empty() || plain::kit::is_kit(&text);
    if file.is_file() && !read_text(file, FILE_LIMIT).is_ok_and(is_spare) {
        return Err(usage(format!("{} holds something else; name another file", file.display())));
    }
    Ok(())
}

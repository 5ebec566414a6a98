//! `kit`.

use std::path::{Path, PathBuf};

use color_eyre::Result;

use super::flags::lesson::parse_beads;
use super::flags::settings::Settings;
use super::output::{print, usage};
use crate::game::{Mark, Position, Variant};
use crate::handouts;
use crate::host::platform::{Exit, complain};
use crate::host::store::Output;
use crate::learn::BeadSettings;
use crate::learn::kit::Kit;
use crate::sentences::{self, say};
use crate::words::{parse_moves, printable};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The web page to write, such as kit.html
    #[arg(value_parser = super::flags::path())]
    file: PathBuf,
    /// The moves that every game starts with. a1 b1 a2 a3 needs only 21 boxes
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
    check_is_no_move(&args.file)?;
    let opening =
        parse_moves(&args.moves, Variant::CLASSIC, &sentences::vocabulary()).map_err(usage)?;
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
    Output::write_whole(&args.file, handouts::kit(&kit).as_bytes(), &|notice| complain(notice))?;
    let file = printable(&args.file.to_string_lossy());
    print(&say!("kit-written", file, seat, boxes = kit.boxes.len()), settings.look())
}

fn check_is_no_move(file: &Path) -> Result<()> {
    if parse_moves(
        &[file.to_string_lossy().into_owned()],
        Variant::CLASSIC,
        &sentences::vocabulary(),
    )
    .is_ok()
        && file.extension().is_none()
    {
        return Err(usage(
            "the file's name comes before the moves, as in: tictactoe kit kit.html a1 b1 a2 a3",
        ));
    }
    Ok(())
}

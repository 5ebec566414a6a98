//! `lab`.

use color_eyre::Result;
use color_eyre::eyre::bail;

use super::flags::lesson::{self, parse_learner};
use super::flags::settings::{Settings, has_full_screen};
use super::full_screen;
use super::output::usage;
use crate::host::platform::Exit;
use crate::host::store::Store;
use crate::learn::BeadSettings;
use crate::players::{Memory, Player};
use crate::training::{Opponent, Seating};
use crate::tui::{Lab, Layer};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// menace, prover, menace:FILE or prover:FILE [default: a fresh MENACE that is never saved]
    #[arg(value_parser = parse_learner)]
    learner: Option<Memory>,
    #[command(flatten)]
    lesson: lesson::Args,
}

pub fn run(args: Args, settings: &Settings, store: Store) -> Result<Exit> {
    let run = args.lesson.run(args.learner.as_ref(), Seating::X, &store)?;
    let visitor = match &args.lesson.against {
        Some(Opponent::Player(Player::Program(_))) => {
            return Err(usage(
                "the lab plays too fast for an outside program; `tictactoe train` takes one",
            ));
        }
        Some(Opponent::Player(Player::Learner(memory))) => {
            Some(store.recall(memory, BeadSettings::default())?)
        }
        _ => None,
    };
    if !has_full_screen() {
        bail!("the lab needs a full-screen terminal; `tictactoe train` works anywhere");
    }
    let lab = Lab::new(run, args.lesson.against, args.learner, settings.look().numbering)
        .with_visitor(visitor);
    full_screen::show(vec![Layer::Lab(Box::new(lab))], settings, store)
}

//! `lab`.

use color_eyre::Result;
use color_eyre::eyre::bail;

use super::flags::lesson::{self, parse_learner};
use super::flags::settings::{Settings, has_full_screen};
use super::output::usage;
use crate::platform::Exit;
use crate::players::{Agent, Limits, Memory};
use crate::sitting::{Series, Setup};
use crate::store::Store;
use crate::training::Seating;
use crate::tui::{self, Lab, Opponent};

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
    let opponent = match args.lesson.opponent(run.learner.kind()) {
        None => Opponent::Itself,
        Some(player) => match Agent::new(&player, &store, Limits::default())? {
            None => Opponent::Class,
            Some(Agent::Computer(computer)) => Opponent::Computer(computer),
            Some(Agent::Program(..)) => {
                return Err(usage(
                    "the lab plays too fast for an outside program; `tictactoe train` takes one",
                ));
            }
        },
    };
    if !has_full_screen() {
        bail!("the lab needs a full-screen terminal; `tictactoe train` works anywhere");
    }
    let look = settings.look();
    let mut app = tui::App::new(
        tui::Play::new(Series::new(Setup::default(), run.seed), look.numbering),
        look,
    );
    app.open_lab(Lab::new(run, opponent, args.learner));
    Ok(tui::run(app, store)?)
}

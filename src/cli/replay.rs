//! `replay`.

use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::path::PathBuf;

use color_eyre::Result;
use color_eyre::eyre::bail;

use super::flags::settings::{Settings, Switch, has_full_screen, positive};
use super::full_screen;
use super::output::{print, usage};
use crate::coach::{self, Review};
use crate::plain::report;
use crate::platform::{Exit, complain};
use crate::players::{NEVER, within};
use crate::record::Record;
use crate::store::{self, Store, records};
use crate::tui::{Layer, Replay};
use crate::words::count;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file of records [default: your own games]
    #[arg(value_parser = super::flags::path())]
    file: Option<PathBuf>,
    /// Which game, counted from 1 [default: the last]
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroU64>)]
    game: Option<NonZeroU64>,
    /// Print the game instead
    #[arg(long, switch = ())]
    plain: Option<bool>,
}

pub fn run(args: &Args, settings: &Settings, store: Store) -> Result<Exit> {
    let record = find(args, &store)?;
    let look = settings.look();
    if has_full_screen() && args.plain.or(settings.plain) != Some(true) {
        return full_screen::show(Layer::Replay(Box::new(Replay::new(record))), settings, store);
    }
    let review = within(coach::THINKING_TIME, NEVER, |budget| Review::new(&record.game, budget));
    print(&report::replay(&record, &review, look), look)
}

fn find(args: &Args, store: &Store) -> Result<Record> {
    let path = args.file.clone().unwrap_or_else(|| store.history_path());
    let mut games = 0;
    let mut found = None;
    let read = records::read(&path, |record| {
        games += 1;
        if args.game.is_none_or(|wanted| wanted.get() == games) {
            found = Some(record);
        }
        ControlFlow::Continue(())
    });
    if args.file.is_none() && read.as_ref().is_err_and(store::Error::is_missing) {
        bail!("no game is recorded yet; finish one first");
    }
    for warning in read? {
        complain(warning);
    }
    if games == 0 {
        bail!(
            "{} holds no whole game; replay reads PGN-style records, such as games.pgn and what tournament --pgn writes",
            path.display()
        );
    }
    found.ok_or_else(|| usage(format!("{} holds only {}", path.display(), count(games, "game"))))
}

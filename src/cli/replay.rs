//! `replay`.

use std::num::NonZeroU64;
use std::path::PathBuf;

use color_eyre::Result;
use color_eyre::eyre::bail;

use super::flags::settings::{Settings, Switch, has_full_screen, positive};
use super::output::{print, usage};
use crate::coach::{self, Review};
use crate::plain::report;
use crate::platform::{Exit, complain};
use crate::store::{Store, records};
use crate::words::count;
use crate::{players, tui};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file of records [default: your own games]
    file: Option<PathBuf>,
    /// Which game, counted from 1 [default: the last]
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroU64>)]
    game: Option<NonZeroU64>,
    /// Print the game instead
    #[arg(long, switch = ())]
    plain: Option<bool>,
}

pub fn run(args: &Args, settings: &Settings, store: Store) -> Result<Exit> {
    let path = args.file.clone().unwrap_or_else(|| store.history_path());
    let (mut games, mut found) = (0, None);
    let warning = records::for_each(&path, |record| {
        games += 1;
        if args.game.is_none_or(|wanted| wanted.get() == games) {
            found = Some(record);
        }
    });
    match warning {
        Err(error) if error.is_missing() && args.file.is_none() => {
            bail!("no game is recorded yet; finish one first")
        }
        warning => warning?.into_iter().for_each(complain),
    }
    let record = match found {
        Some(record) => record,
        None if games == 0 => bail!("{} holds no whole game", path.display()),
        None => {
            return Err(usage(format!("{} holds only {}", path.display(), count(games, "game"))));
        }
    };

    let look = settings.look();
    if has_full_screen() && args.plain.or(settings.plain) != Some(true) {
        return Ok(tui::run(tui::App::new(tui::Play::replaying(record), look), store)?);
    }
    let review = players::within(coach::THINKING_TIME, &|| false, |budget| {
        Review::new(&record.game, budget)
    });
    print(&report::replay(&record, &review, look), look)
}

//! `tournament`.

use std::fs::File;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::thread;

use color_eyre::Result;
use color_eyre::eyre::WrapErr;

use super::flags::referee;
use super::flags::settings::{Settings, fresh_seed, positive};
use super::output::{check_csv_is_apart, print, print_json, progress_bar, usage};
use crate::game::Seed;
use crate::platform::{self, Exit, complain};
use crate::record::Forfeit;
use crate::store::{Store, read_text};
use crate::tournament::{self, Archive, Entry, Plan, Standing, Tournament};
use crate::words::FILE_LIMIT;
use crate::{plain, tui};

const MOST_ENTRIES: usize = 500;
/// The pipes of two bots, those of one that is starting, and some to spare.
const FILES_A_JOB: u64 = 16;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The entries, such as easy, best:100ms, Ada=./bot, "cmd:python3 bot.py" or st3p:./engine
    #[arg(value_name = "[NAME=]PLAYER")]
    entries: Vec<Entry>,
    /// A TOML file of more entries: [Ada], then player = "..." and perhaps folder = "..."
    #[arg(long, value_name = "FILE", value_parser = super::flags::path())]
    roster: Option<PathBuf>,
    #[command(flatten)]
    referee: referee::Args,
    /// The games of each pair, with the seats alternating
    #[arg(long, value_name = "N", default_value = "10", value_parser = positive::<NonZeroU32>)]
    games: NonZeroU32,
    /// Make the openings and our own players' moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// How many games to play at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroUsize>)]
    jobs: Option<NonZeroUsize>,
    /// Start each game with this many random moves, the same from each seat
    #[arg(long, value_name = "PLIES", default_value_t = 0)]
    random_opening: u8,
    /// Record each game as it ends
    #[arg(long, value_name = "FILE", value_parser = super::flags::path())]
    pgn: Option<PathBuf>,
    /// Play only the games that the --pgn file lacks
    #[arg(long, requires = "pgn")]
    resume: bool,
    /// Write the standings as a spreadsheet
    #[arg(long, value_name = "FILE", value_parser = super::flags::path())]
    csv: Option<PathBuf>,
    /// Give each entry a folder with a report for its author
    #[arg(long, value_name = "DIR", value_parser = super::flags::path())]
    log: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json<'a> {
    standings: &'a [Standing],
    seed: Seed,
}

pub fn run(args: &Args, settings: &Settings, store: &Store) -> Result<Exit> {
    let entries = entries(args)?;
    let agents = entries
        .iter()
        .map(|entry| args.referee.agent(&entry.player, store).wrap_err_with(|| entry.name.clone()));
    let agents = agents.collect::<Result<_>>()?;
    let variant = args.referee.variant;
    if usize::from(args.random_opening) >= variant.cells().len() {
        return Err(usage(format!(
            "an opening of {variant} has fewer than {} moves",
            variant.cells().len()
        )));
    }
    let archive = args
        .pgn
        .as_ref()
        .map(|path| Archive::open(path, args.resume))
        .transpose()
        .map_err(refusal)?;
    check_csv_is_apart(args.csv.as_deref(), args.pgn.iter().chain(&args.roster))?;
    let recorded_seed = archive.as_ref().map(Archive::seed).transpose()?.flatten();
    let seed = args.seed.or(recorded_seed).unwrap_or_else(fresh_seed);
    let plan = Plan {
        entries,
        variant,
        games_a_pair: args.games.get(),
        opening_plies: args.random_opening,
        seed,
    };
    let mut tournament = Tournament::new(&plan, archive, args.log.as_deref()).map_err(refusal)?;
    // A file that can't be written should say so now, not after the games.
    let open = |path: &PathBuf| {
        File::options()
            .create(true)
            .append(true)
            .open(path)
            .wrap_err_with(|| path.display().to_string())
    };
    args.csv.as_ref().map(open).transpose()?;

    platform::watch_signals(|_| ())?;
    let jobs =
        args.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let jobs = jobs.min(
        platform::most_open_files()
            .map_or(usize::MAX, |files| (files / FILES_A_JOB).max(1) as usize),
    );
    let progress = progress_bar(plan.games());
    let on_unfit = |entry: &Entry, forfeit: &Forfeit| {
        complain(format_args!("{} forfeits all its games: {forfeit}", entry.name))
    };
    tournament.run(agents, jobs, on_unfit, || progress.inc(1))?;
    drop(progress);
    if let Some(exit) = platform::stopped() {
        complain(if args.pgn.is_some() {
            "stopped; add --resume to go on"
        } else {
            "stopped; with --pgn FILE, a tournament can be resumed"
        });
        return Ok(exit);
    }

    let (standings, results) = tournament.finish()?;
    if let Some(path) = &args.csv {
        write_csv(path, &standings)?;
    }
    if args.json {
        return print_json(&Json { standings: &standings, seed });
    }
    print(
        &plain::standings(&plan, &standings, &results, tui::terminal_width().unwrap_or(100)),
        settings.look(),
    )
}

fn entries(args: &Args) -> Result<Vec<Entry>> {
    let mut entries = args.entries.clone();
    if let Some(path) = &args.roster {
        let roster =
            tournament::parse_roster(&read_text(path, FILE_LIMIT)?, path.parent().unwrap_or(path));
        entries.extend(roster.map_err(|why| usage(format!("{}: {why}", path.display())))?);
    }
    if !(2..=MOST_ENTRIES).contains(&entries.len()) {
        return Err(usage(format!(
            "a tournament has 2 to {MOST_ENTRIES} entries, as in: tictactoe tournament easy hard"
        )));
    }
    tournament::number_repeats(entries.iter_mut().map(|entry| &mut entry.name), ' ');
    Ok(entries)
}

fn refusal(error: tournament::Error) -> color_eyre::Report {
    match error {
        tournament::Error::NotEmpty(_) | tournament::Error::Different(_) => usage(error),
        _ => error.into(),
    }
}

fn write_csv(path: &Path, standings: &[Standing]) -> Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    for standing in standings {
        // A spreadsheet would take such a name for a formula.
        let quote = if standing.name.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        csv.serialize(Standing { name: format!("{quote}{}", standing.name), ..standing.clone() })?;
    }
    Ok(crate::store::replace(path, &csv.into_inner()?)?)
}

//! `tournament`.

use std::fs::{self, File};
use std::io;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};

use color_eyre::Result;
use color_eyre::eyre::WrapErr;

use super::flags::referee;
use super::flags::settings::{Settings, fresh_seed, positive};
use super::output::{check_csv_is_apart, print, print_json, progress_bar, usage};
use crate::game::Seed;
use crate::platform::{self, Exit, complain};
use crate::players::Player;
use crate::store::{self, Memory, Store, Trouble, read_text};
use crate::tournament::{self, Archive, Entry, Finished, Plan, Standing, Tournament};
use crate::words::{FILE_LIMIT, NOT_UTF8};
use crate::{plain, tui};

const MOST_ENTRIES: usize = 500;
/// A game of two programs has five threads, and glibc sets 64 MiB aside for each.
const ADDRESS_SPACE_A_GAME: u64 = 384 << 20;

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
    let mut agents = Vec::new();
    for entry in &entries {
        agents.push(args.referee.agent(&entry.player, store).wrap_err_with(|| entry.name.clone())?);
    }
    let variant = args.referee.variant;
    let cells = variant.cells().len();
    if usize::from(args.random_opening) >= cells {
        return Err(usage(format!("an opening of {variant} has fewer than {cells} moves")));
    }
    check_files_are_apart(args, &entries)?;

    let mut seed = args.seed;
    let mut archive = None;
    if let Some(path) = &args.pgn {
        let opened = Archive::open(path, args.resume).map_err(refusal)?;
        seed = seed.or(opened.seed()?);
        archive = Some(opened);
    }
    let plan = Plan {
        entries,
        variant,
        games_a_pair: args.games.get(),
        opening_plies: args.random_opening,
        seed: seed.unwrap_or_else(fresh_seed),
    };

    platform::watch_signals(|_| ())?;
    let progress = progress_bar(plan.games());
    let notify = |notice: &str| progress.suspend(|| complain(notice));
    let mut tournament =
        Tournament::new(&plan, archive, args.log.as_deref(), &notify).map_err(refusal)?;
    // Whoever hears of it now need not wait for the games to find out.
    if let Some(path) = &args.csv
        && let Err(error) = check_writable(path)
    {
        notify(&tournament::going_on_without(&store::Error::at(path)(error)));
    }
    tournament.run(agents, jobs(args), |done| progress.set_position(done))?;
    progress.finish_and_clear();
    if let Some(exit) = platform::stopped() {
        complain(if args.pgn.is_some() {
            "stopped; add --resume to go on"
        } else {
            "stopped; with --pgn FILE, a tournament can be resumed"
        });
        return Ok(exit);
    }
    announce(args, settings, &plan, tournament.finish())
}

/// Gives the standings whatever has become of the files, and then says what has.
fn announce(args: &Args, settings: &Settings, plan: &Plan, finished: Finished) -> Result<Exit> {
    let Finished { standings, results, failures } = finished;
    let mut failures = Vec::from_iter(failures.iter().map(ToString::to_string));
    if let Some(path) = &args.csv
        && let Err(error) = write_csv(path, &standings)
    {
        failures.push(error.to_string());
    }
    let printed = if args.json {
        print_json(&Json { standings: &standings, seed: plan.seed })
    } else {
        let width = tui::terminal_width().unwrap_or(100);
        print(&plain::standings(plan, &standings, &results, width), settings.look())
    };
    if failures.is_empty() {
        return printed;
    }
    for failure in failures {
        complain(failure);
    }
    Ok(Exit::Failure)
}

fn entries(args: &Args) -> Result<Vec<Entry>> {
    let mut entries = args.entries.clone();
    if let Some(path) = &args.roster {
        entries.extend(read_roster(path)?);
    }
    if !(2..=MOST_ENTRIES).contains(&entries.len()) {
        return Err(usage(format!(
            "a tournament has 2 to {MOST_ENTRIES} entries, as in: tictactoe tournament easy hard"
        )));
    }
    tournament::number_repeats(entries.iter_mut().map(|entry| &mut entry.name), ' ');
    Ok(entries)
}

fn read_roster(path: &Path) -> Result<Vec<Entry>> {
    let parse = |text: &str| tournament::parse_roster(text, path.parent().unwrap_or(path));
    let about_it = |what: &str| format!("{}: {what}", path.display());
    let legible = match read_text(path, FILE_LIMIT) {
        Ok(text) => return parse(&text).map_err(|why| usage(about_it(&why))),
        Err(store::Error { trouble: Trouble::NotUtf8 { legible }, .. }) => legible,
        Err(error) => return Err(error.into()),
    };
    // The letters that can't be read do no harm if the entries are the same without them.
    let without = parse(&legible.replace(char::REPLACEMENT_CHARACTER, ""));
    match parse(&legible) {
        Ok(entries) if without.as_ref() == Ok(&entries) => {
            complain(about_it(NOT_UTF8));
            Ok(entries)
        }
        _ => Err(usage(about_it(NOT_UTF8))),
    }
}

/// Refuses to write over, or to move, a file that the tournament itself uses.
fn check_files_are_apart(args: &Args, entries: &[Entry]) -> Result<()> {
    let mut files = Vec::from_iter(args.pgn.iter().chain(&args.roster).cloned());
    for entry in entries {
        match &entry.player {
            Player::Program(program) => files.extend(program.named_files()),
            Player::Learner(Memory { file: Some(file), .. }) => files.push(file.clone()),
            _ => {}
        }
    }
    check_csv_is_apart(args.csv.as_deref(), &files)?;
    if let Some(csv) = &args.csv {
        files.push(csv.clone());
    }
    if let Some(root) = &args.log
        && let Some(file) = tournament::first_in_the_way_of_log(&files, root, entries)
    {
        return Err(usage(format!(
            "--log would put a file or folder of its own in the place of {}; name another folder",
            file.display()
        )));
    }
    Ok(())
}

fn jobs(args: &Args) -> usize {
    let mut jobs = args.jobs.unwrap_or_else(platform::cores).get() as u64;
    if let Some(files) = platform::most_open_files() {
        jobs = jobs.min(files / referee::FILES_A_GAME);
    }
    if let Some(bytes) = platform::most_address_space() {
        jobs = jobs.min(bytes / ADDRESS_SPACE_A_GAME);
    }
    jobs.max(1) as usize
}

/// It changes no file.
fn check_writable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if found.is_file() || found.is_dir() => {
            File::options().append(true).open(path)?;
        }
        // To open a pipe and close it would end its reader's input.
        Ok(_) => {}
        Err(_) => {
            let folder = store::real_path(path).with_file_name("");
            fs::create_dir_all(&folder)?;
            tempfile::tempfile_in(folder)?;
        }
    }
    Ok(())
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
    Ok(store::replace(path, &csv.into_inner()?)?)
}

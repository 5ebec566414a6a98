//! `tournament`.

mod bar;
mod files;

use std::collections::BTreeMap;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use color_eyre::Result;
use serde::Serialize;

use super::flags::settings::{Settings, fresh_seed, positive};
use super::flags::{entries, referee};
use super::output::{print, print_json, usage};
use crate::game::{Seed, Tally};
use crate::host::platform::{self, Exit, complain};
use crate::host::store::{self, Output, Store};
use crate::host::terminal_width;
use crate::plain;
use crate::tournament::{
    self, Archive, Earlier, Entry, Finished, Plan, Standing, Tournament, Verdict,
};
use crate::words::{count, fit};
use bar::Display;

const MOST_ENTRIES: usize = 500;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    entries: entries::Args,
    /// Have the entries play this fixed player, and not each other; give it once for each such player
    #[arg(long, value_name = "PLAYER")]
    against: Vec<Entry>,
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
    /// Copy the games from an earlier tournament's --pgn file, and play only the rest
    #[arg(long, value_name = "FILE", value_parser = super::flags::path())]
    reuse: Option<PathBuf>,
    /// Copy none of this entry's games, even though it has not changed
    #[arg(long, value_name = "NAME", requires = "reuse")]
    rerun: Vec<String>,
    /// Write the standings as a spreadsheet
    #[arg(long, value_name = "FILE", value_parser = super::flags::path())]
    csv: Option<PathBuf>,
    /// Write the standings as one web page, to publish
    #[arg(long, value_name = "FILE", value_parser = super::flags::path())]
    html: Option<PathBuf>,
    /// Give each entry a folder with a report for its author
    #[arg(long, value_name = "DIR", value_parser = super::flags::path())]
    log: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    standings: Vec<JsonRow<'a>>,
    seed: Seed,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    #[serde(flatten)]
    standing: &'a Standing,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    against: BTreeMap<&'a str, Tally>,
}

pub fn run(args: &Args, settings: &Settings, store: &Store) -> Result<Exit> {
    let mut plan = plan(args)?;
    let agents = args.referee.agents(&plan.entries, store)?;
    files::check_are_apart(args, &plan.entries, store)?;
    let is_output = files::outputs(args);
    for entry in &mut plan.entries {
        entry.fingerprint = entry.player.fingerprint(store, &is_output);
    }
    let rerun = entries_to_rerun(args, &plan)?;
    let earlier = earlier_tournament(args)?;
    let mut seed = args.seed.or(earlier.as_ref().map(|earlier| earlier.seed));
    let mut archive = None;
    if let Some(path) = &args.pgn {
        let opened = Archive::open(path, args.resume).map_err(refusal)?;
        seed = seed.or(opened.seed()?);
        archive = Some(opened);
    }
    plan.seed = seed.unwrap_or(plan.seed);

    platform::watch_signals(|_| ())?;
    let display = Display::new(&plan, settings.look());
    let notify = |notice: &str| display.notify(notice);
    let mut tournament =
        Tournament::new(&plan, archive, args.log.as_deref(), &notify).map_err(refusal)?;
    // Whoever hears of it now need not wait for the games to find out.
    for path in args.csv.iter().chain(&args.html) {
        if let Err(error) = files::check_writable(path) {
            notify(&tournament::going_on_without(&store::Error::at(path)(error)));
        }
    }
    if let Some(earlier) = &earlier {
        let copied = tournament.reuse(earlier, &rerun)?;
        notify(&format!("--reuse has copied {copied} of the {}", count(plan.games(), "game")));
    }
    tournament.run(agents, referee::jobs(args.jobs), &|milestone| display.show(milestone))?;
    let mut finished = None;
    if !platform::is_stopped() {
        finished = Some(tournament.finish(&|milestone| display.show(milestone)));
    }
    display.clear();
    match finished {
        Some(finished) if !platform::is_stopped() => announce(args, settings, &plan, &finished),
        _ => {
            complain(if args.pgn.is_some() {
                "stopped; add --resume to go on"
            } else {
                "stopped; with --pgn FILE, a tournament can be resumed"
            });
            Ok(platform::stopped().unwrap_or(Exit::Failure))
        }
    }
}

/// Its seed is a fresh one.
fn plan(args: &Args) -> Result<Plan> {
    let mut entries = args.entries.gather(args.log.as_deref())?;
    let has_no_entry = entries.is_empty();
    let mut against = Vec::from_iter(args.against.iter().map(|fixed| fixed.name.clone()));
    tournament::number_repeats(&mut against, ' ');
    entries.extend_from_slice(&args.against);
    if has_no_entry || !(2..=MOST_ENTRIES).contains(&entries.len()) {
        return Err(usage(format!(
            "a tournament has 2 to {MOST_ENTRIES} entries, as in: tictactoe tournament easy hard"
        )));
    }
    tournament::number_repeats(entries.iter_mut().map(|entry| &mut entry.name), ' ');

    let variant = args.referee.variant;
    let cells = variant.cells().len();
    if usize::from(args.random_opening) >= cells {
        return Err(usage(format!("an opening of {variant} has fewer than {cells} moves")));
    }
    Ok(Plan {
        entries,
        against,
        variant,
        games_a_pair: args.games.get(),
        opening_plies: args.random_opening,
        seed: fresh_seed(),
        limits: args.referee.limits(),
        varies_fixed_programs: false,
    })
}

fn earlier_tournament(args: &Args) -> Result<Option<Earlier>> {
    let Some(path) = &args.reuse else { return Ok(None) };
    let earlier = Earlier::survey(path).map_err(refusal)?;
    let Earlier { variant, opening_plies, seed, .. } = earlier;
    if variant != args.referee.variant || opening_plies != args.random_opening {
        return Err(usage(format!(
            "{} was played with --variant {variant} --random-opening {opening_plies}; --reuse needs the same",
            path.display()
        )));
    }
    if args.seed.is_some_and(|asked| asked != seed) {
        return Err(usage(format!(
            "--reuse keeps the seed of {}, which is {}; leave --seed out",
            path.display(),
            seed.0
        )));
    }
    for warning in &earlier.warnings {
        complain(warning);
    }
    Ok(Some(earlier))
}

fn entries_to_rerun(args: &Args, plan: &Plan) -> Result<Vec<usize>> {
    let find = |name: &String| {
        let unknown = || {
            usage(format!(
                "--rerun: no entry is called {}; give its whole name, as the standings do",
                fit(name, 60)
            ))
        };
        plan.entries.iter().position(|entry| entry.is_called(name)).ok_or_else(unknown)
    };
    args.rerun.iter().map(find).collect()
}

/// Gives the standings whatever has become of the files, and then says what has.
fn announce(args: &Args, settings: &Settings, plan: &Plan, finished: &Finished) -> Result<Exit> {
    let Finished { standings, results, failures } = finished;
    let table = plain::Table { plan, standings, results };
    let mut failures = Vec::from_iter(failures.iter().map(ToString::to_string));
    let notify = |notice: &str| complain(notice);
    if let Some(path) = &args.csv
        && let Err(error) = Output::write_whole(path, &table.spreadsheet()?, &notify)
    {
        failures.push(error.to_string());
    }
    if let Some(path) = &args.html
        && let Err(error) = Output::write_whole(path, table.page().as_bytes(), &notify)
    {
        failures.push(error.to_string());
    }
    let printed = if args.json {
        let row = |standing| JsonRow {
            standing,
            against: results.against_fixed(plan, standing.entry).collect(),
        };
        print_json(&Json {
            standings: standings.iter().map(row).collect(),
            seed: plan.seed,
            verdict: results.verdict(),
        })
    } else {
        print(&table.text(terminal_width().unwrap_or(100)), settings.look())
    };
    if failures.is_empty() {
        return printed;
    }
    for failure in failures {
        complain(failure);
    }
    Ok(Exit::Failure)
}

fn refusal(error: tournament::Error) -> color_eyre::Report {
    use tournament::Error::{Different, NoTournament, NotEmpty};
    match error {
        NotEmpty(_) | Different(_) | NoTournament(_) => usage(error),
        _ => error.into(),
    }
}

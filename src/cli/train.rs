//! `train`.

use std::mem;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use color_eyre::Result;
use color_eyre::eyre::{WrapErr, bail};
use serde::Serialize;

use super::flags::lesson::{self, parse_learner};
use super::flags::settings::Settings;
use super::output::{check_is_apart, is_within, print, print_json, progress_bar, usage};
use crate::game::Tally;
use crate::host::Agent;
use crate::host::platform::{self, Exit, complain};
use crate::host::program::Limits;
use crate::host::store::{Keeper, Notify, Output, PATIENCE, Store};
use crate::learn::{Learner, LearnerKind};
use crate::plain::report;
use crate::players::{Memory, Teaching};
use crate::record::Shortage;
use crate::training::{Opponent, Run, Seating, Unfinished};

/// No more than this is lost if the program is killed.
const SAVE_EVERY: Duration = Duration::from_secs(2);

#[derive(Debug, clap::Args)]
pub struct Args {
    /// menace or prover, with your own memory; or menace:FILE or prover:FILE
    #[arg(value_parser = parse_learner)]
    learner: Memory,
    #[command(flatten)]
    lesson: lesson::Args,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    games: u64,
    /// Stop early once the prover has proved that it can't lose
    #[arg(long)]
    until_unbeatable: bool,
    /// Write a row for each game
    #[arg(long, value_name = "FILE", value_parser = super::flags::path())]
    csv: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    games: u64,
    #[serde(flatten)]
    tally: Tally,
    unbeatable: bool,
}

pub fn run(args: &Args, settings: &Settings, store: &Store) -> Result<Exit> {
    let both_seats = args.lesson.seat.is_none_or(|seat| seat == Seating::Both);
    if args.until_unbeatable && !(args.learner.kind == LearnerKind::Prover && both_seats) {
        return Err(usage(
            "--until-unbeatable needs the prover, in both seats: only then can a proof come",
        ));
    }
    let opponent = args.lesson.opponent(args.learner.kind);
    let agent = match &opponent {
        Opponent::Itself => None,
        Opponent::Player(player) => match Agent::new(player, store, Limits::default())? {
            Some(agent) => Some(agent),
            None => {
                return Err(usage(
                    "a person can't be trained against; play them in `tictactoe lab`",
                ));
            }
        },
    };
    let mut run = args.lesson.run(Some(&args.learner), Seating::Both, store)?;
    let memory_path = store.memory_path(&args.learner);
    check_csv(args, &opponent, store)?;
    let keeper = store.keeper_of(&args.learner, run.learner.bead_settings());
    let mut notebook = Notebook { keeper, saved: run.learner.clone(), last_save: Instant::now() };
    // A memory that can't be written should say so now, not after some games.
    notebook.save(&run.learner)?;

    platform::watch_signals(|_| ())?;
    let played = play(args, &mut run, agent.as_ref(), &mut notebook);
    notebook.save(&run.learner)?;
    notebook.keeper.catch_up(Instant::now() + PATIENCE);
    store.print_warnings();
    played?;

    if args.json {
        let unbeatable = run.learner.is_unbeatable();
        print_json(&Json { games: run.tally.games(), tally: run.tally, unbeatable })?;
    } else {
        let saved_in = store.writes.then_some(memory_path.as_path());
        print(&report::training(&run, &opponent, saved_in), settings.look())?;
    }
    if platform::is_stopped() && store.writes {
        complain("stopped; what it has learned is kept, and the same command goes on from there");
    }
    Ok(platform::stopped().unwrap_or(Exit::Success))
}

fn check_csv(args: &Args, opponent: &Opponent, store: &Store) -> Result<()> {
    let mut inputs = vec![store.memory_path(&args.learner)];
    if let Opponent::Player(player) = opponent {
        inputs.extend(player.files(store));
        if let Some(file) = &args.csv
            && file.exists()
            && is_within(file, player.submission().as_slice())
        {
            inputs.push(file.clone());
        }
    }
    check_is_apart("csv", args.csv.as_deref(), &inputs)
}

/// The learner's memory, which is added to as it plays.
struct Notebook {
    keeper: Keeper<Learner>,
    /// The learner as it was last saved.
    saved: Learner,
    last_save: Instant,
}

impl Notebook {
    fn save(&mut self, learner: &Learner) -> Result<()> {
        let before = Box::new(mem::replace(&mut self.saved, learner.clone()));
        self.keeper.try_change(Teaching::Since { before, after: Box::new(learner.clone()) })?;
        self.last_save = Instant::now();
        Ok(())
    }
}

fn play(
    args: &Args,
    run: &mut Run,
    opponent: Option<&Agent>,
    notebook: &mut Notebook,
) -> Result<()> {
    let progress = progress_bar(args.games, "games");
    let notify = |notice: &str| progress.suspend(|| complain(notice));
    let mut rows = args.csv.as_deref().map(|path| Rows::create(path, &notify)).transpose()?;
    for number in 1..=args.games {
        if platform::is_stopped() || (args.until_unbeatable && run.learner.is_unbeatable()) {
            break;
        }
        let learned = match run.play(opponent.map(|agent| agent.as_opponent(&platform::is_stopped)))
        {
            Ok(learned) => learned,
            Err(Unfinished::Cancelled) => break,
            Err(Unfinished::OpponentFailed(forfeit)) => {
                if forfeit.is_shortage() {
                    return Err(Shortage(forfeit).into());
                }
                bail!("the opponent failed in game {number}. {}", forfeit.diagnosis().join(" "))
            }
        };
        if let Some(rows) = &mut rows {
            rows.add([&number.to_string(), &learned.seat.to_string(), learned.value.name()])?;
        }
        if notebook.last_save.elapsed() >= SAVE_EVERY {
            if let Some(rows) = &mut rows {
                rows.flush()?;
            }
            notebook.save(&run.learner)?;
        }
        progress.inc(1);
    }
    if let Some(rows) = rows {
        rows.close()?;
    }
    Ok(())
}

/// The CSV file. It is written as the games are played, since there may be any number.
struct Rows<'a> {
    csv: csv::Writer<Output<'a>>,
    path: &'a Path,
}

impl<'a> Rows<'a> {
    fn create(path: &'a Path, notify: Notify<'a>) -> Result<Self> {
        let csv = csv::Writer::from_writer(Output::create(path, notify)?);
        let mut rows = Self { csv, path };
        rows.add(["game", "seat", "result"])?;
        Ok(rows)
    }

    fn add(&mut self, row: [&str; 3]) -> Result<()> {
        self.csv.write_record(row).wrap_err_with(|| self.path.display().to_string())
    }

    fn flush(&mut self) -> Result<()> {
        self.csv.flush().wrap_err_with(|| self.path.display().to_string())
    }

    fn close(self) -> Result<()> {
        let flushed = self.csv.into_inner().map_err(csv::IntoInnerError::into_error);
        Ok(flushed.wrap_err_with(|| self.path.display().to_string())?.finish()?)
    }
}

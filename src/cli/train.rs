//! `train`.

use std::fs::File;
use std::path::{Path, PathBuf};

use color_eyre::Result;
use color_eyre::eyre::{WrapErr, bail};
use serde::Serialize;

use super::flags::lesson::{self, parse_learner};
use super::flags::settings::Settings;
use super::output::{check_is_apart, print, print_json, progress_bar, usage};
use crate::game::Tally;
use crate::learn::{Learner, LearnerKind};
use crate::plain::report;
use crate::platform::{self, Exit, complain};
use crate::players::{Agent, Limits};
use crate::record::Shortage;
use crate::store::{Memory, Store};
use crate::training::{Opponent, Run, Seating, Unfinished};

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
    let before = run.learner.clone();
    // A memory that can't be written should say so now, not after a long run.
    remember(&args.learner, &before, &before, store)?;
    let memory_path = store.memory_path(&args.learner);
    check_is_apart("csv", args.csv.as_deref(), [&memory_path])?;

    platform::watch_signals(|_| ())?;
    let played = play(args, &mut run, agent.as_ref());
    remember(&args.learner, &before, &run.learner, store)?;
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

fn remember(memory: &Memory, before: &Learner, after: &Learner, store: &Store) -> Result<()> {
    if store.writes {
        store.teach(memory, before.bead_settings(), |saved| saved.absorb(before, after))?;
    }
    store.print_warnings();
    Ok(())
}

fn play(args: &Args, run: &mut Run, opponent: Option<&Agent>) -> Result<()> {
    let mut rows = args.csv.as_deref().map(Rows::create).transpose()?;
    let progress = progress_bar(args.games, "games");
    for number in 1..=args.games {
        if platform::is_stopped() || (args.until_unbeatable && run.learner.is_unbeatable()) {
            break;
        }
        let learned = match run.play(opponent, &platform::is_stopped) {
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
        progress.inc(1);
    }
    if let Some(rows) = rows {
        rows.close()?;
    }
    Ok(())
}

/// The CSV file. It is written as the games are played, since there may be any number.
struct Rows<'a> {
    csv: csv::Writer<File>,
    path: &'a Path,
}

impl<'a> Rows<'a> {
    fn create(path: &'a Path) -> Result<Self> {
        let csv = csv::Writer::from_path(path).wrap_err_with(|| path.display().to_string())?;
        let mut rows = Self { csv, path };
        rows.add(["game", "seat", "result"])?;
        Ok(rows)
    }

    fn add(&mut self, row: [&str; 3]) -> Result<()> {
        self.csv.write_record(row).wrap_err_with(|| self.path.display().to_string())
    }

    fn close(mut self) -> Result<()> {
        self.csv.flush().wrap_err_with(|| self.path.display().to_string())
    }
}

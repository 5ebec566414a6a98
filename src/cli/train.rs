//! `train`.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use color_eyre::Result;
use color_eyre::eyre::eyre;
use serde::Serialize;

use super::flags::lesson::{self, parse_learner};
use super::flags::settings::Settings;
use super::output::{check_csv_is_apart, print, print_json, progress_bar, usage};
use crate::game::Tally;
use crate::learn::LearnerKind;
use crate::plain::report;
use crate::platform::{self, Exit};
use crate::players::{Agent, Bot, Limits, Memory};
use crate::store::Store;
use crate::training::{Run, Seating};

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
    #[arg(long, value_name = "FILE")]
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
    let not_a_person = || usage("a person can't be trained against; play them in `tictactoe lab`");
    let agent = opponent
        .as_ref()
        .map(|player| Agent::new(player, store, Limits::default())?.ok_or_else(not_a_person))
        .transpose()?;
    let mut run = args.lesson.run(Some(&args.learner), Seating::Both, store)?;
    let before = run.learner.clone();
    // A memory that can't be written should say so now, not after a long run.
    store.teach(&args.learner, before.bead_settings(), |_| ())?;

    check_csv_is_apart(args.csv.as_deref(), [&store.memory_path(&args.learner)])?;

    platform::watch_signals(|_| ())?;
    let played = play(args, &mut run, agent.as_ref());
    store.teach(&args.learner, before.bead_settings(), |saved| {
        saved.absorb(&before, &run.learner)
    })?;
    played.map_err(|error| match &args.csv {
        Some(path) if error.is::<csv::Error>() || error.is::<io::Error>() => {
            error.wrap_err(path.display().to_string())
        }
        _ => error,
    })?;

    if args.json {
        print_json(&Json {
            games: run.tally.games(),
            tally: run.tally,
            unbeatable: run.learner.is_unbeatable(),
        })?;
    } else {
        let saved = store.writes.then(|| store.memory_path(&args.learner));
        print(&report::training(&run, opponent.as_ref(), saved.as_deref()), settings.look())?;
    }
    Ok(platform::stopped().unwrap_or(Exit::Success))
}

fn play(args: &Args, run: &mut Run, opponent: Option<&Agent>) -> Result<()> {
    let mut csv = args.csv.as_ref().map(File::create).transpose()?.map(csv::Writer::from_writer);
    if let Some(csv) = &mut csv {
        csv.write_record(["game", "seat", "result"])?;
    }
    let progress = progress_bar(args.games);
    for number in 1..=args.games {
        if platform::is_stopped() || (args.until_unbeatable && run.learner.is_unbeatable()) {
            break;
        }
        let (mut bot, stopped) = (Bot::default(), platform::is_stopped);
        let reply = opponent
            .map(|agent| |game: &_, dice| agent.choose(&mut bot, game, dice, None, &stopped));
        let learned = match run.play(reply) {
            Err(_) if stopped() => break,
            learned => learned.map_err(|forfeit| {
                eyre!("the opponent failed in game {number}. {}", forfeit.diagnosis().join(" "))
            })?,
        };
        if let Some(csv) = &mut csv {
            csv.serialize((number, learned.seat.to_string(), learned.value))?;
        }
        progress.inc(1);
    }
    Ok(csv.map_or(Ok(()), |mut csv| csv.flush())?)
}

//! `check-bot`.

use std::slice;
use std::sync::{Mutex, OnceLock, PoisonError};

use color_eyre::Result;
use serde::Serialize;

use super::flags::settings::Settings;
use super::flags::{entries, referee};
use super::output::{print, print_json, progress_bar, usage};
use crate::game::{Game, Position, Variant};
use crate::host::Agent;
use crate::host::platform::{self, Exit, complain, in_parallel};
use crate::host::program::Coordinates;
use crate::host::store::Store;
use crate::plain;
use crate::sentences;
use crate::tournament::check::{self, Check, Reply, Test};
use crate::tournament::{Entry, Halt, with_fewer_if_short};
use crate::words::parse_moves;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    entries: entries::Args,
    #[command(flatten)]
    referee: referee::Args,
    /// Play every line of the classic game in both seats, and show a game that it loses or fails to win
    #[arg(long)]
    perfect: bool,
    /// Show its move after these, such as "b2 a1", with its time, its stderr and the engine's view
    #[arg(long, value_name = "MOVES", conflicts_with = "perfect")]
    after: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    bots: Vec<JsonBot<'a>>,
}

#[derive(Serialize)]
struct JsonBot<'a> {
    name: &'a str,
    ok: bool,
    fault: Option<String>,
    #[serde(flatten)]
    more: JsonMore,
}

#[derive(Serialize)]
#[serde(untagged)]
enum JsonMore {
    Plain { ignores_openings: bool },
    Perfect { can_lose: bool, misses_wins: bool, example: Option<Vec<String>>, sample: bool },
    After { r#move: Option<String> },
}

pub fn run(args: &Args, settings: &Settings, store: &Store) -> Result<Exit> {
    let test = test(args)?;
    let entries = args.entries.gather(None)?;
    if entries.is_empty() {
        return Err(usage(
            "name a bot's folder, file or command; to start a bot, run: tictactoe new-bot mybot",
        ));
    }
    let agents = args.referee.agents(&entries, store)?;
    platform::watch_signals(|_| ())?;
    let checks = check_all(agents, &test)?;
    if let Some(exit) = platform::stopped() {
        return Ok(exit);
    }
    if args.json {
        let bots =
            entries.iter().zip(&checks).map(|(entry, check)| JsonBot::new(entry, check, &test));
        print_json(&Json { bots: bots.collect() })?;
    } else {
        let look = settings.look();
        print(&plain::checks(&entries, &checks, &test, look), look)?;
    }
    Ok(if checks.iter().all(Check::is_ok) { Exit::Success } else { Exit::Failure })
}

fn test(args: &Args) -> Result<Test> {
    let variant = args.referee.variant;
    if let Some(moves) = &args.after {
        if Coordinates::parse(moves).is_some() {
            complain(
                "--after counts from 1, as people do, and not from 0 as a bot does; names such as b2 are safest",
            );
        }
        let mut game = Game::new(variant);
        if !moves.trim().is_empty() {
            game = parse_moves(slice::from_ref(moves), variant, &sentences::vocabulary())
                .map_err(usage)?;
        }
        if game.position().outcome().is_some() {
            return Err(usage("the game is over after those moves, so the bot has none to make"));
        }
        Ok(Test::After(game))
    } else if !args.perfect {
        Ok(Test::Practice(variant))
    } else if variant == Variant::CLASSIC {
        Ok(Test::Perfect)
    } else {
        Err(usage("--perfect is for the classic game, the only one whose every line can be played"))
    }
}

/// Several bots are checked at once or, where each has many games to play, one after another.
fn check_all(agents: Vec<Agent>, test: &Test) -> Result<Vec<Check>> {
    let checks = vec![OnceLock::new(); agents.len()];
    let agents = Mutex::new(agents);
    let is_walk = matches!(test, Test::Perfect);
    let bar = progress_bar(checks.len() as u64, if is_walk { "lines" } else { "bots" });
    let on_lines = |done, known| {
        bar.set_length(known);
        bar.set_position(done);
    };
    with_fewer_if_short(&mut referee::jobs(None), |jobs| {
        in_parallel::<Halt>(0..checks.len() as u64, if is_walk { 1 } else { jobs }, |number| {
            let check = &checks[number as usize];
            if check.get().is_none() {
                let agent = agents.lock().unwrap_or_else(PoisonError::into_inner)[number as usize]
                    .for_new_game();
                let _ = check.set(check::check(&agent, test, jobs, &on_lines)?);
                bar.inc(u64::from(!is_walk));
            }
            Ok(())
        })
    })?;
    bar.finish_and_clear();
    Ok(checks.into_iter().filter_map(OnceLock::into_inner).collect())
}

impl<'a> JsonBot<'a> {
    fn new(entry: &'a Entry, check: &Check, test: &Test) -> Self {
        let names = |game: &Game| game.moves().iter().map(ToString::to_string).collect();
        let walk = check.walk.as_ref();
        let more = match test {
            Test::Practice(_) => {
                JsonMore::Plain { ignores_openings: check.practice.ignores_openings }
            }
            Test::Perfect => JsonMore::Perfect {
                can_lose: check.failure().is_some() || walk.is_some_and(|it| it.loss.is_some()),
                misses_wins: walk.is_some_and(|it| it.missed_win.is_some()),
                example: check.example().map(names),
                sample: walk.is_some_and(|it| it.has_chance),
            },
            Test::After(_) => match &check.reply {
                Some(Reply::Move { cell, .. }) => {
                    JsonMore::After { r#move: Some(cell.to_string()) }
                }
                _ => JsonMore::After { r#move: None },
            },
        };
        let fault = check.failure().map(|failure| failure.forfeit.to_string());
        Self { name: &entry.name, ok: check.is_ok(), fault, more }
    }
}

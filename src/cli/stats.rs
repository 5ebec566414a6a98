//! `stats`.

use color_eyre::Result;
use serde::Serialize;

use super::flags::settings::Settings;
use super::output::{print, print_json};
use crate::game::Tally;
use crate::host::platform::{Exit, complain};
use crate::host::store::{Store, records};
use crate::host::{NEVER, Saver};
use crate::plain::report;
use crate::record::Rivalry;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    people: Vec<JsonPerson>,
    games: u64,
    x_wins: u64,
    o_wins: u64,
    draws: u64,
    opponents: Vec<JsonRivalry>,
}

#[derive(Serialize)]
struct JsonPerson {
    name: String,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Serialize)]
struct JsonRivalry {
    player: String,
    opponent: String,
    variant: String,
    #[serde(flatten)]
    tally: Tally,
    streak: u64,
    streak_of: &'static str,
    best_streak: u64,
}

pub fn run(args: &Args, settings: &Settings, store: &Store) -> Result<Exit> {
    let saver = Saver::new(store);
    saver.catch_up();
    let progress = saver.progress.load();
    store.print_warnings();
    let (stats, warnings) = records::stats(&store.history_path(), &progress, NEVER)?;
    for warning in warnings {
        complain(warning);
    }
    if !args.json {
        return print(&report::stats(&stats, settings.look()), settings.look());
    }
    let Tally { wins: x_wins, draws, losses: o_wins } = stats.total;
    let opponents = stats.rivalries().into_iter().map(JsonRivalry::new).collect();
    let people = stats.people().into_iter();
    let people =
        people.map(|(side, tally)| JsonPerson { name: side.written_name(), tally }).collect();
    print_json(&Json { people, games: stats.total.games(), x_wins, o_wins, draws, opponents })
}

impl JsonRivalry {
    fn new(rivalry: &Rivalry) -> Self {
        let Rivalry { player, opponent, variant, tally, streak, best_streak, .. } = rivalry;
        Self {
            player: player.written_name(),
            opponent: opponent.written_name(),
            variant: variant.to_string(),
            tally: *tally,
            streak: streak.length,
            streak_of: streak.value.name(),
            best_streak: *best_streak,
        }
    }
}

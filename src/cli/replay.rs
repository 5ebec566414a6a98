//! `replay`.

use std::num::NonZeroI64;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use color_eyre::eyre::{bail, eyre};
use color_eyre::{Report, Result};
use serde::Serialize;

use super::flags::settings::{Settings, Switch};
use super::full_screen;
use super::output::{print, print_json, result_in_json, usage};
use crate::coach::Review;
use crate::engine::Expected;
use crate::game::{Cell, Game, Mark, Outcome, Variant};
use crate::host::platform::{Exit, complain};
use crate::host::store::{self, Store, latest, records};
use crate::host::{self, NEVER, Saver};
use crate::plain::report;
use crate::record::Record;
use crate::sitting::{Progress, Role, Series};
use crate::tui::{Games, LISTED_GAMES, Layer, ReviewScreen};
use crate::words::{count, move_list};

/// Counting back keeps every game on the way, so it has a limit.
const FURTHEST_BACK: i64 = 10_000;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A file of records [default: your own games]
    #[arg(value_parser = super::flags::path())]
    file: Option<PathBuf>,
    /// Which game: 1 is the first, and -1 the last [default: the last]
    #[arg(long, value_name = "N", value_parser = parse_number, allow_negative_numbers = true)]
    game: Option<NonZeroI64>,
    /// Print your unfinished games and the latest 200 finished ones, newest first, each with its number
    #[arg(long, conflicts_with = "game")]
    list: bool,
    /// Print the game and its review instead
    #[arg(long, switch = ())]
    plain: Option<bool>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn parse_number(text: &str) -> Result<NonZeroI64, String> {
    match text.trim().parse::<NonZeroI64>() {
        Ok(number) if number.get() >= -FURTHEST_BACK => Ok(number),
        _ => Err(format!(
            "it must be a whole number: from 1 on, or back from -1 to -{FURTHEST_BACK}"
        )),
    }
}

pub fn run(args: &Args, settings: &Settings, store: Store) -> Result<Exit> {
    let path = args.file.clone().unwrap_or_else(|| store.history_path());
    let has_no_history = |error: &Report| {
        args.file.is_none() && error.downcast_ref().is_some_and(store::Error::is_missing)
    };
    let look = settings.look();
    let mut unfinished = Vec::new();
    // The names in another file are not ours to correct.
    let mut progress = Progress::default();
    if args.file.is_none() {
        let saver = Saver::new(&store);
        saver.catch_up();
        progress = saver.progress.load();
        if args.list {
            unfinished.extend(saver.load_saved_games().unfinished().map(|game| game.series));
        }
        store.print_warnings();
    }
    if args.list {
        let games = match list(&path, &progress) {
            Err(error) if has_no_history(&error) => Vec::new(),
            listed => listed?,
        };
        if args.json {
            return print_json(&JsonList {
                games: games.iter().map(JsonGame::new).collect(),
                unfinished: (1..).zip(&unfinished).map(JsonUnfinished::new).collect(),
            });
        }
        return print(&report::list(&unfinished, &games), look);
    }
    let record = match find(&path, args.game.map_or(-1, NonZeroI64::get)) {
        Err(error) if has_no_history(&error) => {
            bail!("no game is recorded yet; finish one first")
        }
        found => progress.corrected(found?),
    };
    if args.json {
        return print_json(&JsonReview::new(&record.game, &host::review(&record.game, NEVER)));
    }
    if settings.is_full_screen(args.plain) {
        let games = Layer::Games(Box::new(Games::new(args.file.clone(), look)));
        let review = Layer::Review(Box::new(ReviewScreen::from_the_start(record)));
        return full_screen::show(vec![games, review], settings, store);
    }
    print(&report::replay(&record, &host::review(&record.game, NEVER), look), look)
}

/// Each with the number that `--game` takes. In a long file, that counts back from the end.
fn list(path: &Path, progress: &Progress) -> Result<Vec<(i64, Record)>> {
    let latest = latest(path, LISTED_GAMES)?;
    for warning in latest.warnings {
        complain(warning);
    }
    let last = latest.total.map_or(-1, |total| total as i64);
    let records = latest.records.into_iter().map(|record| progress.corrected(record));
    Ok((0..).map(|back| last - back).zip(records).collect())
}

/// It reads no further than it must, from whichever end the number counts from.
fn find(path: &Path, number: i64) -> Result<Record> {
    let mut games = 0;
    let mut found = None;
    let warnings = if number > 0 {
        records::read(path, |record| {
            games += 1;
            found = Some(record);
            if games == number.unsigned_abs() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?
    } else {
        let mut latest = latest(path, number.unsigned_abs() as usize)?;
        games = latest.records.len() as u64;
        found = latest.records.pop_back();
        latest.warnings
    };
    for warning in warnings {
        complain(warning);
    }
    let path = path.display();
    match found {
        Some(record) if games == number.unsigned_abs() => Ok(record),
        Some(_) => Err(usage(format!("{path} holds only {}", count(games, "game")))),
        None => Err(eyre!(
            "{path} holds no whole game; replay reads PGN-style records, such as games.pgn and what tournament --pgn writes"
        )),
    }
}

#[derive(Serialize)]
struct JsonReview {
    moves: Vec<JsonMove>,
    turning_point: Option<usize>,
    proved: bool,
    better: Vec<String>,
}

#[derive(Serialize)]
struct JsonMove {
    r#move: String,
    expected: Option<f64>,
}

impl JsonReview {
    fn new(game: &Game, review: &Review) -> Self {
        let moves = game.moves().iter().zip(review.graph()).map(|(cell, expected)| JsonMove {
            r#move: cell.to_string(),
            expected: expected.map(Expected::share),
        });
        let mut json =
            Self { moves: moves.collect(), turning_point: None, proved: false, better: Vec::new() };
        // A draw has no loser.
        if review.outcome() != Some(Outcome::Draw)
            && let Some(deciding) = review.deciding_move()
        {
            json.turning_point = Some(deciding.ply + 1);
            json.proved = deciding.mistake.is_some();
            json.better = deciding.better.iter().map(Cell::to_string).collect();
        }
        json
    }
}

#[derive(Serialize)]
struct JsonList<'a> {
    games: Vec<JsonGame<'a>>,
    unfinished: Vec<JsonUnfinished>,
}

#[derive(Serialize)]
struct JsonUnfinished {
    number: usize,
    variant: Variant,
    x: String,
    o: String,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<Role>,
}

impl JsonUnfinished {
    fn new((number, series): (usize, &Series)) -> Self {
        Self {
            number,
            variant: series.game().variant(),
            x: series.seat(Mark::X).name().to_string(),
            o: series.seat(Mark::O).name().to_string(),
            moves: move_list(series.game().moves()),
            role: series.sharing().map(|sharing| sharing.role),
        }
    }
}

#[derive(Serialize)]
struct JsonGame<'a> {
    number: i64,
    date: &'a str,
    x: String,
    o: String,
    variant: String,
    result: Option<String>,
}

impl<'a> JsonGame<'a> {
    fn new((number, record): &'a (i64, Record)) -> Self {
        Self {
            number: *number,
            date: &record.date,
            x: record.sides[Mark::X].name.to_string(),
            o: record.sides[Mark::O].name.to_string(),
            variant: record.game.variant().to_string(),
            result: record.result.map(result_in_json),
        }
    }
}

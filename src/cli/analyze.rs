//! `analyze`.

use std::time::{Duration, Instant};

use color_eyre::Result;
use serde::Serialize;

use super::flags::position;
use super::flags::settings::Settings;
use super::output::{print, print_json, result_in_json};
use crate::coach::Tip;
use crate::engine::{self, Analysis, Expected};
use crate::game::{Board, Cell, Cells, Position, Value, Variant};
use crate::host::platform::Exit;
use crate::host::{self, NEVER, within};
use crate::plain::report;
use crate::words::parse_time;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: position::Args,
    /// The game, such as 4x4, gomoku or ultimate
    #[arg(long, value_name = "V", default_value_t)]
    variant: Variant,
    /// How long to search a large board
    #[arg(long, value_name = "T", default_value = "5s", value_parser = parse_time)]
    time: Duration,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    variant: String,
    position: String,
    turn: Option<String>,
    result: Option<String>,
    value: Option<&'static str>,
    expected: Option<f64>,
    moves: Vec<JsonMove>,
    best: Vec<String>,
    line: Vec<String>,
    nodes: u64,
    seconds: f64,
}

#[derive(Serialize)]
struct JsonMove {
    r#move: String,
    value: &'static str,
    plies: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<f64>,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Exit> {
    let (game, position) = args.position.read(args.variant)?;
    let start = Instant::now();
    let (mut analysis, nodes) =
        within(args.time, NEVER, |budget| (engine::analyze(position, budget), budget.nodes()));
    let line_from = |first: Option<Cell>, analysis: &Analysis| match first {
        Some(first) => engine::expected_line(position, analysis, first, nodes),
        None => Vec::new(),
    };
    if args.json {
        analysis.line = line_from(analysis.best.iter().next(), &analysis);
        return print_json(&Json::new(position, &analysis, nodes, start.elapsed()));
    }
    if args.time.is_zero() && analysis.value().is_none() {
        // Nothing was searched, so there is no guess to give.
        analysis.best = Cells::default();
        analysis.estimates.clear();
    }
    // A proof leaves time over for the mistakes that led there.
    let review = host::review(&game, &|| start.elapsed() >= args.time);
    analysis.line = line_from(Tip::new(position, &analysis).map(|tip| tip.cell), &analysis);
    let look = settings.look();
    print(&report::analysis(position, &analysis, &review, look), look)
}

impl Json {
    fn new(position: Board, analysis: &Analysis, nodes: u64, time: Duration) -> Self {
        let name = |value: Option<Value>| value.map_or("unknown", Value::name);
        let moves = analysis.moves.iter().map(|&(cell, proof)| JsonMove {
            r#move: cell.to_string(),
            value: name(proof.map(|proof| proof.value)),
            plies: proof.and_then(|proof| proof.plies),
            expected: analysis.expected_of(cell).map(Expected::share),
        });
        let mut json = Self {
            variant: position.variant().to_string(),
            position: position.to_string(),
            turn: None,
            result: None,
            value: None,
            expected: analysis.expected().map(Expected::share),
            moves: moves.collect(),
            best: analysis.best.iter().map(|cell| cell.to_string()).collect(),
            line: analysis.line.iter().map(|cell| cell.to_string()).collect(),
            nodes,
            seconds: time.as_secs_f64(),
        };
        match position.outcome() {
            Some(outcome) => json.result = Some(result_in_json(outcome)),
            None => {
                json.turn = Some(position.turn().to_string());
                json.value = Some(name(analysis.value()));
            }
        }
        json
    }
}

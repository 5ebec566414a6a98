//! How long puzzles take to find, and whether weaker levels solve fewer as the rating rises.

use std::collections::BTreeMap;
use std::time::Instant;

use tictactoe::internals::{Posed, player, puzzle_finders};

use crate::spread;

const LEVELS: [&str; 4] = ["random", "easy", "medium", "hard"];
/// The width of a band of ratings.
const BAND: u16 = 300;

pub fn run(count: u64) {
    let mut bands = BTreeMap::<u16, Vec<Posed>>::new();
    for (step, mut find) in puzzle_finders(1) {
        let mut times = Vec::new();
        let mut lengths = BTreeMap::new();
        for _ in 0..count {
            let start = Instant::now();
            let Some(puzzle) = find() else { break };
            times.push(start.elapsed());
            *lengths.entry(puzzle.moves()).or_insert(0) += 1;
            if !step.contains("mix") {
                bands.entry(puzzle.rating() / BAND * BAND).or_default().push(puzzle);
            }
        }
        println!("{step:18} {:3} puzzles: {}; by length {lengths:?}", times.len(), spread(times));
    }
    for (least, puzzles) in bands {
        let shares = LEVELS.map(|level| format!("{level} {:3.0}%", solved_share(level, &puzzles)));
        println!("rated from {least:4}, {:3} puzzles: {}", puzzles.len(), shares.join(", "));
    }
}

/// In percent.
fn solved_share(level: &str, puzzles: &[Posed]) -> f64 {
    let choose = player(level);
    let solved =
        (0..).zip(puzzles).filter(|&(seed, it)| it.is_solved_by(|game| choose(game, seed)));
    100.0 * solved.count() as f64 / puzzles.len() as f64
}

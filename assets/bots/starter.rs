//! A bot for any variant, over the CodinGame protocol. Build it with `rustc -O starter.rs`, and make
//! `choose` cleverer.

use std::io;

/// A row and a column, both counted from 0 at the upper left.
type Cell = (i32, i32);

fn choose(legal: &[Cell], mine: &[Cell], theirs: &[Cell]) -> Cell {
    // Only moves may go to stdout. Debug text goes to stderr.
    eprintln!("I have {} marks, and they have {}", mine.len(), theirs.len());
    legal[legal.len() / 2]
}

fn parse(line: String) -> Option<Cell> {
    let (row, column) = line.trim().split_once(' ')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

fn main() {
    let mut lines = io::stdin().lines().map_while(Result::ok);
    let (mut mine, mut theirs) = (Vec::new(), Vec::new());
    while let Some(last) = lines.next().and_then(parse) {
        if last != (-1, -1) {
            theirs.push(last);
        }
        let count = lines.next().and_then(|line| line.trim().parse().ok()).unwrap_or(0);
        let legal: Vec<Cell> = lines.by_ref().take(count).filter_map(parse).collect();
        let (row, column) = choose(&legal, &mine, &theirs);
        mine.push((row, column));
        println!("{row} {column}");
    }
}

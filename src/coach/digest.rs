//! An analysis of a large board, without the crowd.

use crate::engine::{Analysis, Expected};
use crate::game::{Cell, Cells, Value};

/// More moves of one value than a 6×6 board has are counted, and not shown.
const CROWD: usize = 36;
/// How many of a crowd of best moves are shown.
const SAMPLE: usize = 5;
/// How many moves are given with their chances.
const FEW_BEST: usize = 4;

/// The moves that matter, and a count of the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digest {
    pub marked: Cells,
    /// The best moves, or a few of them.
    pub named: Cells,
    /// How many moves of each value are left unmarked.
    pub counted: Vec<(Value, usize)>,
    /// Without a proof, the few best moves.
    pub likeliest: Vec<(Cell, Expected)>,
}

impl Digest {
    pub fn new(analysis: &Analysis) -> Self {
        let worth = |value| -> Cells {
            let such = analysis.moves.iter().filter(|(_, proof)| proof.map(|it| it.value) == value);
            such.map(|&(cell, _)| cell).collect()
        };
        let is_crowd = analysis.best.len() > CROWD;
        let named =
            if is_crowd { analysis.best.iter().take(SAMPLE).collect() } else { analysis.best };
        // Where all are equal, marking a few would only mislead.
        let is_all = is_crowd && analysis.best.len() == analysis.moves.len();
        let mut marked = if is_all { Cells::default() } else { named };
        let mut counted = Vec::new();
        for value in [Value::Win, Value::Draw, Value::Loss] {
            let cells = worth(Some(value));
            if cells.len() > CROWD {
                counted.push((value, (cells - marked).len()));
            } else {
                marked = marked | cells;
            }
        }
        // Where nearly every move loses, those that may not are the ones to see.
        let hopeful = worth(None);
        if worth(Some(Value::Loss)).len() > CROWD && hopeful.len() <= CROWD {
            marked = marked | hopeful;
        }
        let mut likeliest = if analysis.value().is_none() { analysis.ranked() } else { Vec::new() };
        likeliest.retain(|&(cell, _)| analysis.value_of(cell) != Some(Value::Loss));
        likeliest.truncate(FEW_BEST);
        Self { marked, named, counted, likeliest }
    }
}

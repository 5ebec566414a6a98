use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Expected;
use crate::game::{Cell, Cells, Value};

/// A move's proved value, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub value: Value,
    /// The moves of both sides until the game ends under best play, this one included.
    pub plies: Option<u8>,
}

impl Proof {
    /// Higher is better: quick wins and slow losses. An unknown distance counts as a long one.
    fn rank(self) -> (Value, u8) {
        let plies = self.plies.unwrap_or(u8::MAX);
        let haste = match self.value {
            Value::Win => u8::MAX - plies,
            Value::Draw => 0,
            Value::Loss => plies,
        };
        (self.value, haste)
    }
}

/// How much a search is asked to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    EveryMove,
    /// A move to play, so a search may stop once it has proved a win.
    OneMove,
}

/// What is known of each legal move in a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// In reading order.
    pub moves: Vec<(Cell, Option<Proof>)>,
    /// The moves that tie for best or, without a proof, the search's choice.
    pub best: Cells,
    /// What a search makes of the moves that it has looked into.
    pub estimates: Vec<(Cell, Expected)>,
    /// The moves that a search expects of both sides, as far as it has looked.
    pub line: Vec<Cell>,
}

impl Analysis {
    /// A search's choice counts where there is no proof, or among moves that the proofs make equal.
    pub fn new(mut moves: Vec<(Cell, Option<Proof>)>, choice: Cells) -> Self {
        moves.sort_unstable_by_key(|&(cell, _)| cell);
        let mut analysis = Self { moves, best: choice, ..Self::default() };
        if analysis.value().is_some() {
            let ranks = analysis.moves.iter().map(|&(cell, proof)| (cell, proof.map(Proof::rank)));
            let top = ranks.clone().filter_map(|(_, rank)| rank).max();
            let ties = ranks.filter(|&(_, rank)| rank == top).map(|(cell, _)| cell).collect();
            let chosen = choice & ties;
            analysis.best = if chosen.is_empty() { ties } else { chosen };
        }
        analysis
    }

    pub fn unknown(moves: Cells) -> Self {
        Self::new(moves.iter().map(|cell| (cell, None)).collect(), Cells::default())
    }

    /// With a search's estimates. Its choice is the move that it has tested most, so no other is
    /// rated above that one.
    pub(super) fn with_estimates(mut self, mut estimates: Vec<(Cell, Expected)>) -> Self {
        if let Some(&(_, top)) = estimates.iter().find(|&&(cell, _)| self.best.contains(cell)) {
            for (_, expected) in &mut estimates {
                *expected = top.min(*expected);
            }
        }
        self.estimates = estimates;
        self
    }

    /// These proofs, with all that comes from a later search of the same position.
    pub fn merged(&self, later: &Self) -> Self {
        let fuller = |cell, proof: Option<Proof>| match proof {
            Some(Proof { plies: Some(_), .. }) => proof,
            _ => later.proof(cell).or(proof),
        };
        let moves = self.moves.iter().map(|&(cell, proof)| (cell, fuller(cell, proof)));
        let merged = Self::new(moves.collect(), later.best);
        Self { estimates: later.estimates.clone(), line: later.line.clone(), ..merged }
    }

    /// The position's value for the side to move, if it is proved.
    pub fn value(&self) -> Option<Value> {
        let highest = self.moves.iter().filter_map(|&(_, proof)| proof).map(|it| it.value).max();
        let all_proved = self.moves.iter().all(|(_, proof)| proof.is_some());
        if highest == Some(Value::Win) || all_proved { highest } else { None }
    }

    /// A move's value, if it is proved.
    pub fn value_of(&self, cell: Cell) -> Option<Value> {
        self.proof(cell).map(|proof| proof.value)
    }

    /// What the side to move can expect, unless the game is over.
    pub fn expected(&self) -> Option<Expected> {
        self.moves.iter().filter_map(|&(cell, _)| self.expected_of(cell)).max()
    }

    /// What a move can expect, if it is proved or was searched.
    pub fn expected_of(&self, cell: Cell) -> Option<Expected> {
        match self.value_of(cell) {
            Some(value) => Some(Expected::exactly(value)),
            None => Some(self.estimates.iter().find(|(other, _)| *other == cell)?.1),
        }
    }

    /// The moves that are proved or were searched, the best first.
    pub fn ranked(&self) -> Vec<(Cell, Expected)> {
        let known =
            self.moves.iter().filter_map(|&(cell, _)| Some((cell, self.expected_of(cell)?)));
        let mut ranked = Vec::from_iter(known);
        ranked.sort_by_key(|&(cell, expected)| Reverse((expected, self.best.contains(cell))));
        ranked
    }

    pub fn proof(&self, cell: Cell) -> Option<Proof> {
        let place = self.moves.binary_search_by_key(&cell, |&(other, _)| other).ok()?;
        self.moves[place].1
    }
}
